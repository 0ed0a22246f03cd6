package dev.pekoe.web.internal.net;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.shell.flow.Flow;
import dev.pekoe.app.internal.shell.flow.Screen;
import dev.pekoe.app.internal.shell.lobby.Lobby;
import dev.pekoe.app.internal.shell.lobby.OnlineController;
import dev.pekoe.app.internal.shell.lobby.OnlineController.Proposal;
import dev.pekoe.app.internal.shell.lobby.Servers;
import dev.pekoe.app.internal.shell.saves.Board;
import dev.pekoe.app.internal.shell.saves.Settings;
import dev.pekoe.web.internal.dom.Browser;
import dev.pekoe.web.internal.dom.Clipboard;
import dev.pekoe.web.internal.dom.Dom;
import dev.pekoe.web.internal.screens.ScreenLayer;
import java.util.List;
import java.util.Locale;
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

  void host(RunConfig run) {
    attempt(() -> controller.proposeHosting(run));
  }

  /** Runs work, and shows its refusal on the card if it throws one. */
  void attempt(Runnable work) {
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
    Proposal proposal = controller.proposal();
    RunConfig run = proposal != null ? proposal.run() : lobby == null ? null : lobby.run();
    HTMLElement card =
        layer.open("card wide", (run == null ? "Play" : run.game().info().title()) + " online");
    if (run != null) {
      card.setAttribute("data-game", run.game().info().id());
    }
    if (lobby != null) {
      addStep(card, lobby);
    } else if (proposal == null) {
      addStart(card);
    } else if (run != null) {
      addWays(card, run);
    } else {
      addConsent(card, proposal.code());
    }
    refusals.forEach(text -> Dom.add(card, "p", "problem", text).setAttribute("role", "alert"));
    HTMLElement row = Dom.add(card, "div", "row");
    if (lobby != null && lobby.step() == Lobby.Step.FAILED) {
      Dom.button(row, "Try again", () -> attempt(controller::tryAgain));
    } else if (proposal != null && run == null) {
      Dom.button(
          row,
          "Join " + wayByRoom().toLowerCase(Locale.ROOT),
          () -> attempt(() -> controller.join(proposal.code(), true)));
    }
    if (proposal != null && run != null) {
      Dom.button(row, "Back", controller::open);
    } else {
      Dom.button(row, lobby == null && proposal == null ? "Back" : "Cancel", flow.screens::close);
    }
    Dom.focusFirst(card.querySelector("button"));
  }

  private String wayByRoom() {
    return controller.network.servers().crossesRouters() ? "Over the internet" : "Through a room";
  }

  private void addWays(HTMLElement card, RunConfig run) {
    Servers servers = controller.network.servers();
    Dom.add(card, "p", "", "How will your friend join?");
    HTMLElement ways = Dom.add(card, "div", "ways");
    ServerNotice.addTo(
        addWay(ways, wayByRoom(), "Send one link.", run, true), servers, "Whoever has the link");
    if (!servers.relayOnly()) {
      Dom.add(
          addWay(ways, "On this network", "Send a link, and paste a reply.", run, false),
          "p",
          "note",
          "For two devices on the same Wi-Fi. No server is contacted.");
    }
  }

  private HTMLElement addWay(
      HTMLElement ways, String label, String steps, RunConfig run, boolean internet) {
    HTMLElement way = Dom.add(ways, "section", "");
    Dom.button(way, label, () -> attempt(() -> controller.host(run, internet)));
    Dom.add(way, "p", "", steps);
    return way;
  }

  private void addConsent(HTMLElement card, String code) {
    Dom.add(card, "p", "", "You are invited to room " + code + ".");
    addName(card);
    ServerNotice.addTo(
        Dom.add(Dom.add(card, "div", "ways"), "section", ""),
        controller.network.servers(),
        "Whoever sent the link");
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
      Dom.button(row, "Host " + info.title(), () -> host(controller.runOf(info.id())));
    }
    Dom.add(card, "h2", "", "Or join one");
    addEntry(
        card,
        controller.network.servers().hasRooms() ? "Their code or link" : "Their invite",
        "Join",
        text -> attempt(() -> controller.proposeJoining(text)));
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
      case KNOCKING ->
          Dom.add(card, "p", "", "Looking for your friend. The game starts by itself.");
      case CONNECTING, CONNECTED -> Dom.add(card, "p", "", "Connecting to " + lobby.rival() + "…");
      case FAILED -> {}
    }
    layer.addLive(card, "p", "problem", lobby::problem).setAttribute("role", "alert");
  }

  private void addInvite(HTMLElement card, Lobby lobby) {
    boolean inRoom = lobby.usesRoom();
    String link = Browser.bareAddress() + OnlineController.FRAGMENT + lobby.text();
    Dom.add(card, "p", "", (inRoom ? "" : "1. ") + "Send this link to your friend.");
    addCopy(card, "Your invite", "Copy invite", () -> link);
    if (!Browser.hasPublicAddress()) {
      Dom.add(card, "p", "note", "They can paste it under Play online, in the game's menu.");
    }
    if (inRoom) {
      Dom.add(card, "p", "", "Or tell them this code.");
      Dom.add(card, "p", "detail code", lobby.text());
      Dom.add(card, "p", "note", "Waiting for your friend. You can go to your chat meanwhile.");
    } else {
      Dom.add(card, "p", "", "2. They get a reply to send you. Paste it here.");
      addEntry(card, "Their reply", "Connect", text -> attempt(() -> controller.accept(text)));
      Dom.add(
          card,
          "p",
          "note",
          "You must both be on one network, such as the same Wi-Fi. Your friend may see your"
              + " address on it.");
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
