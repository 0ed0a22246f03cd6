package dev.pekoe.app.internal.shell.flow;

import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The part of {@link CardGuard} for the mouse and for fingers. A press is judged as it goes down.
 *
 * <p>Presses on the picture share one rhythm, since a player aims them anywhere. A thumb on a touch
 * control stays there, so each such spot has its own, and a tap elsewhere need not wait for it.
 */
public final class ClickGuard {
  /** What a press has come down on. */
  public enum Target {
    PICTURE,
    TOUCH_CONTROLS,
    CARD,
    OTHER
  }

  /** In CSS pixels, as are all places here. */
  private static final double THUMB_REACH = 64;

  private static final double DOUBLE_CLICK_SLOP = 16;
  private static final double DOUBLE_TAP_SLOP = 40;
  private static final int NO_CARD = -1;

  private record Spot(double x, double y, Rhythm rhythm) {}

  private final CardGuard guard;
  private final Host host;
  private final Rhythm onPicture = new Rhythm();
  private final List<Spot> spots = new ArrayList<>();

  /** The pointers that went down in play, and have not come up. */
  private final List<Integer> held = new ArrayList<>();

  private double releasedAtMs = Double.NEGATIVE_INFINITY;

  /** The card that the latest press may answer. */
  private int pressedCard = NO_CARD;

  ClickGuard(CardGuard guard, Host host) {
    this.guard = guard;
    this.host = host;
  }

  /** The main button or a finger has gone down. Returns whether it may answer the card. */
  public boolean down(int pointer, boolean byTouch, double x, double y, Target target) {
    double nowMs = host.nowMs();
    spots.removeIf(spot -> spot.rhythm().sinceLast(nowMs) >= Rhythm.LONGEST_REST_MS);
    held.remove(Integer.valueOf(pointer));
    boolean doubled = guard.isDouble("click", x, y, byTouch ? DOUBLE_TAP_SLOP : DOUBLE_CLICK_SLOP);
    if (target == Target.PICTURE || target == Target.TOUCH_CONTROLS) {
      held.add(pointer);
      (target == Target.PICTURE ? onPicture : rhythmAt(x, y)).notePlayed(nowMs);
    }
    Rhythm play = target == Target.CARD ? continuedBy(byTouch, x, y) : null;
    if (play != null) {
      play.noteIgnored(nowMs);
    }
    boolean answers = target == Target.CARD && play == null && !doubled;
    pressedCard = answers ? guard.cardNumber() : NO_CARD;
    return answers;
  }

  public void up(int pointer) {
    if (held.remove(Integer.valueOf(pointer))) {
      releasedAtMs = host.nowMs();
    }
  }

  /** Whether the click that ends the latest press counts. It must have begun on this very card. */
  public boolean counts() {
    return pressedCard == guard.cardNumber();
  }

  /** Whether a press could still be taken for play. The card shows it, so that none is wasted. */
  public boolean isWaiting() {
    boolean waiting = isTooSoon() || guard.goesOn(onPicture);
    for (Spot spot : spots) {
      waiting |= guard.goesOn(spot.rhythm());
    }
    return waiting;
  }

  /** The play that a press on a card goes on with, if any. */
  private @Nullable Rhythm continuedBy(boolean byTouch, double x, double y) {
    Rhythm own = byTouch ? rhythmAt(x, y) : onPicture;
    if (guard.goesOn(onPicture)) {
      return onPicture;
    }
    return guard.goesOn(own) || isTooSoon() ? own : null;
  }

  private boolean isTooSoon() {
    return guard.isUnseen()
        && (!held.isEmpty() || host.nowMs() - releasedAtMs < CardGuard.IN_USE_MS);
  }

  /** A spot follows its thumb, which drifts once the controls are covered. */
  private Rhythm rhythmAt(double x, double y) {
    Spot nearest = new Spot(x, y, new Rhythm());
    double least = THUMB_REACH;
    for (Spot spot : spots) {
      double distance = Maths.length(x - spot.x(), y - spot.y());
      if (distance <= least) {
        least = distance;
        nearest = spot;
      }
    }
    spots.remove(nearest);
    spots.add(new Spot(x, y, nearest.rhythm()));
    return nearest.rhythm();
  }
}
