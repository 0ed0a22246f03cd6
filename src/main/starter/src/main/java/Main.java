package dev.pekoe.arcade.ship;

import dev.pekoe.web.Launcher;

/** Where the browser starts. */
public final class Main {
  private Main() {}

  /** The page calls this. */
  public static void main(String[] args) {
    Launcher.launch(new ShipGame());
  }
}
