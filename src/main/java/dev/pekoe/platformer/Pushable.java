package dev.pekoe.platformer;

import dev.pekoe.collision.Collider;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.Slide;
import dev.pekoe.collision.Solid;
import dev.pekoe.collision.Space;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Query;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/**
 * Makes a {@link Solid} that walks a crate: a body on the ground pushes it by walking into it, and
 * it pushes the next. It stops when it is let go.
 *
 * @param speed the fastest that it is pushed
 */
public record Pushable(double speed) implements Component {
  /** A crate that is this near is touched. */
  private static final double TOUCH = 0.1;

  /** The preset: 60. */
  public Pushable() {
    this(60);
  }

  static void apply(World world) {
    Query crates = world.query(Pushable.class, Velocity.class, Collider.class);
    if (crates.tables().isEmpty()) {
      return;
    }
    world
        .query(Pushable.class, Velocity.class)
        .forEach((crate, pushable, velocity) -> world.set(crate, new Velocity(0, velocity.dy())));
    world
        .query(Intent.class, Slide.class, Collider.class)
        .with(Velocity.class)
        .forEach(
            (body, intent, sides, box) -> {
              boolean leans = intent.x() < 0 ? sides.blockedLeft() : sides.blockedRight();
              // A crate that outran its pusher would stop and start.
              double speed = world.get(body, Velocity.class).dx() * Math.signum(intent.x());
              if (speed > 0 && leans && sides.blockedDown()) {
                push(world, body, Math.signum(intent.x()), speed);
              }
            });
  }

  private static void push(World world, Entity pusher, double way, double most) {
    Position at = world.get(pusher, Position.class);
    Collider box = world.get(pusher, Collider.class);
    double side = at.x() + way * (box.width() + TOUCH) / 2;
    int mask =
        Ticks.stateOf(world, pusher, CollisionLayers.class, new CollisionLayers(0, -1)).mask();
    Space.of(world)
        .inBox(
            side,
            at.y(),
            TOUCH,
            Math.max(0, box.height() - TOUCH),
            mask,
            crate -> {
              if (isCrate(world, crate)
                  && (world.get(crate, Position.class).x() - side) * way > 0) {
                double speed = Math.min(most, world.get(crate, Pushable.class).speed);
                Velocity was = world.get(crate, Velocity.class);
                if (was.dx() * way < speed) {
                  // Pushes from both sides cancel.
                  world.set(crate, new Velocity(was.dx() * way < 0 ? 0 : way * speed, was.dy()));
                  push(world, crate, way, speed);
                }
              }
            });
  }

  private static boolean isCrate(World world, Entity entity) {
    return world.has(entity, Pushable.class)
        && world.has(entity, Collider.class)
        && world.has(entity, Velocity.class);
  }
}
