package dev.pekoe.arcade.encore.model;

import dev.pekoe.ecs.Component;
import dev.pekoe.platformer.Moved;

/**
 * The player, who also has the tag {@code Player}, or an echo.
 *
 * @param number 0 for the player, and from 1 for the echoes, oldest first
 * @param condition whether it still plays
 * @param since the world's tick on which that began
 * @param lastMove its last jump, dash or landing
 * @param movedOn the world's tick of that move, or {@link Cue#NEVER}
 */
public record Performer(
    int number, Condition condition, int since, Moved.Kind lastMove, int movedOn)
    implements Component {
  public static final double WIDTH = 8;
  public static final double HEIGHT = 11;

  /** What has become of a performer in this take. */
  public enum Condition {
    ACTING,
    /** Its inputs have run out. It holds its place, even in the air. */
    POSING,
    /** It has no body until the next take. */
    DEAD
  }

  public boolean isLive() {
    return number == 0;
  }

  /** Lower for an earlier take. The player's is the highest. */
  public int order() {
    return isLive() ? Takes.MOST_ECHOES : number - 1;
  }

  public Performer in(Condition next, int tick) {
    return new Performer(number, next, tick, lastMove, movedOn);
  }

  public Performer after(Moved.Kind move, int tick) {
    return new Performer(number, condition, since, move, tick);
  }
}
