package dev.pekoe.arcade.elevenses.rules;

import dev.pekoe.arcade.elevenses.model.Cue;
import dev.pekoe.arcade.elevenses.model.Feel;
import dev.pekoe.arcade.elevenses.model.Pose;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.physics.Material;
import dev.pekoe.physics.Shape;
import dev.pekoe.physics.ShapeCollider;
import java.util.ArrayList;
import java.util.List;

/**
 * A loop crosses itself, so each seat has its own, whose lower quarters are solid in turn: the far
 * one on the way in, and the near one once the trolley has been over the top.
 */
final class Loops {
  private static final int SEGMENTS_IN_A_QUARTER = 16;

  /** On the far quarter of one seat's loop. */
  record Loop(int seat, double radius, Entity near, boolean over) implements Component {}

  private Loops() {}

  static void build(World world, Pose ring, int seat) {
    CollisionLayers solid = Layers.RIGGING.of(seat);
    arc(world, ring, 1, 3, solid);
    Entity near = arc(world, ring, 3, 4, Layers.NOTHING);
    world.add(arc(world, ring, 0, 1, solid), new Loop(seat, ring.width() / 2, near, false));
  }

  /** Quarters count from the bottom, the way that the trolley goes. */
  private static Entity arc(World world, Pose ring, int from, int to, CollisionLayers layers) {
    List<Position> corners = new ArrayList<>();
    for (int i = from * SEGMENTS_IN_A_QUARTER; i <= to * SEGMENTS_IN_A_QUARTER; i++) {
      double angle = Math.PI / 2 * i / SEGMENTS_IN_A_QUARTER;
      corners.add(
          new Position(ring.width() / 2 * Maths.sin(angle), ring.width() / 2 * Maths.cos(angle)));
    }
    return world.spawn(
        new Position(ring.x(), ring.y()),
        new ShapeCollider(Shape.chain(corners)),
        new Solid(),
        layers,
        new Material(1, 0));
  }

  static void run(World world) {
    List<Entity> loops = world.query(Loop.class).entities();
    if (loops.isEmpty()) {
      return;
    }
    for (Rig rig : Rig.all(world)) {
      boolean held = false;
      for (Entity loop : loops) {
        if (world.get(loop, Loop.class).seat() == rig.seat()) {
          held |= guide(world, loop, rig, held);
        }
      }
      world.set(rig.entity(), world.get(rig.entity(), Ride.class).looping(held));
    }
  }

  /** Returns whether this loop holds the trolley. */
  private static boolean guide(World world, Entity far, Rig rig, boolean heldAlready) {
    Loop loop = world.get(far, Loop.class);
    Position centre = world.get(far, Position.class);
    Body body = rig.body();
    double x = body.x() - centre.x();
    double y = body.y() - centre.y();
    double distance = Maths.length(x, y);
    boolean inside = distance < loop.radius();
    boolean over = inside ? loop.over() || (x < 0 && y < 0) : loop.over() && x > -loop.radius();
    if (over != loop.over()) {
      turn(world, far, over);
      if (over) {
        Cue.Kind.LOOP.emit(world, rig.entity(), 1);
      }
    }
    boolean onTheRing = inside && distance > loop.radius() - 130 && (y < 0 || (x > 0) != over);
    double hold = Maths.clamp(2 * body.speed() / Feel.LOOP_SPEED - 1, 0, 1);
    if (!onTheRing || hold == 0 || heldAlready) {
      return false;
    }
    double pull = hold * Feel.GRAVITY;
    rig.accelerate(world, pull * x / distance, pull * (y / distance - 1));
    return true;
  }

  static void turn(World world, Entity far, boolean over) {
    Loop loop = world.get(far, Loop.class);
    CollisionLayers solid = Layers.RIGGING.of(loop.seat());
    world.set(far, new Loop(loop.seat(), loop.radius(), loop.near(), over));
    world.set(far, over ? Layers.NOTHING : solid);
    world.set(loop.near(), over ? solid : Layers.NOTHING);
  }
}
