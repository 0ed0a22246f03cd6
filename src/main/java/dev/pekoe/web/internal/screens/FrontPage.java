package dev.pekoe.web.internal.screens;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.internal.listing.Listing;
import dev.pekoe.app.internal.listing.Mode;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.shell.bindings.Bindings;
import dev.pekoe.app.internal.shell.flow.Navigation;
import dev.pekoe.app.internal.shell.flow.Screen;
import dev.pekoe.app.internal.shell.flow.ScreenStack;
import dev.pekoe.app.internal.shell.saves.PlayerData;
import dev.pekoe.app.internal.shell.saves.SavedRun;
import dev.pekoe.app.internal.shell.saves.SavedRuns;
import dev.pekoe.web.internal.assets.AssetCache;
import dev.pekoe.web.internal.assets.MenuPictures;
import dev.pekoe.web.internal.dom.Dom;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** The menu: a card for each game. With one game, it is that game's title screen. */
public final class FrontPage {
  private final String title = HTMLDocument.current().getTitle();
  private final ScreenLayer layer;
  private final ScreenStack screens;
  private final Navigation navigation;
  private final List<Game> games;
  private final PlayerData data;
  private final AssetCache library;

  public FrontPage(
      ScreenLayer layer,
      ScreenStack screens,
      Navigation navigation,
      List<Game> games,
      PlayerData data,
      AssetCache library) {
    this.layer = layer;
    this.screens = screens;
    this.navigation = navigation;
    this.games = games;
    this.data = data;
    this.library = library;
  }

  /** The first game, and each that is a headline. */
  public static List<Game> largeAmong(List<Game> games) {
    List<Game> large = new ArrayList<>(games);
    large.subList(1, large.size()).removeIf(game -> !game.info().listing().headline);
    return large;
  }

  void show(List<String> problems) {
    HTMLElement menu = layer.open("menu", games.size() == 1 ? games.get(0).info().title() : title);
    for (String problem : problems) {
      Dom.add(menu, "p", "problem", "In the address: " + problem).setAttribute("role", "alert");
    }
    HTMLElement cards = Dom.add(menu, "div", games.size() == 1 ? "games alone" : "games");
    List<Game> large = largeAmong(games);
    HTMLElement headlines =
        Dom.add(cards, "div", large.size() > 1 ? "headlines live" : "headlines");
    for (Game game : games) {
      HTMLElement card = Dom.add(large.contains(game) ? headlines : cards, "section", "");
      addCard(card, game);
      if (large.size() > 1 && large.contains(game)) {
        addPreview(card, large.indexOf(game) + 1);
      }
    }
    HTMLElement more = Dom.add(menu, "div", "row quiet site");
    Dom.button(more, "Settings", () -> screens.open(Screen.of(Screen.Kind.SETTINGS)))
        .setAttribute("aria-label", "Settings");
    layer.addExtras(Screen.Kind.FRONT, more);
    SettingsCard.addFullscreen(more);
    Dom.focusFirst(menu.querySelector(".first"));
  }

  /** The game plays there, and a click on it or the card's number starts it. */
  private static void addPreview(HTMLElement card, int number) {
    HTMLElement art = card.querySelector(".art");
    HTMLElement first = card.querySelector(".first");
    Dom.add(art, "div", "preview");
    Dom.on(art, "click", first::click);
    first.setAttribute("data-number", Integer.toString(number));
  }

  private void addCard(HTMLElement card, Game game) {
    GameInfo info = game.info();
    Listing listing = info.listing();
    card.setAttribute("data-game", info.id());
    MenuPictures.add(
        Dom.add(card, "div", info.isPixelArt() ? "art pixels" : "art"), library, listing.picture);
    HTMLElement link = Dom.add(Dom.add(card, "h2", ""), "a", "", info.title());
    link.setAttribute("href", "?game=" + info.id());
    Dom.add(card, "p", "", listing.summary);
    HTMLElement modes = Dom.add(card, "div", "row");
    List<SavedRun> saved = new SavedRuns(game, data).all();
    if (!saved.isEmpty()) {
      addButton(modes, info, "Continue", () -> navigation.resume(saved.get(0)))
          .setClassName("first");
      Dom.add(card, "small", "note", describe(saved));
    }
    for (Mode mode : listing.modes()) {
      HTMLElement button = addButton(modes, info, mode.label(), () -> navigation.start(info, mode));
      if (modes.querySelector(".first") == null
          && !mode.daily()
          && RunConfig.isChosen(info, mode, Map.of())) {
        button.setClassName("first");
      }
    }
    if (modes.querySelector(".first") == null) {
      modes.querySelector("button").setClassName("first");
    }
    HTMLElement more = Dom.add(card, "div", "row quiet");
    addButton(more, info, "Help", () -> open(Screen.Kind.HELP, info));
    if (listing.keepsScores) {
      addButton(more, info, "Scores", () -> open(Screen.Kind.SCORES, info));
    }
  }

  /** Choosing one of the other modes offers to continue its run. */
  private static String describe(List<SavedRun> saved) {
    List<String> others = new ArrayList<>();
    saved.subList(1, saved.size()).forEach(run -> others.add(run.label()));
    return "Saved: "
        + saved.get(0).describe()
        + (others.isEmpty() ? "" : " Also saved: " + String.join(", ", others) + ".");
  }

  private void open(Screen.Kind kind, GameInfo info) {
    screens.open(Screen.of(kind, new Bindings(info, data.saves())));
  }

  private static HTMLElement addButton(
      HTMLElement parent, GameInfo info, String label, Runnable action) {
    HTMLElement button = Dom.button(parent, label, action);
    button.setAttribute("aria-label", info.title() + ": " + label);
    return button;
  }
}
