package dev.pekoe.web.internal.menu;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.internal.listing.Listing;
import dev.pekoe.app.internal.listing.Mode;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.shell.flow.Screen;
import dev.pekoe.internal.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lays out the menu: a card for each game. With one game, it is that game's title screen. */
public final class MenuLayout {
  /** The games that have a card. A level editor has a button on its game's card instead. */
  public final List<Game> listed;

  /** The games with a large card: the first, and each that is a headline. */
  public final List<Game> large;

  public final String title;
  private final List<Game> games;

  public MenuLayout(String siteTitle, List<Game> games) {
    this.games = games;
    listed = new ArrayList<>(games);
    listed.removeIf(game -> game.info().listing().workbench != null);
    large = Lists.slice(listed, 1, listed.size());
    large.removeIf(game -> !game.info().listing().headline);
    large.add(0, listed.get(0));
    title = listed.size() == 1 ? listed.get(0).info().title() : siteTitle;
  }

  /** The class of a picture. A very wide one is a logo, which stands in for its game's title. */
  public static String pictureClass(double width, double height) {
    return width > 3 * height ? "banner" : "";
  }

  /**
   * The whole menu. {@code savedNote} describes a game's saved runs, and is empty if it has none.
   */
  public MenuNode menu(List<String> problems, Function<Game, String> savedNote) {
    MenuNode menu = new MenuNode("div", "menu", "").set("role", "main").set("aria-label", title);
    menu.add("h1", "", title);
    for (String problem : problems) {
      menu.add("p", "problem", "In the address: " + problem).set("role", "alert");
    }
    MenuNode cards = menu.add("div", listed.size() == 1 ? "games alone" : "games", "");
    MenuNode headlines = cards.add("div", large.size() > 1 ? "headlines live" : "headlines", "");
    boolean replays = false;
    boolean online = false;
    for (Game game : games) {
      if (listed.contains(game)) {
        (large.contains(game) ? headlines : cards).children.add(card(game, savedNote.apply(game)));
      }
      replays |= game.info().listing().replays != null;
      online |= game.info().listing().online != null;
    }
    MenuNode site = menu.add("div", "row quiet site", "");
    site.add("button", "", "Settings").set("aria-label", "Settings").choice =
        new MenuChoice(Screen.Kind.SETTINGS, null, null);
    if (replays) {
      site.add("button", "", "Replays").choice =
          new MenuChoice(Screen.Kind.OPEN_REPLAY, null, null);
    }
    if (online) {
      site.add("button", "online", "Play online");
    }
    site.add("button", "fullscreen", "Fullscreen");
    return menu;
  }

  /** A game's card. It has a Continue button unless {@code savedNote} is empty. */
  public MenuNode card(Game game, String savedNote) {
    GameInfo info = game.info();
    Listing listing = info.listing();
    MenuNode card = new MenuNode("section", "", "").set("data-game", info.id());
    MenuNode art = card.add("div", info.isPixelArt() ? "art pixels" : "art", "");
    art.add(MenuNode.PICTURE, "", listing.picture);
    card.add("h2", "", "").add("a", "", info.title()).set("href", "?game=" + info.id());
    card.add("p", "", listing.summary);
    MenuNode modes = card.add("div", "row", "");
    MenuNode first = null;
    if (!savedNote.isEmpty()) {
      first = addButton(modes, "Continue", Screen.Kind.RESUMING, game, null);
      card.add("small", "note", savedNote);
    }
    for (Mode mode : listing.modes()) {
      MenuNode button = addButton(modes, mode.label(), Screen.Kind.PLAY, game, mode);
      if (first == null && !mode.daily() && RunConfig.isChosen(info, mode, Map.of())) {
        first = button;
      }
    }
    first = (first == null ? modes.children.get(0) : first).set("class", "first");
    addEditors(modes, info);
    MenuNode more = card.add("div", "row quiet", "");
    addButton(more, "Help", Screen.Kind.HELP, game, null);
    if (listing.keepsScores) {
      addButton(more, "Scores", Screen.Kind.SCORES, game, null);
    }
    if (large.size() > 1 && large.contains(game)) {
      // The game plays there, and a click on it or the card's number starts it.
      art.add("div", "preview", "");
      first.set("data-number", Integer.toString(large.indexOf(game) + 1));
    }
    return card;
  }

  private void addEditors(MenuNode row, GameInfo edited) {
    for (Game game : games) {
      GameInfo info = game.info();
      if (!listed.contains(game) && info.listing().artId(info.id()).equals(edited.id())) {
        row.add("button", "", info.title()).choice =
            new MenuChoice(Screen.Kind.PLAY, game, info.listing().modes().get(0));
      }
    }
  }

  private static MenuNode addButton(
      MenuNode row, String label, Screen.Kind screen, Game game, @Nullable Mode mode) {
    MenuNode button = row.add("button", "", label);
    button.choice = new MenuChoice(screen, game, mode);
    return button.set("aria-label", game.info().title() + ": " + label);
  }
}
