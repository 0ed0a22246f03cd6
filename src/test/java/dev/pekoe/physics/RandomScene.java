package dev.pekoe.physics;

import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.Collider;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Ignores;
import dev.pekoe.collision.OneWay;
import dev.pekoe.collision.Response;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Spin;
import dev.pekoe.motion.Velocity;
import java.util.List;

/** A closed room of seeded bodies, with solids, tiles and joints among them. */
final class RandomScene {
  static final double HALF = 240;

  private RandomScene() {}

  static Component collider(Rng random, double size) {
    double other = size * random.between(0.3, 1);
    return switch (Maths.floor(random.between(0, 6))) {
      case 0 -> new CircleCollider(size / 2);
      case 1 -> new Collider(size, other);
      case 2 -> new ShapeCollider(Shape.capsule(size, other * 0.7));
      case 3 ->
          new ShapeCollider(
              Shape.polygon(-size / 2, other / 2, size / 2, other / 2, 0, -other / 2));
      case 4 ->
          new ShapeCollider(
              Shape.circle(size / 4).at(-size / 4, 0), Shape.box(size / 2, other).at(size / 4, 0));
      default ->
          new ShapeCollider(
              Shape.polygon(
                  -size / 2, -size / 2, 0, -size / 8, size / 2, -size / 2, size / 3, size / 3,
                  -size / 3, size / 3));
    };
  }

  /** Bodies start apart from each other, so that nothing has to be pushed out. */
  static Lab of(int seed, double speed) {
    Lab lab = new Lab();
    World world = lab.world;
    Rng random = new Rng(seed);
    Shape walls = Shape.chain(-HALF, -HALF, HALF, -HALF, HALF, HALF, -HALF, HALF, -HALF, -HALF);
    world.spawn(new Position(0, 0), new ShapeCollider(walls), new Solid());
    Collisions.addTiles(world, new Lab.Tiles("#V#", ".#."), new Solid());
    lab.solid(-120, 24, 60, 6, new Rotation(random.between(-0.3, 0.3)), new OneWay());
    for (int row = 0; row < 8; row++) {
      Entity last = null;
      for (int column = 0; column < 8 && row != 4; column++) {
        double x = (column - 3.5) * 56;
        double y = (row - 3.5) * 56;
        Entity body =
            lab.body(
                x,
                y,
                collider(random, random.between(10, 36)),
                new RigidBody().withDensity(random.between(0.5, 3)),
                Velocity.towards(random.between(0, Maths.TAU), random.between(0, speed)),
                new Rotation(random.between(0, 7)),
                new Spin(random.between(-10, 10)),
                new Material(
                    random.between(0, 1), seed % 3 == 0 ? 0 : random.between(0, seed % 3 * 0.5)));
        switch (last == null ? -1 : Maths.floor(random.between(0, 24))) {
          case 0 -> Joints.hinge(world, last, body, x - 28, y, new JointLimit(-1, 1));
          case 1 ->
              Joints.weld(world, last, body, x - 28, y, new Breakable(random.between(1e6, 2e7)));
          case 2 -> Joints.rod(world, last, lab.at(last), body, lab.at(body));
          case 3 -> Joints.rope(world, last, lab.at(last), body, lab.at(body));
          case 4 -> Joints.slider(world, last, body, 0, new JointLimit(-10, 20));
          case 5 -> Joints.hinge(world, last, body, x - 28, y, new Motor(0, 1e5));
          default -> {}
        }
        last = body;
      }
    }
    return lab;
  }

  /** A system that changes something on most ticks, by the world's own random numbers. */
  static void meddle(World world) {
    Rng random = world.random();
    Physics physics = Physics.of(world);
    List<Entity> bodies = world.query(RigidBody.class, Velocity.class).entities();
    Entity body = bodies.get(Maths.floor(random.between(0, bodies.size())));
    Position at = world.get(body, Position.class);
    Position place = new Position(random.between(-200, 200), random.between(-200, 200));
    // Quiet spells let the room fall asleep.
    switch (world.tick() % 300 > 100 ? -1 : Maths.floor(random.between(0, 40))) {
      case 0, 1 -> world.despawn(body);
      case 2, 3 -> world.spawn(place, new RigidBody(), collider(random, 20));
      case 4 -> world.set(body, place);
      case 5 -> physics.applyForce(body, 0, -1e7, place);
      case 6 -> physics.explode(at.x(), at.y(), 60, 400);
      case 7 -> world.add(body, new Material(0.1, 0.4));
      case 8 -> world.add(body, new Ignores(bodies.get(0)));
      case 9 -> Joints.rope(world, null, place, body, at, new Breakable(3e6));
      case 10 -> world.spawn(place, new CircleCollider(25), new Velocity(40, 0));
      case 11 -> world.spawn(place, new Collider(40, 8), new Solid(), new Rotation(0), new Spin(1));
      case 12 -> world.despawnAll(world.query(Solid.class, Spin.class));
      case 13 -> world.set(body, new RigidBody().withDensity(random.between(1, 30)));
      case 14 ->
          world
              .query(Solid.class, OneWay.class)
              .forEach((shelf, s, o) -> Response.glide(world, shelf, place));
      default -> {}
    }
    physics.impacts(RigidBody.class, (one, other, hit) -> world.random().between(0, hit.impulse()));
  }
}
