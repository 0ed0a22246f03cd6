package dev.pekoe.bench;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.Collider;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Contact;
import dev.pekoe.collision.OneWay;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Sprite;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import dev.pekoe.physics.Breakable;
import dev.pekoe.physics.JointLimit;
import dev.pekoe.physics.Joints;
import dev.pekoe.physics.Material;
import dev.pekoe.physics.Motor;
import dev.pekoe.physics.Physics;
import dev.pekoe.physics.RigidBody;
import dev.pekoe.physics.Sensor;
import dev.pekoe.physics.Shape;
import dev.pekoe.physics.ShapeCollider;
import dev.pekoe.physics.Spring;
import dev.pekoe.testing.Sites;
import dev.pekoe.tools.project.Folders;
import dev.pekoe.tools.site.Packager;
import dev.pekoe.web.Launcher;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import java.util.zip.GZIPOutputStream;

/** What physics adds to the download of a game that has sprites and collisions already. */
public final class PhysicsSize {
  /** The game without physics. */
  public static final class Without {
    private Without() {}

    public static void main(String[] args) {
      Launcher.launch(
          "size",
          new Sketch(
              (world, systems) ->
                  systems.add("move", Motion::move).add("collide", Collisions::detect)));
    }
  }

  /** The game with a body, and no other call. */
  public static final class Least {
    private Least() {}

    public static void main(String[] args) {
      Launcher.launch(
          "size",
          new Sketch(
              (world, systems) -> {
                Physics.install(world, systems);
                world.spawn(new Position(0, 0), new Collider(10, 10), new RigidBody());
              }));
    }
  }

  /** The game with every shape, joint, force and query. */
  public static final class All {
    private All() {}

    public static void main(String[] args) {
      Launcher.launch("size", new Sketch(PhysicsSize::useEverything));
    }
  }

  private record Sketch(BiConsumer<World, Schedule> more) implements Game {
    @Override
    public GameInfo info() {
      return new GameInfo("size", "Size");
    }

    @Override
    public void setUp(World world, Schedule systems) {
      more.accept(world, systems);
      world.spawn(new Position(640, 700), new Collider(1280, 40), new Solid());
      world.spawn(
          new Position(640, 100),
          new Velocity(0, 50),
          new CircleCollider(8),
          new Sprite("assets/sprite.png"));
      systems.add(
          "touch",
          w ->
              CollisionEvents.of(w)
                  .between(Sprite.class, Solid.class, (ball, floor) -> w.despawn(ball)));
    }
  }

  private PhysicsSize() {}

  static void run() throws IOException {
    Report.head("Gzipped, KB", "Wasm", "JS", "Added to Wasm", "Added to JS");
    double[] without = weigh(Without.class);
    row("A game with collisions", without, without);
    row("With one rigid body", weigh(Least.class), without);
    row("With all of physics", weigh(All.class), without);
  }

  private static void row(String label, double[] size, double[] without) {
    Report.row(
        label,
        Report.rounded(size[0]),
        Report.rounded(size[1]),
        Report.rounded(size[0] - without[0]),
        Report.rounded(size[1] - without[1]));
  }

  private static double[] weigh(Class<?> launcher) throws IOException {
    Path site = Path.of("target/bench-size", launcher.getSimpleName());
    Packager.build(PhysicsBench.project(launcher), Sites.CLASS_PATH, site);
    double[] kilobytes = new double[2];
    for (Path file : Folders.filesIn(site)) {
      String name = String.valueOf(file.getFileName());
      if (name.matches("game\\.\\w+\\.(wasm|js)")) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
          Files.copy(file, out);
        }
        kilobytes[name.endsWith(".wasm") ? 0 : 1] = packed.size() / 1000.0;
      }
    }
    return kilobytes;
  }

  private static void useEverything(World world, Schedule systems) {
    Physics physics =
        Physics.install(world, systems).setGravity(0, 500).setSleep(true).setSubsteps(4);
    Position at = new Position(100, 100);
    Position other = new Position(200, 100);
    world.spawn(
        at,
        new Solid(),
        new OneWay(),
        Material.conveyor(10),
        new ShapeCollider(Shape.chain(0, 99, 50, 99, 90, 80)));
    Entity a =
        world.spawn(
            at,
            new RigidBody().withDamping(1, 1),
            new ShapeCollider(
                Shape.polygon(0, 0, 9, 0, 4, 4, 0, 9), Shape.capsule(9, 3).turned(1)));
    Entity b =
        world.spawn(
            other,
            new RigidBody().withFixedRotation(),
            new Sensor(),
            new ShapeCollider(Shape.circle(4)));
    Entity hinge =
        Joints.hinge(world, a, b, 150, 100, new Motor(1), new JointLimit(-1, 1), new Spring(2, 1));
    Joints.slider(world, a, b, 0, new Breakable(1e6));
    Joints.rod(world, a, at, b, other);
    Joints.rope(world, a, at, b, other);
    Joints.weld(world, a, b, 150, 100);
    Joints.wheel(world, a, b);
    Entity hand = Joints.drag(world, a, 100, 100);
    systems.add(
        "everything",
        w -> {
          Joints.dragTo(w, hand, Joints.travel(w, hinge), physics.centreOfMass(a).y());
          physics.applyForce(a, physics.jointForce(hinge), physics.weight(a), at);
          physics.applyImpulse(a, physics.jointTorque(hinge), physics.inertia(a), at);
          physics.applyTorque(a, physics.overlapping(Shape.box(5, 5), at, -1).size());
          physics.impacts(
              RigidBody.class,
              (body, struck, hit) -> physics.explode(hit.x(), hit.y(), 9, hit.speed()));
          if (physics.isAsleep(a) && physics.isTouching(a)) {
            physics.cast(Shape.circle(2), at, other, -1, new Contact());
          }
        });
  }
}
