package dev.pekoe.arcade.ship;

import dev.pekoe.web.Launcher;

/** Where the browser starts. */
public final class Main {
  private Main() {}

  /** The page calls this. */
  public static void main(String[] args) {
    // Players' saved data is kept under this name, apart from other games on the same host.
    Launcher.launch("@site@", new ShipGame());
  }
}
