package dev.pekoe.bench.growth;

import static dev.pekoe.bench.growth.Feature.constant;
import static dev.pekoe.bench.growth.Feature.linear;

import dev.pekoe.arcade.toybox.scenes.Scene;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.Collider;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.Contact;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Entity;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Lifetime;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Timers;
import dev.pekoe.motion.Velocity;
import dev.pekoe.physics.Joints;
import dev.pekoe.physics.Physics;
import dev.pekoe.physics.RigidBody;
import dev.pekoe.physics.Sensor;
import dev.pekoe.physics.Shape;
import java.util.List;
import java.util.function.BiConsumer;

/** Rigid bodies: the scenes of Toybox, and the calls that games make about them. */
final class PhysicsFeatures {
  private static final int ALL = CollisionLayers.ALL;
  private static final Shape PROBE = Shape.circle(10);

  private PhysicsFeatures() {}

  static List<Feature> all() {
    return List.of(
        linear(
            "physics.pyramid",
            50,
            "bodies",
            load -> scene(load, Scene.PYRAMID, Maths.round(Math.sqrt(2 * load.n)))),
        linear("physics.tumbler", 50, "bodies", load -> scene(load, Scene.TUMBLER, load.n)),
        linear(
            "physics.net",
            50,
            "bodies",
            load -> scene(load, Scene.NET, Maths.round(Math.sqrt(load.n)))),
        linear("physics.dolls", 3, "dolls", load -> scene(load, Scene.DOLLS, load.n)),
        linear("physics.trucks", 1, "trucks", load -> scene(load, Scene.TRUCK, load.n)),
        constant("physics.asleep", 100, "sleeping bodies", PhysicsFeatures::asleep),
        constant(
            "physics.spawnAmongAsleep", 100, "sleeping bodies", PhysicsFeatures::spawnAmongAsleep),
        linear("physics.forces", 50, "bodies", PhysicsFeatures::forces),
        linear("physics.questions", 50, "bodies", PhysicsFeatures::questions),
        linear("physics.sensors", 50, "sensors", PhysicsFeatures::sensors),
        linear("physics.replace", 20, "hinged pairs replaced", PhysicsFeatures::replace),
        constant(
            "physics.cast",
            100,
            "bodies",
            load ->
                ask(
                    load,
                    (physics, at) ->
                        physics.cast(
                            PROBE, at, new Position(at.x() + 100, at.y()), ALL, new Contact()))),
        constant(
            "physics.overlapping",
            100,
            "bodies",
            load -> ask(load, (physics, at) -> physics.overlapping(PROBE, at, ALL))),
        constant(
            "physics.explode",
            100,
            "bodies",
            load -> ask(load, (physics, at) -> physics.explode(at.x(), at.y(), 40, 1e-6))));
  }

  private static void scene(Workload load, Scene scene, int size) {
    load.run(world -> scene.run(world, size, world.tick()));
    Physics.install(load.world(), load.systems()).setSleep(false);
    scene.build(load.world(), size);
    load.settling = 60;
  }

  /** Boxes that each rest on a shelf of their own. */
  static List<Entity> shelves(Workload load) {
    Physics.install(load.world(), load.systems());
    load.spawn(
        i ->
            List.of(
                new Position(load.cell(i).x(), load.cell(i).y() + 10),
                new Collider(30, 4),
                new Solid()));
    return load.spawn(i -> List.of(load.cell(i), new Collider(16, 16), new RigidBody()));
  }

  /** One ball flies on, far from the rest. */
  private static void asleep(Workload load) {
    shelves(load);
    load.world()
        .spawn(
            new Position(-99, 0),
            new Velocity(0, 30),
            new CircleCollider(8),
            new RigidBody().withGravityScale(0));
    load.settling = 45;
  }

  private static void spawnAmongAsleep(Workload load) {
    asleep(load);
    load.run(
        Timers::run,
        world ->
            world.spawn(
                new Position(-300, 0),
                new Velocity(0, 900),
                new CircleCollider(4),
                new RigidBody(),
                new Lifetime(0.1)));
  }

  private static void forces(Workload load) {
    List<Entity> boxes = shelves(load);
    load.run(
        world -> {
          Physics physics = Physics.of(world);
          for (Entity box : boxes) {
            physics.applyForce(box, load.between(-0.1, 0.1) * physics.weight(box), 0);
            physics.applyTorque(box, 1);
          }
        });
  }

  private static void questions(Workload load) {
    List<Entity> boxes = shelves(load);
    Physics physics = Physics.of(load.world()).setSleep(false);
    load.run(
        world -> {
          boxes.forEach(
              box -> load.sum += physics.isTouching(box) && !physics.isAsleep(box) ? 1 : 0);
          physics.impacts(RigidBody.class, (body, other, contact) -> load.sum++);
        });
  }

  private static void sensors(Workload load) {
    shelves(load);
    Physics.of(load.world()).setSleep(false);
    load.spawn(i -> List.of(load.place(), new CircleCollider(20), new Sensor()));
    load.run(
        world ->
            CollisionEvents.of(world).between(Sensor.class, RigidBody.class, (a, b) -> load.sum++));
  }

  private static void replace(Workload load) {
    Physics.install(load.world(), load.systems());
    load.run(
        world -> world.query(RigidBody.class).entities().forEach(world::despawn),
        world -> {
          for (int i = 0; i < load.n; i++) {
            Position at = load.cell(i);
            Entity a = world.spawn(at, new CircleCollider(5), new RigidBody());
            Entity b =
                world.spawn(
                    new Position(at.x() + 12, at.y()), new CircleCollider(5), new RigidBody());
            Joints.hinge(world, a, b, at.x(), at.y());
          }
        });
  }

  /** Times 100 calls, without the step. */
  private static void ask(Workload load, BiConsumer<Physics, Position> question) {
    shelves(load);
    load.step =
        session -> {
          if (session.world().tick() == 0) {
            session.step(1);
          }
          for (int i = 0; i < 100; i++) {
            question.accept(Physics.of(load.world()), load.place());
          }
        };
  }
}
