package dev.pekoe.web;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.shell.flow.Address;
import dev.pekoe.web.internal.assets.AssetLoader;
import dev.pekoe.web.internal.assets.DeferredAssets;
import dev.pekoe.web.internal.dom.Browser;
import dev.pekoe.web.internal.dom.Notices;
import dev.pekoe.web.internal.page.NotInBrowser;
import dev.pekoe.web.internal.page.Page;
import dev.pekoe.web.internal.screens.ThemeSwitch;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.interop.PlatformMarker;

/** Starts games in the page. */
public final class Launcher {
  private Launcher() {}

  /**
   * Loads the assets and starts a game at once. The site's name goes into the keys of its saved
   * data, so it must never change, and no other game on the same host should have it.
   */
  public static void launch(String site, Game game) {
    launch(site, List.of(game), true);
  }

  /**
   * Loads the assets, and then shows a menu of games, or starts the game that the URL names. For a
   * list of one game, the menu is that game's title screen. The site's name is part of the keys of
   * its saved data, so it must never change.
   */
  public static void launch(String site, List<Game> games) {
    launch(site, games, false);
  }

  private static void launch(String site, List<Game> games, boolean atOnce) {
    if (games.isEmpty()) {
      throw new IllegalArgumentException("The site " + site + " needs at least one game");
    }
    if (!isInBrowser()) {
      throw new NotInBrowser(site, games, atOnce);
    }
    Notices notices = new Notices();
    Game named = Address.parse(Browser.addressParameters(), games, atOnce).game();
    // A replay or a match starts with no visit to the menu, during which the sounds would come.
    boolean linked = Browser.fragment().startsWith("#pekoe-");
    // A browser plays no sound before the player's first press, so until then none is missed.
    boolean withSounds = linked || (named != null && (!atOnce || Browser.hasBeenPressed()));
    AssetLoader.load(
        notices,
        deferred(games, named),
        withSounds,
        library -> Page.start(site, games, atOnce, library, notices));
  }

  private static DeferredAssets deferred(List<Game> games, @Nullable Game named) {
    List<String> late = new ArrayList<>();
    List<String> cards = ThemeSwitch.fonts();
    for (Game game : games) {
      cards.add(game.info().listing().picture);
      late.add(game.info().id());
    }
    if (named != null) {
      late.remove(named.info().listing().artId(named.info().id()));
    }
    return new DeferredAssets(late, cards);
  }

  /** TeaVM makes this true. */
  @PlatformMarker
  private static boolean isInBrowser() {
    return false;
  }
}
