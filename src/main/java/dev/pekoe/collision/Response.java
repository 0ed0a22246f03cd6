package dev.pekoe.collision;

import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;

/**
 * Systems that move entities in answer to collisions. A game adds those that it wants, in this
 * order, straight after {@link Collisions#detect}: they take an entity's path this tick to be the
 * last step of its velocity.
 */
public final class Response {
  private static final Slide UNBLOCKED = new Slide();

  private Response() {}

  /**
   * Stops {@link Slide} entities at {@link Solid} ones, and keeps their motion along the surface.
   */
  public static void slide(World world) {
    Bodies bodies = world.service(Bodies.class);
    Traveller traveller = bodies.traveller;
    bodies.loadSolids(world);
    for (Table table : world.query(Position.class, Velocity.class, Slide.class).tables()) {
      PositionColumns position = PositionColumns.of(table);
      VelocityColumns velocity = VelocityColumns.of(table);
      SlideColumns slide = SlideColumns.of(table);
      for (int row = 0; row < table.size(); row++) {
        slide.set(row, UNBLOCKED);
        if (bodies.isIndexed(table, row)) {
          traveller.x = position.x[row];
          traveller.y = position.y[row];
          traveller.dx = velocity.dx[row];
          traveller.dy = velocity.dy[row];
          traveller.travel(
              table.index(row), traveller.dx * world.dt(), traveller.dy * world.dt(), 0);
          traveller.noteBlockedSides(slide, row);
          traveller.store(position, velocity, row);
        }
      }
    }
  }

  /** Bounces {@link Bounce} entities off each other, by mass, and off {@link Solid} ones. */
  public static void bounce(World world) {
    Bouncing.run(world);
  }

  /** Keeps {@link Confined} entities within the world's {@link Bounds}. It needs no detection. */
  public static void confine(World world) {
    Confinement.run(world);
  }
}
