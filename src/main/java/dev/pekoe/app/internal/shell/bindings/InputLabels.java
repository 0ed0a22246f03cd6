package dev.pekoe.app.internal.shell.bindings;

import dev.pekoe.app.internal.listing.Hint;
import dev.pekoe.input.Action;
import dev.pekoe.input.Pad;
import dev.pekoe.input.Prompts;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Names the inputs of actions for the player, on the device in use. */
public final class InputLabels {
  private static final List<String> KEY_NAMES =
      List.of(
          "ArrowUp",
          "↑",
          "ArrowDown",
          "↓",
          "ArrowLeft",
          "←",
          "ArrowRight",
          "→",
          "Escape",
          "Esc",
          "Backquote",
          "`",
          "Minus",
          "-",
          "Equal",
          "=",
          "Period",
          ".",
          "Comma",
          ",",
          "BracketLeft",
          "[",
          "BracketRight",
          "]",
          "Semicolon",
          ";",
          "Quote",
          "'",
          "Slash",
          "/",
          "Backslash",
          "\\",
          "IntlBackslash",
          "<",
          "IntlRo",
          "ろ",
          "IntlYen",
          "¥",
          "ShiftLeft",
          "Left Shift",
          "ShiftRight",
          "Right Shift",
          "MouseLeft",
          "Left click",
          "MouseMiddle",
          "Middle click",
          "MouseRight",
          "Right click",
          "ContextMenu",
          "Menu",
          "Add",
          "+",
          "Subtract",
          "-",
          "Multiply",
          "*",
          "Divide",
          "/",
          "Decimal",
          ".");

  private final Devices devices;

  /** What is printed on the key with a code, where the browser tells it, or else nothing. */
  private final UnaryOperator<String> printed;

  public InputLabels(Devices devices, UnaryOperator<String> printed) {
    this.devices = devices;
    this.printed = printed;
  }

  public String ofKey(String code) {
    String own = printed.apply(code);
    int named = KEY_NAMES.indexOf(code);
    if (code.startsWith("Numpad")) {
      return "Num " + ofKey(code.substring("Numpad".length()));
    } else if (!own.isEmpty()) {
      return own;
    } else if (named >= 0 && (named & 1) == 0) {
      return KEY_NAMES.get(named + 1);
    } else if (code.startsWith("Key") || code.startsWith("Digit")) {
      return code.substring(code.length() - 1);
    }
    StringBuilder words = new StringBuilder();
    for (int i = 0; i < code.length(); i++) {
      char letter = code.charAt(i);
      words.append(words.length() > 0 && letter >= 'A' && letter <= 'Z' ? " " : "").append(letter);
    }
    return words.toString();
  }

  /** The controls to list. Gamepads and touch show the last layout that suits them. */
  public List<Hint> hints(Bindings bindings) {
    boolean keys = devices.lastUsed() == Devices.Kind.KEYBOARD;
    return (keys ? bindings.layout() : bindings.info.listing().padLayout()).hints();
  }

  /** The names of some actions' first or second inputs. The ways of one stick share a name. */
  public List<String> of(Bindings bindings, List<Action> actions, int choice) {
    List<String> labels = new ArrayList<>();
    for (Action action : actions) {
      String label =
          bindings.actions.contains(action) ? of(bindings, action, choice, actions.size() > 1) : "";
      if (!label.isEmpty() && !labels.contains(label)) {
        labels.add(label);
      }
    }
    return labels;
  }

  public Prompts promptsFor(Bindings bindings) {
    return new Prompts() {
      @Override
      public String label(Action... actions) {
        return String.join(" ", of(bindings, List.of(actions), 0));
      }

      @Override
      public String keyName(Action... actions) {
        return devices.lastUsed() == Devices.Kind.TOUCH
            ? TouchPad.names(List.of(actions), bindings)
            : label(actions);
      }
    };
  }

  /** What the card of seats calls a device. */
  public String ofDevice(int device, Bindings bindings, Seating seating) {
    if (device >= Seating.FIRST_PAD) {
      return "Gamepad " + (device - Seating.FIRST_PAD + 1);
    }
    List<String> keys = new ArrayList<>();
    for (Action action : bindings.actions) {
      if (Seating.isOtherHalf(action) == (device == 1) && !bindings.keys(action).isEmpty()) {
        keys.add(ofKey(bindings.keys(action).get(0)));
      }
    }
    return seating.split ? "Keys " + String.join(" ", keys) : "Keyboard";
  }

  private String of(Bindings bindings, Action action, int choice, boolean grouped) {
    if (devices.lastUsed() == Devices.Kind.KEYBOARD) {
      return choice < bindings.keys(action).size() ? ofKey(bindings.keys(action).get(choice)) : "";
    } else if (devices.lastUsed() == Devices.Kind.TOUCH) {
      return choice == 0 ? TouchPad.label(action, bindings) : "";
    } else if (choice >= bindings.pad(action).size()) {
      return "";
    }
    Pad input = bindings.pad(action).get(choice);
    return (action.isSecondPlayer() ? "Pad 2 " : "")
        + input
            .label()
            .substring(0, input.label().length() - (grouped && Pads.isWay(input) ? 2 : 0));
  }
}
