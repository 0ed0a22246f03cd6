package dev.pekoe.app.internal.shell.flow;

import dev.pekoe.app.internal.shell.bindings.Devices;
import dev.pekoe.input.Pad;
import dev.pekoe.math.Maths;
import dev.pekoe.ui.Dialog;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Keeps a press that was meant for something else from answering a card.
 *
 * <p>Every press answers at once, unless it goes on with what the player was doing before the card
 * came: it is still held, it keeps up a {@link Rhythm} of play, or it is the second half of a
 * double press. Keys and gamepads have inputs to spare, so on a card that opened by itself those of
 * the game never answer, and the card names one that does. {@link ClickGuard} applies the rules to
 * the mouse and to fingers.
 */
public final class CardGuard {
  /** Nobody sees a card and aims at it sooner than this. */
  static final double REACTION_MS = 400;

  /** The usual limit of a double click. */
  static final double DOUBLE_MS = 500;

  /** An input that was played with this lately may be pressed again at any moment. */
  static final double IN_USE_MS = 2500;

  private static final List<Pad> PAD_CHOOSERS = List.of(Pad.A, Pad.X, Pad.Y, Pad.START);

  /** What makes a card another one. Being built anew, or showing other facts, does not. */
  private record Card(int cover, int depth, Screen.Kind kind, List<Dialog.Choice> choices) {}

  private record Press(String input, double x, double y, double atMs, int card, boolean doubled) {}

  public final ClickGuard clicks;

  private final Flow flow;
  private final Host host;
  private final Map<String, Rhythm> rhythms = new HashMap<>();

  private Card card = new Card(0, 0, Screen.Kind.FRONT, List.of());
  private int cardNumber;
  private Press last = new Press("", 0, 0, 0, 0, false);
  private double openedAtMs;
  private boolean lifted;

  /** Whether the focus is where a direction took it, as steering does. */
  private boolean steered;

  public CardGuard(Flow flow, Host host) {
    this.flow = flow;
    this.host = host;
    clicks = new ClickGuard(this, host);
    flow.screens.onChange(this::noteScreen);
  }

  private void noteScreen() {
    ScreenStack screens = flow.screens;
    Dialog dialog = flow.dialog();
    Card next =
        new Card(
            screens.covers(),
            screens.depth(),
            screens.top().kind(),
            dialog == null ? List.of() : dialog.choices());
    if (next.cover() != card.cover() || next.depth() > card.depth()) {
      openedAtMs = host.nowMs();
      lifted = false;
      steered = false;
    }
    cardNumber += next.equals(card) ? 0 : 1;
    card = next;
  }

  /** Rises with each card. */
  int cardNumber() {
    return cardNumber;
  }

  /** Whether the card has opened by itself in the middle of play. */
  public boolean isOn() {
    Play play = flow.play();
    return play != null
        && !lifted
        && switch (flow.screens.top().kind()) {
          case DIALOG, END, ERROR, ONLINE -> true;
          case REPLACE -> play.session.world().tick() > 0;
          default -> false;
        };
  }

  /** Whether such a card is too new for a player who was busy to have seen it. */
  boolean isUnseen() {
    return isOn() && host.nowMs() - openedAtMs < REACTION_MS;
  }

  /** A player who opened a card has stopped to do so, and only mashing is still play. */
  boolean goesOn(Rhythm rhythm) {
    return isOn() ? rhythm.goesOn(host.nowMs()) : rhythm.isMashed(host.nowMs());
  }

  /** Tab is never the game's, so after it every key works as in any menu. */
  public void lift() {
    lifted = true;
    steered = false;
    rhythms.clear();
    isDouble("Tab");
  }

  /** Notes a press. Returns whether it only repeats the one before, which was for another card. */
  boolean isDouble(String input) {
    return isDouble(input, 0, 0, 0);
  }

  /** The same for a press at a place, from which its second half strays by at most {@code slop}. */
  boolean isDouble(String input, double x, double y, double slop) {
    boolean doubled =
        input.equals(last.input())
            && host.nowMs() - last.atMs() < DOUBLE_MS
            && Maths.length(x - last.x(), y - last.y()) <= slop
            && (last.card() != cardNumber || last.doubled());
    last = new Press(input, x, y, host.nowMs(), cardNumber, doubled);
    return doubled;
  }

  void notePlayed(String input) {
    rhythmOf(input).notePlayed(host.nowMs());
  }

  /** Whether a key or a gamepad's input that is pressed on a card is play that has gone on. */
  boolean isPlay(String input) {
    double nowMs = host.nowMs();
    Rhythm rhythm = rhythmOf(input);
    boolean play =
        goesOn(rhythm)
            || (isOn() && isBound(input))
            || (isUnseen() && rhythm.sinceLast(nowMs) < IN_USE_MS);
    if (play) {
      rhythm.noteIgnored(nowMs);
    }
    return play;
  }

  /** Whether an input works an action, and has been played with lately. */
  boolean isInUse(String input) {
    return isBound(input) && rhythmOf(input).sinceLast(host.nowMs()) < IN_USE_MS;
  }

  private Rhythm rhythmOf(String input) {
    return rhythms.computeIfAbsent(input, unused -> new Rhythm());
  }

  void noteSteered() {
    steered = true;
  }

  /** A name field that the focus was steered onto takes no letter until it is chosen. */
  public boolean allowsTyping() {
    return !steered;
  }

  /** The name field has been clicked or chosen. */
  public void allowTyping() {
    steered = false;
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
