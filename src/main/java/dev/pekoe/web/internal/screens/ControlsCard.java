package dev.pekoe.web.internal.screens;

import dev.pekoe.app.internal.listing.Hint;
import dev.pekoe.app.internal.listing.Listing;
import dev.pekoe.app.internal.shell.bindings.Bindings;
import dev.pekoe.app.internal.shell.bindings.Devices;
import dev.pekoe.app.internal.shell.bindings.InputLabels;
import dev.pekoe.app.internal.shell.bindings.Pads;
import dev.pekoe.app.internal.shell.bindings.Seating;
import dev.pekoe.app.internal.shell.flow.Flow;
import dev.pekoe.app.internal.shell.flow.Play;
import dev.pekoe.app.internal.shell.flow.Screen;
import dev.pekoe.app.internal.shell.flow.ScreenStack;
import dev.pekoe.input.Action;
import dev.pekoe.web.internal.dom.Dom;
import java.util.List;
import java.util.Objects;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * The cards about a game's controls: its help, rebinding, and who has which device. Menus have
 * fixed keys and the touch controls never change, so no choice here can lock the player out.
 */
public final class ControlsCard {
  private static final List<String> SLOT_NAMES =
      List.of("Key", "Other key", "Gamepad", "Other button");

  private final ScreenLayer layer;
  private final Flow flow;
  private final ScreenStack screens;
  private final InputLabels labels;
  private final Devices devices;
  private final HelpLists helpLists;
  private final boolean hasInspector;

  public ControlsCard(
      ScreenLayer layer,
      Flow flow,
      InputLabels labels,
      Devices devices,
      HelpLists helpLists,
      boolean hasInspector) {
    this.helpLists = helpLists;
    this.layer = layer;
    this.flow = flow;
    screens = flow.screens;
    this.labels = labels;
    this.devices = devices;
    this.hasInspector = hasInspector;
  }

  void showHelp(Bindings bindings) {
    Listing listing = bindings.info.listing();
    HTMLElement card = layer.open("card wide", bindings.info.title());
    Play play = flow.play();
    listing
        .helpFor(play == null ? null : play.session.world())
        .forEach(text -> Dom.add(card, "p", "prose", text));
    HTMLElement list = Dom.add(card, "dl", "keys");
    for (Hint hint : labels.hints(bindings)) {
      Dom.add(list, "dt", "", hint.label());
      Hints.addInputs(
          Dom.add(list, "dd", ""), choice -> labels.of(bindings, hint.actions(), choice));
    }
    if (hasInspector && devices.lastUsed() == Devices.Kind.KEYBOARD) {
      Dom.add(list, "dt", "", "Look inside the game");
      Dom.add(Dom.add(list, "dd", ""), "kbd", "", labels.ofKey("Backquote"));
    }
    helpLists.addTo(card, bindings.info);
    HTMLElement row = Dom.add(card, "div", "row");
    Dom.focusFirst(Dom.button(row, "Back", screens::close));
    Dom.button(row, "Controls", () -> screens.open(Screen.of(Screen.Kind.CONTROLS, bindings)));
  }

  void showSeats() {
    Play play = Objects.requireNonNull(flow.play());
    Seating seating = play.seating;
    HTMLElement card = layer.open("card wide", "Players");
    HTMLElement list = Dom.add(card, "div", "settings");
    for (int i = 0; i < Seating.DEVICES; i++) {
      int device = i;
      int pad = device - Seating.FIRST_PAD;
      if (pad < 0
          ? device == 0 || seating.split
          : pad < seating.seats || devices.pads.isConnected(pad)) {
        SettingsCard.addSwitch(
            layer,
            list,
            labels.ofDevice(device, play.bindings, seating),
            () -> "Player " + (seating.seatOf(device) + 1),
            () -> seating.pass(device));
      }
    }
    Dom.button(Dom.add(card, "div", "row"), "Back", screens::close).setClassName("first");
    card.querySelector("button").focus();
  }

  void show(Screen screen) {
    Bindings bindings = screen.game();
    HTMLElement card = layer.open("card widest", "Controls");
    SettingsCard.addLayoutSwitch(layer, Dom.add(card, "div", "settings"), bindings, screens);
    screen
        .messages()
        .forEach(message -> Dom.add(card, "p", "problem", message).setAttribute("role", "alert"));
    HTMLElement table = Dom.add(card, "table", "bindings");
    HTMLElement head = Dom.add(table, "tr", "");
    Dom.add(head, "th", "", "Action");
    SLOT_NAMES.forEach(name -> Dom.add(head, "th", "", name));
    for (Action action : bindings.actions) {
      if (!bindings.isRebindable(action)) {
        continue;
      }
      HTMLElement row = Dom.add(table, "tr", "");
      Dom.add(row, "th", "", action.name()).setAttribute("scope", "row");
      for (int slot = 0; slot < Bindings.SLOTS; slot++) {
        addSlot(Dom.add(row, "td", ""), bindings, action, slot);
      }
    }
    HTMLElement row = Dom.add(card, "div", "row");
    Dom.button(row, "Back", screens::close).setClassName("first");
    Dom.button(
        row,
        "Reset all",
        () -> {
          bindings.reset();
          screens.say("The controls are as they first were.");
        });
    card.querySelector("button").focus();
  }

  private void addSlot(HTMLElement cell, Bindings bindings, Action action, int slot) {
    if (slot < Bindings.FIRST_PAD_SLOT && !bindings.hasKeys(action)) {
      Dom.add(cell, "small", "note", slot == 0 ? "unused" : "");
      return;
    }
    String input = bindings.input(action, slot);
    String label =
        input.isEmpty()
            ? "–"
            : slot < Bindings.FIRST_PAD_SLOT ? labels.ofKey(input) : Pads.named(input).label();
    HTMLElement button =
        Dom.button(
            cell,
            label,
            () -> screens.open(new Screen(Screen.Kind.CAPTURE, bindings, List.of(), action, slot)));
    List<String> conflicts = bindings.conflicts(action, slot);
    String warning = conflicts.isEmpty() ? "" : "Also " + String.join(", ", conflicts);
    button.setAttribute(
        "aria-label",
        action.name()
            + ", "
            + SLOT_NAMES.get(slot)
            + ": "
            + (input.isEmpty() ? "none" : label)
            + " "
            + warning);
    if (!warning.isEmpty()) {
      Dom.add(cell, "small", "problem", "⚠ " + warning);
    }
  }

  void showCapture(Screen screen) {
    HTMLElement card = layer.open("card", Objects.requireNonNull(screen.action()).name());
    Dom.add(
        card,
        "p",
        "",
        screen.slot() >= Bindings.FIRST_PAD_SLOT
            ? "Press a gamepad button, or push a stick. Start cancels."
            : "Press a key or a mouse button. Esc cancels, and Delete clears it.");
    Dom.focusFirst(Dom.button(card, "Cancel", screens::close));
    Dom.button(card, "Clear", () -> screens.bind(""));
  }
}
