package dev.pekoe.tools.site;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.internal.shell.saves.Saves;
import dev.pekoe.app.internal.shell.saves.Settings;
import dev.pekoe.tools.assets.AssetFolder;
import dev.pekoe.web.internal.menu.MenuLayout;
import dev.pekoe.web.internal.menu.MenuNode;
import dev.pekoe.web.internal.page.NotInBrowser;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What the page shows before its code has loaded: the menu if the site has one, or else a title.
 *
 * @param game the id of the game whose theme it has, or nothing for the site's
 * @param menu the menu as HTML, or nothing
 * @param images the keys of the images that the menu shows
 * @param site the site's name in the keys of saved data, or nothing if that is not known
 */
record FirstScreen(
    String game, String title, String summary, String menu, List<String> images, String site) {
  /** It stands under Continue until the engine has described the run. */
  private static final String SAVED = "Saved: an unfinished run.";

  /** For a build that does not know its games. */
  static FirstScreen plain(String title) {
    return new FirstScreen("", title, "", "", List.of(), "");
  }

  static FirstScreen of(NotInBrowser launch, String siteTitle, AssetFolder assets) {
    MenuLayout layout = new MenuLayout(siteTitle, launch.games());
    GameInfo first = layout.listed.get(0).info();
    boolean alone = layout.listed.size() == 1;
    MenuHtml html = new MenuHtml(assets);
    if (!launch.atOnce()) {
      html.write(layout.menu(List.of(), game -> ""));
      for (Game game : layout.listed) {
        MenuNode card = layout.card(game, SAVED);
        // Both of the names that SavedRuns uses start with this.
        html.writeTemplate(Saves.prefixOf(launch.site()) + game.info().id() + "/run", card);
      }
    }
    return new FirstScreen(
        alone ? first.id() : "",
        layout.title,
        alone ? first.listing().summary : "",
        html.text(),
        html.images(),
        launch.site());
  }

  boolean hasMenu() {
    return !menu.isEmpty();
  }

  /** Whether a game starts with no menu first. */
  boolean startsAtOnce() {
    return !site.isEmpty() && !hasMenu();
  }

  /** What the loader needs to know. {@code assets} are the keys of all that the menu shows. */
  Map<String, Object> forManifest(List<String> assets) {
    Map<String, Object> entry =
        new TreeMap<>(Map.of("game", game, "hasMenu", hasMenu(), "assets", assets));
    if (!site.isEmpty()) {
      String key = Saves.prefixOf(site) + Settings.Setting.HIGH_CONTRAST.key;
      entry.put("contrast", List.of(key, Saves.FORMAT + 1));
    }
    return entry;
  }
}
