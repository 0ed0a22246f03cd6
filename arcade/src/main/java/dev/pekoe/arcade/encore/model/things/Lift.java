package dev.pekoe.arcade.encore.model.things;

import dev.pekoe.ecs.Component;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;

/**
 * A ledge that travels in a straight line. With a channel it goes out while that has power, and
 * back while it has none. Without one it goes to and fro.
 *
 * @param from where it starts
 * @param to its far end
 * @param ticks how long it takes one way
 * @param channel what drives it, or {@link #FREE}
 * @param progress how many ticks it is along the way
 */
public record Lift(Position from, Position to, int ticks, int channel, int progress)
    implements Component {
  public static final int FREE = -1;

  /** For how many ticks a free one waits at each end. */
  public static final int PAUSE = 45;

  public Lift at(int next) {
    return new Lift(from, to, ticks, channel, next);
  }

  public Position place() {
    double share = (double) progress / ticks;
    return new Position(Maths.lerp(from.x(), to.x(), share), Maths.lerp(from.y(), to.y(), share));
  }
}
