package dev.pekoe.web;

import dev.pekoe.app.Address;
import dev.pekoe.app.Game;
import java.util.List;

/** Starts games in the page. */
public final class Launcher {
  private Launcher() {}

  /** Loads the assets, then shows the menu, or the game that the address names. */
  public static void launch(List<Game> games) {
    Address address = Address.parse(Browser.addressParameters(), games);
    AssetLoader.load(library -> new Shell(games, address, library).start());
  }
}
