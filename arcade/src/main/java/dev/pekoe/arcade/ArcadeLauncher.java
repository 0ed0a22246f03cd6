package dev.pekoe.arcade;

import dev.pekoe.web.Launcher;

/** Where the browser starts. */
public final class ArcadeLauncher {
  private ArcadeLauncher() {}

  /** The loader calls this. */
  public static void main(String[] args) {
    Launcher.launch("arcade", Arcade.games());
  }
}
