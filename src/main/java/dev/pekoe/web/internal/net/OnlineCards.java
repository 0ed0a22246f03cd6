package dev.pekoe.web.internal.net;

import dev.pekoe.app.GameOver;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.runtime.net.Match;
import dev.pekoe.app.internal.shell.flow.Flow;
import dev.pekoe.app.internal.shell.flow.Navigation;
import dev.pekoe.app.internal.shell.flow.Play;
import dev.pekoe.app.internal.shell.flow.Screen;
import dev.pekoe.app.internal.shell.lobby.OnlineController;
import dev.pekoe.web.internal.dom.Browser;
import dev.pekoe.web.internal.dom.Dom;
import dev.pekoe.web.internal.screens.Facts;
import dev.pekoe.web.internal.screens.ScreenExtension;
import dev.pekoe.web.internal.screens.ScreenLayer;
import java.util.List;
import java.util.Objects;
import org.teavm.jso.dom.html.HTMLElement;

/** The cards of a match, in place of the page's own for a pause and for the end. */
final class OnlineCards implements ScreenExtension {
  private final ScreenLayer layer;
  private final Flow flow;
  private final Navigation navigation;
  private final OnlineController controller;
  private final LobbyCard lobby;

  OnlineCards(
      ScreenLayer layer,
      Flow flow,
      Navigation navigation,
      OnlineController controller,
      LobbyCard lobby) {
    this.layer = layer;
    this.flow = flow;
    this.navigation = navigation;
    this.controller = controller;
    this.lobby = lobby;
  }

  @Override
  public boolean build(Screen screen) {
    Match match = controller.isOnShow() ? controller.match() : null;
    if (match == null && screen.kind() == Screen.Kind.ONLINE) {
      lobby.show(screen.messages());
    } else if (match != null && screen.kind() == Screen.Kind.ONLINE) {
      showParted(match);
    } else if (match != null && screen.kind() == Screen.Kind.PAUSE) {
      showPause(match);
    } else if (match != null && screen.kind() == Screen.Kind.END) {
      showEnd(match);
    } else {
      return false;
    }
    return true;
  }

  @Override
  public void addTo(Screen.Kind kind, HTMLElement parent) {
    RunConfig withData = controller.runWithDataOnShow();
    if (kind == Screen.Kind.FRONT) {
      Dom.on(parent.querySelector(".online"), "click", controller::open);
    } else if (withData != null && (kind == Screen.Kind.PAUSE || kind == Screen.Kind.END)) {
      HTMLElement row = kind == Screen.Kind.END ? Dom.add(parent, "div", "row") : parent;
      Dom.button(row, "Play it online", () -> lobby.host(withData));
    }
  }

  @Override
  public void addToScores(HTMLElement list) {}

  private void showPause(Match match) {
    HTMLElement card = layer.open("card", "Paused");
    layer.addLive(card, "p", "note", match::holdUp);
    Dom.focusFirst(Dom.button(card, "Resume", () -> flow.hold(false)));
    Dom.button(card, "Help", () -> open(Screen.Kind.HELP));
    Dom.button(card, "Settings", () -> open(Screen.Kind.SETTINGS));
    layer.addExtras(Screen.Kind.PAUSE, card);
    Dom.button(card, "Leave the match", navigation::toMenu);
  }

  private void open(Screen.Kind kind) {
    flow.screens.open(Screen.of(kind, play().bindings));
  }

  private void showEnd(Match match) {
    Session session = play().session;
    GameOver over = session.world().state(GameOver.class);
    List<String> players = List.of(controller.nameOf(0), controller.nameOf(1));
    HTMLElement card = layer.open("card wide", session.game().headline(session.world(), players));
    Dom.add(card, "p", "detail", over.detail());
    MatchBar.addNames(Dom.add(card, "p", ""), controller, match);
    new Facts(card).show(session.game().facts(session.world()));
    layer.addExtras(Screen.Kind.END, card);
    layer.addLive(card, "p", "", match::aboutRematch).setAttribute("role", "status");
    HTMLElement row = Dom.add(card, "div", "row");
    Dom.focusFirst(Dom.button(row, "Rematch", controller::playAgain));
    HTMLElement button = row.querySelector("button");
    layer.keepFresh(() -> Dom.setText(button, match.hasEnded() ? "New match" : "Rematch"));
    Dom.button(row, "Leave", navigation::toMenu);
  }

  private void showParted(Match match) {
    HTMLElement card = layer.open("card wide", "The match has ended");
    Dom.add(card, "p", "problem", match.ending()).setAttribute("role", "alert");
    if (match.driftTick() >= 0) {
      Dom.add(
          card,
          "p",
          "note",
          "To report it, you each save the evidence, and send both files to the game's author.");
      Dom.button(
          Dom.add(card, "div", "row quiet"),
          "Save evidence",
          () ->
              Browser.download(
                  "drift-seat-" + match.seat + ".txt", controller.evidence(Browser.backend())));
    }
    layer.addExtras(Screen.Kind.ONLINE, card);
    HTMLElement row = Dom.add(card, "div", "row");
    // Whoever is still pressing the game's keys must have time to read it, so nothing has the
    // focus.
    Dom.button(row, "New match", controller::open);
    Dom.button(row, "Menu", navigation::toMenu);
  }

  private Play play() {
    return Objects.requireNonNull(flow.play());
  }
}
