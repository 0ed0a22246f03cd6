package dev.pekoe.arcade.balls;

import dev.pekoe.arcade.balls.Sandbox.Touching;
import dev.pekoe.collision.Bounce;
import dev.pekoe.collision.Bounds;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.Confined;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Command;
import dev.pekoe.input.InputState;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;

/** Adds and replaces balls. */
final class Population {
  private Population() {}

  /** Asks for a number of new balls in place of the old. */
  record Restart(int count) {}

  /** A system of its own, so that the old balls' indexes are free again for the new ones. */
  static void clear(World world) {
    InputState input = InputState.of(world);
    int count = world.entityCount();
    int wanted = -1;
    if (input.pressed(Sandbox.MORE) && count < Sandbox.MOST_BALLS) {
      wanted = Math.min(Sandbox.MOST_BALLS, Math.max(1, count * 10));
    } else if (input.pressed(Sandbox.FEWER)) {
      wanted = Math.max(1, count / 10);
    }
    for (Command command : input.commands()) {
      wanted =
          command.name().equals(Sandbox.COUNT_FIELD)
              ? Math.min(Sandbox.MOST_BALLS, command.value())
              : wanted;
    }
    if (wanted >= 0) {
      // Last first: freed indexes are reused in reverse, so the new rows are in index order again.
      for (int index = world.indexLimit() - 1; index >= 0; index--) {
        Entity old = world.entityAt(index);
        if (old != null) {
          world.despawn(old);
        }
      }
      world.emit(new Restart(wanted));
    }
  }

  static void add(World world) {
    InputState input = InputState.of(world);
    world.events(Restart.class).forEach(restart -> fill(world, restart.count()));
    if (input.pressed(Sandbox.ADD)) {
      addAnywhere(world, Sandbox.ADDED_RADIUS);
    }
    for (Drag.Click click : world.events(Drag.Click.class)) {
      if (fits(world, click.x()) && fits(world, click.y())) {
        addAt(world, click.x(), click.y(), Sandbox.ADDED_RADIUS);
      }
    }
  }

  /** Spawns a number of balls, in a scene large enough to keep their density. */
  static void fill(World world, int count) {
    double side = Math.max(Sandbox.SCREEN, Sandbox.SIDE_PER_ROOT_OF_COUNT * Math.sqrt(count));
    world.setState(new Bounds(0, 0, side, side));
    world.setState(View.ofWhole(side));
    for (int i = 0; i < count; i++) {
      addAnywhere(world, world.random().between(Sandbox.SMALLEST_RADIUS, Sandbox.LARGEST_RADIUS));
    }
  }

  private static boolean fits(World world, double coordinate) {
    return coordinate >= Sandbox.ADDED_RADIUS
        && coordinate <= Sandbox.side(world) - Sandbox.ADDED_RADIUS;
  }

  private static void addAnywhere(World world, double radius) {
    double far = Sandbox.side(world) - radius;
    addAt(world, world.random().between(radius, far), world.random().between(radius, far), radius);
  }

  private static void addAt(World world, double x, double y, double radius) {
    if (world.entityCount() < Sandbox.MOST_BALLS) {
      Rng random = world.random();
      world.spawn(
          new Position(x, y),
          new Velocity(
              random.between(-Sandbox.TOP_SPEED, Sandbox.TOP_SPEED),
              random.between(-Sandbox.TOP_SPEED, Sandbox.TOP_SPEED)),
          new CircleCollider(radius),
          new Confined(1),
          new Bounce(radius * radius, 1),
          new Touching(false));
    }
  }
}
