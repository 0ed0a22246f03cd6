package dev.pekoe.web;

import dev.pekoe.app.Session;
import dev.pekoe.app.internal.Bindings;
import dev.pekoe.app.internal.Pads;
import dev.pekoe.input.Action;
import dev.pekoe.input.Pad;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * A gamepad on the screen, with only the sticks and buttons that the game lists. Each part follows
 * its own finger.
 */
final class TouchControls {
  private final HTMLElement element;
  private final Shell shell;
  private final Devices devices;
  private final double[] sticks = new double[Pad.values().length];
  private final List<Action> held = new ArrayList<>();

  TouchControls(HTMLElement parent, Shell shell, Devices devices) {
    element = Dom.add(parent, "section", "#touch");
    element.setAttribute("aria-label", "Touch controls");
    element.addEventListener("contextmenu", Event::preventDefault);
    this.shell = shell;
    this.devices = devices;
  }

  /** With null, shows nothing. */
  void show(@Nullable Bindings bindings) {
    releaseAll();
    Dom.clear(element);
    element.setHidden(bindings == null);
    if (bindings == null) {
      return;
    }
    HTMLElement pause = Dom.button(element, "II", shell::togglePause);
    pause.setClassName("pause");
    pause.setAttribute("aria-label", "Pause");
    HTMLElement buttons = Dom.add(element, "div", "buttons");
    List<List<Pad>> shown = new ArrayList<>();
    for (Action action : listed(bindings)) {
      Pad way = wayOf(action, bindings);
      List<Pad> stick =
          way != null && Pads.RIGHT_STICK.contains(way) ? Pads.RIGHT_STICK : Pads.LEFT_STICK;
      if (way != null && !shown.contains(stick)) {
        shown.add(stick);
        addStick(stick);
      } else if (hasButton(action, bindings)) {
        addButton(buttons, action);
      }
    }
    element.setClassName(shown.contains(Pads.RIGHT_STICK) ? "two" : "");
  }

  void releaseAll() {
    Arrays.fill(sticks, 0);
    held.clear();
  }

  double level(Action action, Bindings bindings) {
    Pad way = wayOf(action, bindings);
    return way != null ? sticks[way.ordinal()] : held.contains(action) ? 1 : 0;
  }

  static String label(Action action, Bindings bindings) {
    Pad way = wayOf(action, bindings);
    if (way == null) {
      return hasButton(action, bindings) ? "the " + action.name() + " button" : "";
    }
    return Pads.RIGHT_STICK.contains(way) ? "the right stick" : "the left stick";
  }

  private static List<Action> listed(Bindings bindings) {
    List<Action> listed = new ArrayList<>();
    bindings
        .info
        .layouts()
        .forEach(layout -> layout.hints().forEach(hint -> listed.addAll(hint.actions())));
    List<Action> inOrder = new ArrayList<>(bindings.actions);
    inOrder.retainAll(listed);
    return inOrder;
  }

  /** The way of a stick that works an action. A second player gets the right stick. */
  private static @Nullable Pad wayOf(Action action, Bindings bindings) {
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
    return bindings.presetPad(action).isEmpty() || !Pads.isWay(bindings.presetPad(action).get(0));
  }

  private void addStick(List<Pad> ways) {
    HTMLElement stick =
        Dom.add(element, "div", ways.equals(Pads.RIGHT_STICK) ? "stick right" : "stick left");
    HTMLElement knob = Dom.add(stick, "div", "");
    follow(
        stick,
        event -> {
          // Full strength comes at two thirds of the way to the rim, which is a thumb's easy reach.
          double x = event == null ? 0 : 3 * (Dom.shareAcross(event, stick) - 0.5);
          double y = event == null ? 0 : 3 * (Dom.shareDown(event, stick) - 0.5);
          double percent = 70 / Math.max(1, Maths.length(x, y));
          knob.getStyle()
              .setProperty(
                  "translate", Maths.round(x * percent) + "% " + Maths.round(y * percent) + "%");
          Gamepads.spread(x, y, sticks, ways);
        });
  }

  private void addButton(HTMLElement parent, Action action) {
    follow(
        Dom.add(parent, "button", "", action.name()),
        event -> {
          held.remove(action);
          if (event != null) {
            held.add(action);
          }
        });
  }

  /** Tells where the finger on a part is, even once it has slid off, and null when it lifts. */
  private void follow(HTMLElement part, Consumer<@Nullable MouseEvent> finger) {
    for (String type : List.of("pointerdown", "pointermove", "pointerup", "pointercancel")) {
      part.addEventListener(
          type,
          (MouseEvent event) -> {
            Session session = shell.playerSession();
            if (type.equals("pointerdown") && session != null) {
              session.controls().pressAnyKey();
            }
            finger.accept(event.getButtons() == 0 || type.equals("pointercancel") ? null : event);
            devices.update();
          });
    }
  }
}
