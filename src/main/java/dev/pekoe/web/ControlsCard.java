package dev.pekoe.web;

import dev.pekoe.app.internal.Bindings;
import dev.pekoe.app.internal.Pads;
import dev.pekoe.input.Action;
import dev.pekoe.input.Pad;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * Rebinds a game's actions. Menus have fixed keys and the touch controls never change, so no choice
 * here can lock the player out.
 */
final class ControlsCard {
  private static final List<String> SLOT_NAMES =
      List.of("Key", "Other key", "Gamepad", "Other button");

  private final Shell shell;
  private final Bindings bindings;
  private final Runnable back;

  ControlsCard(Shell shell, Bindings bindings, Runnable back) {
    this.shell = shell;
    this.bindings = bindings;
    this.back = back;
  }

  /** Shows a message, and puts the focus on the slot whose label starts with some text. */
  void show(String message, String focused) {
    shell.showControls();
    HTMLElement card = shell.screens.open("card widest", "Controls", back);
    SettingsCard.addLayoutSwitch(Dom.add(card, "div", "settings"), bindings, () -> show("", ""));
    if (!message.isEmpty()) {
      Dom.add(card, "p", "problem", message).setAttribute("role", "alert");
    }
    HTMLElement table = Dom.add(card, "table", "bindings");
    HTMLElement head = Dom.add(table, "tr", "");
    Dom.add(head, "th", "", "Action");
    SLOT_NAMES.forEach(name -> Dom.add(head, "th", "", name));
    for (Action action : bindings.actions) {
      HTMLElement row = Dom.add(table, "tr", "");
      Dom.add(row, "th", "", action.name()).setAttribute("scope", "row");
      for (int slot = 0; slot < Bindings.SLOTS; slot++) {
        addSlot(Dom.add(row, "td", ""), action, slot);
      }
    }
    HTMLElement row = Dom.add(card, "div", "row");
    Dom.button(row, "Back", back).setClassName("first");
    Dom.button(
        row,
        "Reset all",
        () -> {
          bindings.reset();
          show("The controls are as they first were.", "");
        });
    card.querySelector("button").focus();
    Dom.focusLabelled(card, focused);
  }

  private void addSlot(HTMLElement cell, Action action, int slot) {
    if (slot < Bindings.FIRST_PAD_SLOT && !bindings.hasKeys(action)) {
      Dom.add(cell, "small", "note", slot == 0 ? "unused" : "");
      return;
    }
    String input = bindings.input(action, slot);
    String label =
        input.isEmpty()
            ? "–"
            : slot < Bindings.FIRST_PAD_SLOT
                ? shell.devices.keyLabels.of(input)
                : Pads.named(input).label();
    HTMLElement button = Dom.button(cell, label, () -> ask(action, slot));
    List<String> conflicts = bindings.conflicts(action, slot);
    String warning = conflicts.isEmpty() ? "" : "Also " + String.join(", ", conflicts);
    button.setAttribute(
        "aria-label", nameOf(action, slot) + (input.isEmpty() ? "none" : label) + " " + warning);
    if (!warning.isEmpty()) {
      Dom.add(cell, "small", "problem", "⚠ " + warning);
    }
  }

  private void ask(Action action, int slot) {
    boolean wantsPad = slot >= Bindings.FIRST_PAD_SLOT;
    Runnable cancel = () -> show("", nameOf(action, slot));
    HTMLElement card = shell.screens.open("card", action.name(), cancel);
    Dom.add(
        card,
        "p",
        "",
        wantsPad
            ? "Press a gamepad button, or push a stick. Start cancels."
            : "Press a key. Esc cancels, and Delete clears it.");
    Dom.focusFirst(Dom.button(card, "Cancel", cancel));
    Dom.button(card, "Clear", () -> bind(action, slot, ""));
    shell.screens.capture(
        (input, fromPad) -> {
          if (input.equals("Delete")) {
            bind(action, slot, "");
          } else if (fromPad == wantsPad
              && !input.equals("Escape")
              && !input.equals(Pad.START.name())
              && !input.isEmpty()) {
            bind(action, slot, input);
          } else {
            cancel.run();
          }
        });
  }

  private void bind(Action action, int slot, String input) {
    boolean done = bindings.bind(action, slot, input);
    show(
        done
            ? ""
            : input.isEmpty()
                ? action.name() + " must keep one input."
                : "The page needs that key.",
        nameOf(action, slot));
  }

  private static String nameOf(Action action, int slot) {
    return action.name() + ", " + SLOT_NAMES.get(slot) + ": ";
  }
}
