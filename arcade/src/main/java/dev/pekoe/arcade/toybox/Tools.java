package dev.pekoe.arcade.toybox;

import static dev.pekoe.arcade.toybox.scenes.Scene.BOX;

import dev.pekoe.arcade.toybox.scenes.Doll;
import dev.pekoe.arcade.toybox.scenes.Room;
import dev.pekoe.arcade.toybox.scenes.Toy;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.Collider;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Effects;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Lifetime;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import dev.pekoe.physics.Joint;
import dev.pekoe.physics.Joints;
import dev.pekoe.physics.Material;
import dev.pekoe.physics.Physics;
import dev.pekoe.physics.RigidBody;
import dev.pekoe.physics.Shape;
import dev.pekoe.physics.ShapeCollider;
import java.util.List;

/** What the hand does to a scene: it holds toys, adds them and blows them up. */
final class Tools {
  /** Marks the joint by which the hand holds a toy. */
  record Grip() implements Component {}

  /** A block or a ball that the player added. A later one with the same slot takes its place. */
  record Added(int slot) implements Component {}

  /** The fire of an explosion, which is only drawn. It is an entity so that it rewinds. */
  record Blast(int age) implements Component {}

  static final int MOST_ADDED = 60;
  static final double BLAST_RADIUS = 230; // screen units
  static final int BLAST_TICKS = 36;

  private static final double REACH = 26; // screen units
  private static final double BLAST_SPEED = 1600; // at a zoom of 1
  private static final double TEARS_WITHIN = 0.3; // of the radius

  private Tools() {}

  static void use(World world) {
    Hand hand = world.state(Hand.class);
    List<Hand.Used> uses = world.events(Hand.Used.class);
    if (uses.isEmpty() && world.query(Grip.class).count() == 0) {
      return;
    }
    Framing view = Framing.of(world);
    Position at = view.toRoom(hand.at());
    boolean takesAnother = uses.stream().anyMatch(used -> used.tool() != Button.BOMB);
    for (Entity grip : world.query(Grip.class).entities()) {
      if (hand.down() && !takesAnother) {
        Joints.dragTo(world, grip, at.x(), Math.min(0, at.y()));
      } else {
        letGo(world, grip, view);
      }
    }
    for (Hand.Used used : uses) {
      if (used.tool() == Button.BOMB) {
        blowUp(world, at, view);
      } else if (!grab(world, at, 0.01)) {
        if (used.tool() == Button.GRAB) {
          grab(world, at, REACH / view.zoom());
        } else {
          add(world, used.tool(), at, view);
        }
      }
    }
  }

  private static boolean grab(World world, Position at, double reach) {
    for (Entity toy : Physics.of(world).overlapping(Shape.circle(reach), at, CollisionLayers.ALL)) {
      if (world.has(toy, RigidBody.class)) {
        // A near miss takes a small toy by its middle.
        Position by =
            reach > 1 && !world.has(toy, ShapeCollider.class) ? world.get(toy, Position.class) : at;
        Joints.drag(world, toy, by.x(), by.y(), new Grip());
        Sounds.play(world, Sounds.PICK, 1, 1, at);
        return true;
      }
    }
    return false;
  }

  private static void letGo(World world, Entity grip, Framing view) {
    Entity toy = world.get(grip, Joint.class).b();
    if (world.isAlive(toy) && world.get(toy, Velocity.class).speed() * view.zoom() > 500) {
      Sounds.play(world, Sounds.THROW, 1, 1, world.get(toy, Position.class));
    }
    world.despawn(grip);
  }

  private static void add(World world, Button tool, Position wanted, Framing view) {
    Stage stage = world.state(Stage.class);
    world.setState(stage.withOneAdded());
    Added added = new Added(stage.added() % MOST_ADDED);
    Doll doll = new Doll(-1 - added.slot());
    despawnEach(world, added);
    despawnEach(world, doll);

    // In a large scene, a toy of the usual size could not be seen.
    double size = BOX * Math.max(1, 0.7 / view.zoom());
    double clearance = tool == Button.DOLL ? 2 * BOX : 0.8 * size;
    Room room = world.state(Room.class);
    double x = Maths.clamp(wanted.x(), clearance, room.width() - clearance);
    double y = Math.min(wanted.y(), groundUnder(world, x, clearance) - clearance);
    int variety = world.random().nextInt(1000);
    Entity toy =
        switch (tool) {
          case DOLL -> doll.spawn(world, x, y, variety);
          case BALL ->
              new Toy(Toy.Kind.BALL, variety)
                  .spawn(
                      world,
                      x,
                      y,
                      0,
                      3,
                      new CircleCollider(0.75 * size),
                      new Material(0.5, 0.6),
                      added);
          default ->
              new Toy(Toy.Kind.BLOCK, variety)
                  .spawn(world, x, y, 0, 1.5, new Collider(size, size), added);
        };
    Joints.drag(world, toy, x, y, new Grip());
    Sounds.play(world, Sounds.POP, 1, Sounds.note(stage.added()), wanted);
    Effects.of(world).ring(view.toScreen(new Position(x, y)), 70, 0xffffff);
  }

  private static void despawnEach(World world, Component having) {
    world
        .query(having.getClass())
        .forEach(
            (entity, value) -> {
              if (value.equals(having)) {
                world.despawn(entity);
              }
            });
  }

  /**
   * The y of the highest ground near an x. A hill is only a line, so nothing may start under it.
   */
  private static double groundUnder(World world, double x, double within) {
    double top = 0;
    for (Entity hill : world.query(Solid.class, ShapeCollider.class).entities()) {
      for (Position point : world.get(hill, ShapeCollider.class).shapes().get(0).points()) {
        top = Math.abs(point.x() - x) <= within ? Math.min(top, point.y()) : top;
      }
    }
    return top;
  }

  private static void blowUp(World world, Position at, Framing view) {
    double radius = BLAST_RADIUS / view.zoom();
    Physics.of(world).explode(at.x(), at.y(), radius, BLAST_SPEED / Math.sqrt(view.zoom()));
    world
        .query(Joint.class)
        .without(Grip.class)
        .forEach(
            (entity, joint) -> {
              if (world.isAlive(joint.b()) && tears(world.get(joint.b(), Toy.class))) {
                Position knot = Joints.anchorB(world, entity);
                if (Maths.length(knot.x() - at.x(), knot.y() - at.y()) < TEARS_WITHIN * radius) {
                  world.despawn(entity);
                }
              }
            });
    world.spawn(
        at, new Blast(world.state(Stage.class).age()), new Lifetime(BLAST_TICKS * world.dt()));
    Sounds.play(world, Sounds.BOOM, 1, 1, at);
    Effects.of(world).shake(9);
  }

  /** Nets, bridges and chains come apart, but no doll does. */
  private static boolean tears(Toy toy) {
    return toy.kind() == Toy.Kind.BEAD
        || toy.kind() == Toy.Kind.PLANK
        || toy.kind() == Toy.Kind.LINK;
  }
}
