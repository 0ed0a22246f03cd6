package dev.pekoe.app.internal.flow;

import dev.pekoe.app.internal.bindings.Devices;
import dev.pekoe.input.Pad;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Keeps play from answering a card that has opened by itself.
 *
 * <p>No length of wait is safe from every rhythm, so an input that the game uses never answers one.
 * Others answer at once, and the card says which. Tab is never the game's, and lifts the guard.
 * Only what cannot be told from play in any other way waits for a rest: typing, and mashing a key
 * to skip something.
 */
public final class CardGuard {
  /** What becomes of a click or a touch on a guarded card. */
  public enum Click {
    COUNTS,
    IGNORED,
    /** It counts only once it is confirmed somewhere else. */
    NEEDS_CONFIRMING
  }

  private static final double REST_MS = 1200;
  private static final double TOUCH_REST_MS = 600;

  /** A game that was clicked in this shortly before the card is played by clicking. */
  private static final double CLICKING_MS = 5000;

  private static final List<Pad> PAD_CHOOSERS = List.of(Pad.A, Pad.X, Pad.Y, Pad.START);

  private final Flow flow;
  private final Host host;

  /** When each input was last pressed as part of play. */
  private final Map<String, Double> playedAtMs = new HashMap<>();

  private double lastKeyMs = Double.NEGATIVE_INFINITY;
  private double lastPadMs = Double.NEGATIVE_INFINITY;
  private double lastClickMs = Double.NEGATIVE_INFINITY;
  private double lastTouchMs;
  private double openedAtMs;
  private int cover;
  private boolean lifted;
  private boolean typing;

  public CardGuard(Flow flow, Host host) {
    this.flow = flow;
    this.host = host;
    flow.screens.onChange(this::noteScreen);
  }

  private void noteScreen() {
    if (cover != flow.screens.covers()) {
      cover = flow.screens.covers();
      openedAtMs = host.nowMs();
      lastTouchMs = openedAtMs;
      lifted = false;
      typing = false;
    }
  }

  public boolean isOn() {
    Play play = flow.play();
    return play != null
        && !lifted
        && switch (flow.screens.top().kind()) {
          case DIALOG, END, ERROR -> true;
          case REPLACE -> play.session.world().tick() > 0;
          default -> false;
        };
  }

  public void lift() {
    lifted = true;
  }

  void notePlayed(String input, boolean fromPad) {
    playedAtMs.put(input, host.nowMs());
    lastPadMs = fromPad ? host.nowMs() : lastPadMs;
    lastKeyMs = fromPad ? lastKeyMs : host.nowMs();
  }

  void noteClick() {
    lastClickMs = host.nowMs();
  }

  /** Whether a press on the card is play that has gone on. */
  boolean isPlay(String input, boolean fromPad) {
    if (!isOn()) {
      return false;
    }
    Double last = playedAtMs.get(input);
    boolean play = isBound(input) || (last != null && host.nowMs() - last < REST_MS);
    // A name starts with any other key, or after a rest. Space never starts one.
    typing |=
        !input.equals("Space")
            && (!play || host.nowMs() - (fromPad ? lastPadMs : lastKeyMs) >= REST_MS);
    if (play) {
      notePlayed(input, fromPad);
    }
    return play;
  }

  /** Call {@link #isPlay} for the press first. */
  boolean allowsTyping() {
    return typing || !isOn();
  }

  /** A click in the name field says that typing is meant. */
  public void allowTyping() {
    typing = true;
  }

  /** The button that chooses on a gamepad. */
  Pad padChooser() {
    for (Pad input : PAD_CHOOSERS) {
      if (!isOn() || !isBound(input.name())) {
        return input;
      }
    }
    return Pad.START;
  }

  /** {@code onControls} is whether a touch is where the touch controls were. */
  public Click click(boolean byTouch, boolean onControls) {
    Play play = flow.play();
    if (play == null || !isOn()) {
      return Click.COUNTS;
    } else if (byTouch && (onControls || host.nowMs() - lastTouchMs < TOUCH_REST_MS)) {
      lastTouchMs = host.nowMs();
      return Click.IGNORED;
    }
    boolean playedByClicking =
        (play.simulation.inputs.wasPointerRead() || isBound("MouseLeft"))
            && openedAtMs - lastClickMs < CLICKING_MS;
    return playedByClicking ? Click.NEEDS_CONFIRMING : Click.COUNTS;
  }

  /** Says how to choose on a device, or nothing if that is plain. */
  public String hint(Devices.Kind device) {
    if (!isOn() || device == Devices.Kind.TOUCH) {
      return "";
    }
    String keys = !isBound("Enter") ? "Enter" : !isBound("Space") ? "Space" : "Tab, then Enter,";
    return (device == Devices.Kind.GAMEPAD ? padChooser().label() : keys) + " chooses.";
  }

  private boolean isBound(String input) {
    Play play = flow.play();
    return play != null && play.bindings.isBound(input);
  }
}
