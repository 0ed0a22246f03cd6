package dev.pekoe.web.internal.net;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.shell.flow.Flow;
import dev.pekoe.app.internal.shell.flow.Screen;
import dev.pekoe.app.internal.shell.lobby.Lobby;
import dev.pekoe.app.internal.shell.lobby.OnlineController;
import dev.pekoe.app.internal.shell.saves.Board;
import dev.pekoe.app.internal.shell.saves.Settings;
import dev.pekoe.web.internal.dom.Browser;
import dev.pekoe.web.internal.dom.Clipboard;
import dev.pekoe.web.internal.dom.Dom;
import dev.pekoe.web.internal.screens.ScreenLayer;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The card that takes two players through connecting, a step at a time. */
final class LobbyCard {
  private final ScreenLayer layer;
  private final Flow flow;
  private final OnlineController controller;
  private final Settings settings;

  LobbyCard(ScreenLayer layer, Flow flow, OnlineController controller, Settings settings) {
    this.layer = layer;
    this.flow = flow;
    this.controller = controller;
    this.settings = settings;
  }

  /** Opens an invite or a code. A refusal goes on the card. */
  void join(String text) {
    attempt(() -> controller.join(text));
  }

  private void attempt(Runnable work) {
    try {
      work.run();
    } catch (IllegalArgumentException | IllegalStateException e) {
      if (flow.screens.top().kind() != Screen.Kind.ONLINE) {
        controller.open();
      }
      flow.screens.say(String.valueOf(e.getMessage()));
    }
  }

  void show(List<String> refusals) {
    Lobby lobby = controller.lobby();
    RunConfig run = lobby == null ? null : lobby.run();
    HTMLElement card =
        layer.open("card wide", (run == null ? "Play" : run.game().info().title()) + " online");
    if (lobby == null) {
      addStart(card);
    } else {
      addStep(card, lobby);
      layer.addLive(card, "p", "problem", lobby::problem).setAttribute("role", "alert");
    }
    refusals.forEach(text -> Dom.add(card, "p", "problem", text).setAttribute("role", "alert"));
    if (lobby == null || lobby.step() != Lobby.Step.FAILED) {
      Dom.add(
          card,
          "p",
          "note",
          (controller.network.crossesRouters()
                  ? ""
                  : "This site names no STUN server, so you must both be on one network, such as"
                      + " the same Wi-Fi. ")
              + "Whoever you play with may see your network address.");
    }
    Dom.button(Dom.add(card, "div", "row"), lobby == null ? "Back" : "Cancel", flow.screens::close);
    Dom.focusFirst(card.querySelector("button"));
  }

  private void addName(HTMLElement card) {
    HTMLInputElement name = addField(Dom.add(card, "label", "", "Your name"), "Your name");
    name.setAttribute("maxlength", Integer.toString(Board.LONGEST_NAME));
    name.setAttribute("dir", "auto");
    name.setValue(settings.name());
    name.addEventListener("input", event -> settings.setName(name.getValue()));
  }

  private void addStart(HTMLElement card) {
    addName(card);
    Dom.add(card, "h2", "", "Invite a friend");
    HTMLElement row = Dom.add(card, "div", "row");
    for (Game game : controller.games()) {
      GameInfo info = game.info();
      Dom.button(row, "Host " + info.title(), () -> attempt(() -> controller.host(info.id())));
    }
    Dom.add(card, "h2", "", "Or join one");
    addEntry(
        card,
        controller.network.hasRooms() ? "Their code or link" : "Their invite",
        "Join",
        this::join);
  }

  private void addStep(HTMLElement card, Lobby lobby) {
    switch (lobby.step()) {
      case PREPARING -> Dom.add(card, "p", "", "Getting ready…");
      case INVITING -> addInvite(card, lobby);
      case REPLYING -> {
        // One who came by a link has not seen the first card.
        addName(card);
        Dom.add(card, "p", "", "Send this reply back to " + lobby.rival() + ".");
        addCopy(card, "Your reply", "Copy reply", lobby::text);
        Dom.add(card, "p", "", "Keep this page open. The game starts when they paste it.");
      }
      case CONNECTING, CONNECTED -> Dom.add(card, "p", "", "Connecting to " + lobby.rival() + "…");
      case FAILED -> Dom.button(Dom.add(card, "div", "row"), "Start again", controller::open);
    }
  }

  private void addInvite(HTMLElement card, Lobby lobby) {
    String link = Browser.bareAddress() + OnlineController.FRAGMENT + lobby.text();
    Dom.add(card, "p", "", (lobby.usesRoom() ? "" : "1. ") + "Send this link to your friend.");
    addCopy(card, "Your invite", "Copy invite", () -> link);
    if (!Browser.hasPublicAddress()) {
      Dom.add(card, "p", "note", "They can paste it under Play online, in the game's menu.");
    }
    if (lobby.usesRoom()) {
      Dom.add(card, "p", "", "Or tell them this code. The game starts when they join.");
      Dom.add(card, "p", "detail", lobby.text());
    } else {
      Dom.add(card, "p", "", "2. They get a reply to send you. Paste it here.");
      addEntry(card, "Their reply", "Connect", text -> attempt(() -> controller.accept(text)));
    }
  }

  private void addCopy(HTMLElement card, String label, String button, Supplier<String> text) {
    HTMLElement row = Dom.add(card, "div", "row entry");
    HTMLElement note = Dom.add(card, "p", "note shared");
    note.setAttribute("role", "status");
    HTMLInputElement field = addField(row, label);
    field.setReadOnly(true);
    layer.keepFresh(
        () -> {
          if (!field.getValue().equals(text.get())) {
            field.setValue(text.get());
          }
        });
    field.addEventListener("focus", event -> field.select());
    Dom.button(row, button, () -> Clipboard.copy(text.get(), note, "Copied."));
  }

  private static void addEntry(
      HTMLElement card, String label, String button, Consumer<String> entered) {
    HTMLElement row = Dom.add(card, "div", "row entry");
    HTMLInputElement field = addField(row, label);
    field.setAttribute("placeholder", label);
    field.addEventListener(
        "keydown",
        (KeyboardEvent event) -> {
          if (event.getKey().equals("Enter")) {
            event.stopPropagation();
            entered.accept(field.getValue());
          }
        });
    Dom.button(row, button, () -> entered.accept(field.getValue()));
  }

  private static HTMLInputElement addField(HTMLElement parent, String label) {
    HTMLInputElement field = (HTMLInputElement) Dom.add(parent, "input", "paste");
    field.setAttribute("aria-label", label);
    field.setAttribute("autocomplete", "off");
    return field;
  }
}
