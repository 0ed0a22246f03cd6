package dev.pekoe.app.internal.shell.bindings;

import dev.pekoe.app.internal.runtime.sim.Seats;
import dev.pekoe.input.Action;
import dev.pekoe.input.Pad;
import java.util.ArrayList;
import java.util.List;

/**
 * What the keyboard, the gamepads and the touch controls are doing, mixed into each seat's actions.
 */
public final class Devices {
  /** A kind of device. Prompts and hints follow the one that was last used. */
  public enum Kind {
    KEYBOARD,
    GAMEPAD,
    TOUCH
  }

  /** The keys that went down in play, and have not come up. */
  public final List<String> keysDown = new ArrayList<>();

  public final PadState pads = new PadState();
  public final TouchPad touch = new TouchPad();

  private Kind lastUsed;
  private Runnable kindChanged = () -> {};

  public Devices(Kind first) {
    lastUsed = first;
  }

  public void onKindChange(Runnable listener) {
    kindChanged = listener;
  }

  public Kind lastUsed() {
    return lastUsed;
  }

  public void use(Kind kind) {
    if (kind != lastUsed) {
      lastUsed = kind;
      kindChanged.run();
    }
  }

  public void releaseAll() {
    keysDown.clear();
    touch.releaseAll();
  }

  /** How hard a seat's devices push an action that the rules read, from 0 to 1. */
  public double strength(Action read, int seat, Bindings bindings, Seating seating) {
    double strength = 0;
    Action onSecondPad = read;
    for (Action action : bindings.actions) {
      if (action.readAs().equals(read.name())) {
        boolean otherHalf = Seating.isOtherHalf(action);
        onSecondPad = otherHalf ? action : onSecondPad;
        if (seating.seatOf(otherHalf ? 1 : 0) == seat) {
          strength = Math.max(strength, touch.level(action, bindings));
          for (String key : bindings.keys(action)) {
            strength = keysDown.contains(key) ? 1 : strength;
          }
        }
      }
    }
    for (int pad = 0; pad < PadState.MOST; pad++) {
      Action bound = pad == 1 ? onSecondPad : read;
      // With one seat, the second pad works only the actions that ask for it.
      boolean works =
          seating.seats > 1
              ? seating.seatOf(Seating.FIRST_PAD + pad) == seat
              : pad == (bound.isSecondPlayer() ? 1 : 0);
      if (works && pads.isConnected(pad)) {
        for (Pad input : bindings.pad(bound)) {
          strength = Math.max(strength, pads.level(pad, input));
        }
      }
    }
    return strength;
  }

  /** Sets every seat's controls. While a screen covers the game, {@code live} is false. */
  public void drive(
      Seats seats, Bindings bindings, Seating seating, boolean live, boolean autoFire) {
    for (int seat = 0; seat < seats.count(); seat++) {
      for (Action action : bindings.actions) {
        if (!Seating.standsIn(action)) {
          double strength = strength(action, seat, bindings, seating);
          if (action.equals(bindings.layout().pointing())) {
            strength = lastUsed == Kind.KEYBOARD && seat == 0 ? 1 : 0;
          } else if (autoFire && action.isAutoFire()) {
            // Holding the action stops it, since a game may reward a pause.
            strength = strength > 0 ? 0 : 1;
          }
          seats.controls(seat).push(action, live ? strength : 0);
        }
      }
    }
  }
}
