package dev.pekoe.app.internal.shell.bindings;

import dev.pekoe.app.internal.listing.Hint;
import dev.pekoe.app.internal.listing.Layout;
import dev.pekoe.input.Action;
import dev.pekoe.input.Pad;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A gamepad on the screen, with only the sticks and buttons that a game lists. */
public final class TouchPad {
  private final double[] sticks = new double[Pad.values().length];
  private final List<Action> held = new ArrayList<>();

  /** Whether the game places buttons of its own for as many as share this screen. */
  public static boolean hasOwnButtons(Bindings bindings) {
    return isShared(bindings)
        ? bindings.info.listing().seatsTouchButtons != null
        : bindings.info.listing().touchButtons != null;
  }

  /** Whether several players use this screen. */
  public static boolean isShared(Bindings bindings) {
    return bindings.seats > 1;
  }

  /** The sticks to show, each as its four ways. */
  public static List<List<Pad>> sticks(Bindings bindings) {
    List<List<Pad>> shown = new ArrayList<>();
    for (Action action : listed(bindings)) {
      Pad way = wayOf(action, bindings);
      List<Pad> stick =
          way != null && Pads.RIGHT_STICK.contains(way) ? Pads.RIGHT_STICK : Pads.LEFT_STICK;
      if (way != null && !shown.contains(stick)) {
        shown.add(stick);
      }
    }
    return shown;
  }

  /** The label of the control that a stick works, or nothing if it works several. */
  public static String purposeOf(List<Pad> stick, Bindings bindings) {
    List<String> labels = new ArrayList<>();
    for (Hint hint : hints(bindings)) {
      for (Action action : hint.actions()) {
        Pad way = wayOf(action, bindings);
        if (way != null && stick.contains(way) && !labels.contains(hint.label())) {
          labels.add(hint.label());
        }
      }
    }
    return labels.size() == 1 ? labels.get(0) : "";
  }

  /** The actions that get a button. */
  public static List<Action> buttons(Bindings bindings) {
    List<Action> actions = listed(bindings);
    actions.removeIf(action -> !hasButton(action, bindings));
    return actions;
  }

  /** Whether an action's button is small and out of the thumbs' way, as it is on a gamepad. */
  public static boolean isAside(Action action) {
    List<Pad> inputs = action.padInputs();
    return inputs != null
        && !inputs.isEmpty()
        && List.of(Pad.LEFT_BUMPER, Pad.RIGHT_BUMPER, Pad.SELECT, Pad.LEFT_CLICK, Pad.RIGHT_CLICK)
            .contains(inputs.get(0));
  }

  public void push(List<Pad> stick, double x, double y) {
    Pads.spread(x, y, sticks, stick);
  }

  public void hold(Action action, boolean on) {
    held.remove(action);
    if (on) {
      held.add(action);
    }
  }

  public void releaseAll() {
    Arrays.fill(sticks, 0);
    held.clear();
  }

  double level(Action action, Bindings bindings) {
    Pad way = wayOf(action, bindings);
    return held.contains(action) ? 1 : way != null ? sticks[way.ordinal()] : 0;
  }

  static String label(Action action, Bindings bindings) {
    Pad way = wayOf(action, bindings);
    if (way == null) {
      return hasButton(action, bindings) ? "the " + action.name() + " button" : "";
    }
    return Pads.RIGHT_STICK.contains(way) ? "the right stick" : "the left stick";
  }

  /** What is written on some actions' buttons, or the name of their stick. */
  static String names(List<Action> actions, Bindings bindings) {
    List<String> names = new ArrayList<>();
    for (Action action : actions) {
      Pad way = bindings.actions.contains(action) ? wayOf(action, bindings) : null;
      String name = way == null ? action.name() : nameOf(way, actions.size() == 1);
      if (!names.contains(name) && (way != null || buttons(bindings).contains(action))) {
        names.add(name);
      }
    }
    return String.join(" ", names);
  }

  private static String nameOf(Pad way, boolean withArrow) {
    String arrow = way.label().substring(way.label().length() - 2);
    return (Pads.RIGHT_STICK.contains(way) ? "Right stick" : "Stick") + (withArrow ? arrow : "");
  }

  private static List<Hint> hints(Bindings bindings) {
    List<Hint> hints = new ArrayList<>();
    for (Layout layout : bindings.info.listing().layouts()) {
      if (layout.suitsPads()) {
        hints.addAll(layout.hints());
      }
    }
    return hints;
  }

  private static List<Action> listed(Bindings bindings) {
    List<Action> listed = new ArrayList<>();
    hints(bindings).forEach(hint -> listed.addAll(hint.actions()));
    List<Action> inOrder = new ArrayList<>(bindings.actions);
    inOrder.retainAll(listed);
    return inOrder;
  }

  /** The way of a stick that works an action. A second player gets the right stick. */
  private static @Nullable Pad wayOf(Action action, Bindings bindings) {
    if (hasOwnButtons(bindings)) {
      return null;
    }
    for (Pad input : bindings.presetPad(action)) {
      if (Pads.isStick(input)) {
        return action.isSecondPlayer() && Pads.LEFT_STICK.contains(input)
            ? Pads.RIGHT_STICK.get(Pads.LEFT_STICK.indexOf(input))
            : input;
      }
    }
    return null;
  }

  private static boolean hasButton(Action action, Bindings bindings) {
    return hasOwnButtons(bindings)
        || bindings.presetPad(action).isEmpty()
        || !Pads.isWay(bindings.presetPad(action).get(0));
  }
}
