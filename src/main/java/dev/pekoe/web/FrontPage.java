package dev.pekoe.web;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.internal.Bindings;
import dev.pekoe.app.internal.Checkpoint;
import dev.pekoe.app.internal.Mode;
import dev.pekoe.app.internal.Run;
import java.util.List;
import java.util.Map;
import org.teavm.jso.dom.html.HTMLElement;

/** The menu: a card for each game. */
final class FrontPage {
  private FrontPage() {}

  /** Shows the page, with the focus on the button that has a label, or else on the first game. */
  static void show(Shell shell, List<String> problems, String focused) {
    HTMLElement menu = shell.screens.open("menu", shell.navigation.siteTitle, null);
    for (String problem : problems) {
      Dom.add(menu, "p", "problem", "In the address: " + problem).setAttribute("role", "alert");
    }
    HTMLElement cards = Dom.add(menu, "div", "games");
    shell.games.forEach(game -> addCard(shell, Dom.add(cards, "section", ""), game));
    HTMLElement more = Dom.add(menu, "div", "row quiet");
    Dom.button(
            more,
            "Settings",
            () -> SettingsCard.show(shell, null, () -> show(shell, List.of(), "Settings")))
        .setAttribute("aria-label", "Settings");
    SettingsCard.addFullscreen(more);
    Dom.focusFirst(menu.querySelector(".first"));
    Dom.focusLabelled(menu, focused);
  }

  private static void addCard(Shell shell, HTMLElement card, Game game) {
    GameInfo info = game.info();
    MenuPictures.add(Dom.add(card, "div", "art"), shell.library, info.picture());
    HTMLElement link = Dom.add(Dom.add(card, "h2", ""), "a", "", info.title());
    link.setAttribute("href", "?game=" + info.id());
    Dom.add(card, "p", "", info.summary());
    HTMLElement modes = Dom.add(card, "div", "row");
    Run unfinished = new Checkpoint(game, shell.saves).read();
    if (unfinished != null) {
      addButton(modes, info, "Continue", () -> shell.navigation.resume(unfinished))
          .setClassName("first");
    }
    boolean hasFirst = unfinished != null;
    for (Mode mode : info.modes()) {
      HTMLElement button =
          addButton(modes, info, mode.label(), () -> shell.navigation.start(info, mode));
      if (!hasFirst && !mode.daily() && Run.isChosen(info, mode, Map.of())) {
        button.setClassName("first");
        hasFirst = true;
      }
    }
    if (!hasFirst) {
      modes.querySelector("button").setClassName("first");
    }
    if (unfinished != null) {
      Dom.add(card, "small", "note", "Saved: " + unfinished.describe());
    }
    HTMLElement more = Dom.add(card, "div", "row quiet");
    addButton(
        more,
        info,
        "Help",
        () ->
            HelpCard.show(
                shell,
                new Bindings(info, shell.saves),
                () -> show(shell, List.of(), info.title() + ": Help")));
    if (info.keepsScores()) {
      addButton(
          more,
          info,
          "Scores",
          () ->
              ScoresCard.show(
                  shell, info, () -> show(shell, List.of(), info.title() + ": Scores")));
    }
  }

  private static HTMLElement addButton(
      HTMLElement parent, GameInfo info, String label, Runnable action) {
    HTMLElement button = Dom.button(parent, label, action);
    button.setAttribute("aria-label", info.title() + ": " + label);
    return button;
  }
}
