package dev.pekoe.app.internal.shell.bindings;

import dev.pekoe.app.GameInfo;
import dev.pekoe.app.internal.shell.saves.Saves;
import dev.pekoe.input.Action;
import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.math.Maths;
import dev.pekoe.ui.Numerals;

/** Which seat each device plays: the two halves of the keyboard, and then the four gamepads. */
public final class Seating {
  public static final int FIRST_PAD = 2;
  public static final int DEVICES = FIRST_PAD + PadState.MOST;

  public final int seats;

  /** Whether the game has keys for a second half of the keyboard. */
  public final boolean split;

  private final Saves saves;
  private final String name;
  private final int[] seatOf = new int[DEVICES];

  public Seating(GameInfo info, int seats, Saves saves) {
    this.seats = seats;
    this.saves = saves;
    name = info.id() + "/seats/" + seats;
    boolean anyOtherHalf = false;
    for (Action action : info.actions()) {
      anyOtherHalf |= isOtherHalf(action);
    }
    split = anyOtherHalf;
    reload();
  }

  /** Reads it again. Every change starts with this, so that it keeps another tab's. */
  public void reload() {
    String saved = seats > 1 ? saves.read(name, Seating::check) : null;
    for (int device = 0; device < DEVICES; device++) {
      seatOf[device] =
          Maths.remainder(saved != null ? saved.charAt(device) - '0' : preset(device), seats);
    }
  }

  static boolean isOtherHalf(Action action) {
    return action.isSecondPlayer() && standsIn(action);
  }

  /** Whether the rules read another action for this one. */
  static boolean standsIn(Action action) {
    return !action.readAs().equals(action.name());
  }

  /** Gamepads go first to the seats that have no keys. */
  private int preset(int device) {
    int withKeys = split ? 2 : 1;
    return device < FIRST_PAD ? device : device - FIRST_PAD + (seats > withKeys ? withKeys : 0);
  }

  public int seatOf(int device) {
    return seatOf[device];
  }

  /** Gives a device to the next seat. */
  public void pass(int device) {
    reload();
    seatOf[device] = Maths.remainder(seatOf[device] + 1, seats);
    StringBuilder text = new StringBuilder();
    for (int seat : seatOf) {
      text.append(seat);
    }
    saves.write(name, text.toString(), Seating::check);
  }

  /** Returns a stored seating, or throws if it is damaged. */
  public static String check(String text) {
    if (text.length() != DEVICES) {
      throw new IllegalArgumentException("not a seating");
    }
    for (int device = 0; device < DEVICES; device++) {
      Numerals.parse("seat", text.substring(device, device + 1), 0, InputFrame.MAX_SEATS - 1);
    }
    return text;
  }
}
