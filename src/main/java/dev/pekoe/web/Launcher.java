package dev.pekoe.web;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.Address;
import dev.pekoe.app.internal.Saves;
import java.util.List;

/** Starts games in the page. */
public final class Launcher {
  private Launcher() {}

  /** Loads the assets and starts a game at once. Its id names its saved data. */
  public static void launch(Game game) {
    launch(game.info().id(), List.of(game));
  }

  /**
   * Loads the assets, then shows a menu of games, or the game that the address names. The site's
   * name goes into the keys of its saved data, so it must never change.
   */
  public static void launch(String site, List<Game> games) {
    Notices notices = new Notices();
    boolean startsAtOnce = Address.parse(Browser.addressParameters(), games).game() != null;
    AssetLoader.load(
        notices,
        startsAtOnce,
        library ->
            new Shell(games, library, notices, new Saves(site, new LocalStore(), notices::show))
                .start());
  }
}
