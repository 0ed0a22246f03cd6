package dev.pekoe.web;

import dev.pekoe.app.Session;
import dev.pekoe.app.internal.Pads;
import dev.pekoe.input.Pad;
import dev.pekoe.math.Maths;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;

/**
 * Polls up to two gamepads with the standard mapping. Each keeps its player until it is unplugged.
 */
final class Gamepads {
  private static final int PLAYERS = 2;
  private static final double STICK_DEAD_ZONE = 0.2;
  private static final double TRIGGER_DEAD_ZONE = 0.1;

  /** Past this, an input counts as a press in a menu. */
  private static final double PRESSED = 0.5;

  private static final double FIRST_REPEAT_MS = 400;
  private static final double REPEAT_MS = 130;

  private final Shell shell;
  private final Devices devices;
  private final Pad[] inputs = Pad.values();
  private final int[] indexes = {-1, -1};
  private final double[][] levels = new double[PLAYERS][inputs.length];

  /** Buttons that worked a screen. The game does not get them until they have been let go. */
  private final boolean[][] spent = new boolean[PLAYERS][inputs.length];

  private double repeatAtMs;

  Gamepads(Shell shell, Devices devices) {
    this.shell = shell;
    this.devices = devices;
  }

  double level(int player, Pad input) {
    return spent[player][input.ordinal()] ? 0 : levels[player][input.ordinal()];
  }

  /**
   * Fills the levels of a stick's four ways. The dead zone is round, and the levels rise from its
   * edge.
   */
  static void spread(double x, double y, double[] levels, List<Pad> stick) {
    double length = Maths.length(x, y);
    double scale =
        length > STICK_DEAD_ZONE
            ? Math.min(1, (length - STICK_DEAD_ZONE) / (0.95 - STICK_DEAD_ZONE)) / length
            : 0;
    double[] pushes = {-y, y, -x, x};
    for (int way = 0; way < pushes.length; way++) {
      levels[stick.get(way).ordinal()] = Math.max(0, pushes[way] * scale);
    }
  }

  void poll(double nowMs) {
    JSArray<JSObject> pads = list();
    for (int player = 0; player < PLAYERS; player++) {
      if (indexes[player] >= 0 && !isUsable(pads, indexes[player])) {
        indexes[player] = -1;
        levels[player] = new double[inputs.length];
        shell.interrupt();
      }
      for (int index = 0; indexes[player] < 0 && index < pads.getLength(); index++) {
        if (index != indexes[1 - player] && isUsable(pads, index)) {
          indexes[player] = index;
        }
      }
      if (indexes[player] >= 0) {
        read(pads.get(indexes[player]), player, nowMs);
      }
    }
  }

  private void read(JSObject pad, int player, double nowMs) {
    double[] before = levels[player];
    double[] now = new double[inputs.length];
    for (int button = 0; !Pads.isStick(inputs[button]); button++) {
      double value = button(pad, button);
      now[button] = value > TRIGGER_DEAD_ZONE ? value : 0;
    }
    spread(axis(pad, 0), axis(pad, 1), now, Pads.LEFT_STICK);
    spread(axis(pad, 2), axis(pad, 3), now, Pads.RIGHT_STICK);
    levels[player] = now;
    for (Pad input : inputs) {
      spent[player][input.ordinal()] &= now[input.ordinal()] > 0;
      boolean repeat = before[input.ordinal()] > PRESSED;
      boolean repeats = Pads.isWay(input) && nowMs > repeatAtMs;
      if (now[input.ordinal()] > PRESSED && (!repeat || repeats)) {
        repeatAtMs = nowMs + (repeat ? REPEAT_MS : FIRST_REPEAT_MS);
        spent[player][input.ordinal()] |=
            !repeat && !Pads.isWay(input) && shell.playerSession() == null;
        press(input, repeat);
      }
    }
  }

  private void press(Pad input, boolean repeat) {
    devices.use(Devices.Kind.GAMEPAD);
    shell.speakers.wake();
    Session session = shell.playerSession();
    if (shell.screens.handlePad(input, repeat) || repeat) {
      return;
    }
    if (input == Pad.START) {
      shell.togglePause();
    } else if (session != null) {
      session.controls().pressAnyKey();
    }
  }

  /** A frame without the gamepad permission throws. */
  @JSBody(script = "try { return Array.from(navigator.getGamepads()); } catch (e) { return []; }")
  private static native JSArray<JSObject> list();

  @JSBody(
      params = {"pads", "index"},
      script =
          "return !!pads[index] && pads[index].connected && pads[index].mapping === 'standard';")
  private static native boolean isUsable(JSArray<JSObject> pads, int index);

  @JSBody(
      params = {"pad", "index"},
      script = "var b = pad.buttons[index]; return b ? b.value || +b.pressed : 0;")
  private static native double button(JSObject pad, int index);

  @JSBody(
      params = {"pad", "index"},
      script = "return pad.axes[index] || 0;")
  private static native double axis(JSObject pad, int index);
}
