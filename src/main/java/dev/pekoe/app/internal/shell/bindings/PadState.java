package dev.pekoe.app.internal.shell.bindings;

import dev.pekoe.input.Pad;
import dev.pekoe.input.internal.InputFrame;
import java.util.ArrayList;
import java.util.List;

/** What up to four gamepads are doing. Each keeps its number until it is unplugged. */
public final class PadState {
  public static final int MOST = InputFrame.MAX_SEATS;

  /** One connected pad with the standard mapping, as the browser reports it. */
  public record Reading(int index, double[] buttons, double[] axes) {}

  /** Is told of presses, for the menus. */
  public interface Listener {
    /** Returns whether a screen used the press, so that the game must not get it. */
    boolean pressed(Pad input, boolean repeat);

    void unplugged();
  }

  private static final double TRIGGER_DEAD_ZONE = 0.1;

  /** Past this, an input counts as a press in a menu. */
  private static final double PRESSED = 0.5;

  private static final double FIRST_REPEAT_MS = 400;
  private static final double REPEAT_MS = 130;

  private final Pad[] inputs = Pad.values();
  private final int[] indexes = {-1, -1, -1, -1};
  private final double[][] levels = new double[MOST][inputs.length];

  /** Buttons that worked a screen. The game does not get them until they have been let go. */
  private final boolean[][] spent = new boolean[MOST][inputs.length];

  private double repeatAtMs;

  public boolean isConnected(int pad) {
    return indexes[pad] >= 0;
  }

  double level(int pad, Pad input) {
    return spent[pad][input.ordinal()] ? 0 : levels[pad][input.ordinal()];
  }

  /** Call it once a frame. */
  public void poll(List<Reading> readings, double nowMs, Listener listener) {
    List<Reading> unplaced = new ArrayList<>(readings);
    for (int pad = 0; pad < MOST; pad++) {
      int index = indexes[pad];
      if (!unplaced.removeIf(reading -> reading.index() == index) && index >= 0) {
        indexes[pad] = -1;
        levels[pad] = new double[inputs.length];
        listener.unplugged();
      }
    }
    for (int pad = 0; pad < MOST; pad++) {
      if (indexes[pad] < 0 && !unplaced.isEmpty()) {
        indexes[pad] = unplaced.remove(0).index();
      }
      for (Reading reading : readings) {
        if (reading.index() == indexes[pad]) {
          read(reading, pad, nowMs, listener);
        }
      }
    }
  }

  private void read(Reading reading, int pad, double nowMs, Listener listener) {
    double[] before = levels[pad];
    double[] now = new double[inputs.length];
    for (int button = 0;
        button < reading.buttons().length && !Pads.isStick(inputs[button]);
        button++) {
      now[button] = reading.buttons()[button] > TRIGGER_DEAD_ZONE ? reading.buttons()[button] : 0;
    }
    Pads.spread(reading.axes()[0], reading.axes()[1], now, Pads.LEFT_STICK);
    Pads.spread(reading.axes()[2], reading.axes()[3], now, Pads.RIGHT_STICK);
    levels[pad] = now;
    for (Pad input : inputs) {
      int at = input.ordinal();
      spent[pad][at] &= now[at] > 0;
      boolean repeat = before[at] > PRESSED;
      if (now[at] > PRESSED && (!repeat || (Pads.isWay(input) && nowMs > repeatAtMs))) {
        repeatAtMs = nowMs + (repeat ? REPEAT_MS : FIRST_REPEAT_MS);
        // Spent meanwhile, since closing a screen hands the pad to the game at once.
        spent[pad][at] = !Pads.isWay(input);
        spent[pad][at] &= listener.pressed(input, repeat);
      }
    }
  }
}
