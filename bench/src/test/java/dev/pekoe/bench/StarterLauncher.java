package dev.pekoe.bench;

import dev.pekoe.arcade.ship.ShipGame;
import dev.pekoe.web.Launcher;

/** What a new project's page starts. */
public final class StarterLauncher {
  private StarterLauncher() {}

  public static void main(String[] args) {
    Launcher.launch("ship", new ShipGame());
  }
}
