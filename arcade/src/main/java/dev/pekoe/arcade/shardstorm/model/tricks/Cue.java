package dev.pekoe.arcade.shardstorm.model.tricks;

import dev.pekoe.ecs.State;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.ui.Numerals;

/**
 * Where the ship aims on a table. A retry keeps it, so that a near miss can be corrected.
 *
 * @param aim in steps of half a degree, clockwise from the right
 * @param turnTicks for how long a turn has been held
 * @param pointer where the pointer was on the last tick
 * @param dragging whether it was down then
 * @param hovers whether it has moved while up, as a mouse does and a finger cannot
 */
public record Cue(int aim, int turnTicks, Position pointer, boolean dragging, boolean hovers)
    implements State {
  public static final int STEPS = 720;
  public static final int UP = 540;

  /** The aim with which a table opens. It solves none. */
  public static final int FIRST = 580;

  /** A turn is one step until it has been held for this long, so a tap is exact. */
  public static final int TAP_TICKS = 12;

  /** Then it gains a step a tick for each such stretch, up to the fastest. */
  private static final int RAMP_TICKS = 10;

  private static final int FASTEST = 6;

  /** The aim that is nearest to a direction. */
  public static int aimOf(double direction) {
    return Maths.floorMod(Maths.round(direction * STEPS / Maths.TAU), STEPS);
  }

  public double heading() {
    return aim * Maths.TAU / STEPS;
  }

  /** How far a turn goes on this tick. A stick that is pushed only part of the way creeps. */
  public int turnSteps(double strength) {
    if (turnTicks < TAP_TICKS) {
      return turnTicks == 0 ? 1 : 0;
    } else if (strength < 0.7) {
      return turnTicks % 5 == 0 ? 1 : 0;
    }
    return Math.min(FASTEST, 1 + (turnTicks - TAP_TICKS) / RAMP_TICKS);
  }

  public Cue aimedAt(int next) {
    return new Cue(next, turnTicks, pointer, dragging, hovers);
  }

  /** As on a compass, such as "92.5°" for a little below the right. */
  public String bearing() {
    return Numerals.oneDecimal(Maths.floorMod(aim - UP, STEPS) * 360.0 / STEPS) + "°";
  }
}
