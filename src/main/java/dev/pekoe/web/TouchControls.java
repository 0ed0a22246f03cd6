package dev.pekoe.web;

import dev.pekoe.app.Session;
import dev.pekoe.app.internal.Bindings;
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
    List<Pad> shown = new ArrayList<>();
    for (Action action : listed(bindings)) {
      Pad way = wayOf(action, bindings);
      Pad stick = way != null && way.ordinal() >= Pad.AIM_UP.ordinal() ? Pad.AIM_UP : Pad.STICK_UP;
      if (way != null && !shown.contains(stick)) {
        shown.add(stick);
        addStick(stick);
      } else if (hasButton(action, bindings)) {
        addButton(buttons, action);
      }
    }
    element.setClassName(shown.contains(Pad.AIM_UP) ? "two" : "");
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
    return way.ordinal() >= Pad.AIM_UP.ordinal() ? "the right stick" : "the left stick";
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
      if (input.ordinal() >= Pad.STICK_UP.ordinal()) {
        return action.isSecondPlayer() && input.ordinal() < Pad.AIM_UP.ordinal()
            ? Pad.values()[input.ordinal() + 4]
            : input;
      }
    }
    return null;
  }

  private static boolean hasButton(Action action, Bindings bindings) {
    return bindings.presetPad(action).isEmpty()
        || bindings.presetPad(action).get(0).ordinal() < Pad.DPAD_UP.ordinal();
  }

  private void addStick(Pad up) {
    HTMLElement stick = Dom.add(element, "div", up == Pad.AIM_UP ? "stick right" : "stick left");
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
          Gamepads.spread(x, y, sticks, up);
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
