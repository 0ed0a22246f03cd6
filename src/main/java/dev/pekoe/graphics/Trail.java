package dev.pekoe.graphics;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.internal.Arguments;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import java.util.ArrayList;
import java.util.List;

/**
 * A ribbon behind a moving entity, which narrows and fades. Add {@link #run} after the systems that
 * move things, and call {@link #draw} before you draw the sprites.
 *
 * @param seconds how far back it reaches, up to {@link #LONGEST_SECONDS}
 * @param width its width at the entity, in world units
 * @param color its colour, as {@code 0xRRGGBB}
 * @param points the entity's position on each tick, newest first
 */
public record Trail(double seconds, double width, int color, List<Position> points)
    implements Component {
  /** The longest that a trail may last. */
  public static final int LONGEST_SECONDS = 30;

  /** A step that is this many units more than twice the last is a jump, which leaves no trail. */
  private static final double JUMP_ALLOWANCE = 64;

  /** Throws unless the time and the width are in range. */
  public Trail {
    Arguments.size("A Trail", "width", width);
    if (!(seconds >= 0 && seconds <= LONGEST_SECONDS)) {
      throw new IllegalArgumentException(
          "A Trail lasts from 0 to " + LONGEST_SECONDS + " seconds, but was given " + seconds);
    }
  }

  /** A trail that starts where the entity is. */
  public Trail(double seconds, double width, int color) {
    this(seconds, width, color, List.of());
  }

  /** The system that notes where each entity with a trail is. */
  public static void run(World world) {
    for (Table table : world.query(Position.class, Trail.class).tables()) {
      PositionColumns places = PositionColumns.of(table);
      TrailColumns trails = TrailColumns.of(table);
      for (int row = 0; row < table.size(); row++) {
        trails.set(row, trails.get(row).reaching(places.get(row), world.dt()));
      }
    }
  }

  /** Draws every trail, at the present opacity and blend. */
  public static void draw(World world, Graphics graphics) {
    new TrailRenderer(graphics).draw(world);
  }

  private Trail reaching(Position place, double dt) {
    boolean jumped =
        points.size() > 1
            && distance(place, points.get(0))
                > JUMP_ALLOWANCE + 2 * distance(points.get(0), points.get(1));
    // Two more than its length, since a frame falls between ticks.
    int kept = jumped ? 0 : Math.min(points.size(), Maths.floor(seconds / dt) + 2);
    List<Position> next = new ArrayList<>(kept + 1);
    next.add(place);
    for (int i = 0; i < kept; i++) {
      next.add(points.get(i));
    }
    return new Trail(seconds, width, color, next);
  }

  private static double distance(Position one, Position other) {
    double dx = one.x() - other.x();
    double dy = one.y() - other.y();
    return Math.sqrt(dx * dx + dy * dy);
  }
}
