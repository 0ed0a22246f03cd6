package dev.pekoe.arcade.elevenses.rules;

import dev.pekoe.arcade.elevenses.model.Chassis;
import dev.pekoe.arcade.elevenses.model.Contraption;
import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.Feel;
import dev.pekoe.arcade.elevenses.model.Ground;
import dev.pekoe.arcade.elevenses.model.Look;
import dev.pekoe.arcade.elevenses.model.Part;
import dev.pekoe.arcade.elevenses.model.Piece;
import dev.pekoe.arcade.elevenses.model.Pose;
import dev.pekoe.arcade.elevenses.model.Surface;
import dev.pekoe.arcade.elevenses.model.Trolley;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.input.InputState;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Spin;
import dev.pekoe.motion.Velocity;
import dev.pekoe.physics.JointLimit;
import dev.pekoe.physics.Joints;
import dev.pekoe.physics.Material;
import dev.pekoe.physics.Motor;
import dev.pekoe.physics.RigidBody;
import dev.pekoe.physics.Shape;
import dev.pekoe.physics.ShapeCollider;
import dev.pekoe.physics.Spring;
import java.util.List;

/** Spawns a track: the ground, the table, and for each seat a trolley with its load. */
final class Builder {
  private static final double CLIFF = 1500;
  private static final double WALL = 4000;
  private static final Material FLOOR = new Material(1, 0);
  private static final Material POLISH = new Material(0.035, 0);
  private static final Material TYRE = new Material(1.8, 0);
  private static final Material TRAY = new Material(0.8, 0);
  private static final Material CHINA = new Material(0.7, 0.08);
  private static final Material ICING = new Material(0.25, 0);
  private static final Material CLOTH = new Material(1.6, 0);

  /** Where a piece was stacked, from the middle of its trolley. */
  record Home(double along, double below) implements Component {}

  private Builder() {}

  static void build(World world) {
    Course course = Course.of(world);
    Ground ground = course.ground();
    addGround(world, ground);
    Pose table = ground.table();
    Entity cloth = spawn(world, table, Part.SHARED, Part.NO_CONTRAPTION, 0);
    makeSolid(world, cloth, Shape.box(table.width(), table.height()), Layers.TABLE, CLOTH);
    double x = ground.startX();
    double floor = ground.heightAt(x);
    for (int seat = 0; seat < InputState.seats(world); seat++) {
      addTrolley(world, Chassis.parts(x, floor), seat);
      addLoad(
          world,
          course.track().load().pieces(x, floor - Chassis.TRAY),
          Chassis.parts(x, floor).get(0),
          seat);
    }
    List<Contraption> contraptions = course.track().contraptions();
    for (int index = 0; index < contraptions.size(); index++) {
      ContraptionBuilder.build(world, contraptions.get(index), index);
    }
  }

  static Entity spawn(World world, Pose pose, int seat, int contraption, int number) {
    return world.spawn(
        new Part(pose.look(), pose.width(), pose.height(), seat, contraption, number),
        new Position(pose.x(), pose.y()),
        new Rotation(pose.angle()));
  }

  static void makeSolid(World world, Entity part, Shape shape, Component... more) {
    add(world, part, new ShapeCollider(shape), new Solid());
    add(world, part, more);
  }

  static void makeBody(World world, Entity part, RigidBody body, Component... more) {
    add(world, part, body, new Velocity(0, 0), new Spin(0));
    add(world, part, more);
  }

  private static void add(World world, Entity entity, Component... components) {
    for (Component component : components) {
      world.add(entity, component);
    }
  }

  private static void addGround(World world, Ground ground) {
    for (Ground.Stretch stretch : ground.stretches()) {
      if (stretch.surface() == Surface.GAP) {
        double foot = Math.max(stretch.first().y(), stretch.last().y()) + CLIFF;
        addWall(world, stretch.first().x(), stretch.first().y(), foot);
        addWall(world, stretch.last().x(), stretch.last().y(), foot);
      } else {
        Material material = stretch.surface() == Surface.POLISH ? POLISH : FLOOR;
        addLine(world, Shape.chain(stretch.corners()), material);
      }
    }
    for (double x : new double[] {ground.left(), ground.right()}) {
      addWall(world, x, ground.heightAt(x) - WALL, ground.heightAt(x));
    }
  }

  private static void addWall(World world, double x, double top, double foot) {
    addLine(world, Shape.chain(x, top, x, foot), POLISH);
  }

  private static void addLine(World world, Shape line, Material material) {
    world.spawn(new Position(0, 0), new ShapeCollider(line), new Solid(), Layers.GROUND, material);
  }

  private static void addTrolley(World world, List<Pose> parts, int seat) {
    double side = Chassis.WIDTH / 2;
    double top = -Chassis.HEIGHT / 2;
    Entity trolley = spawn(world, parts.get(0), seat, Part.NO_CONTRAPTION, 0);
    ShapeCollider frame =
        new ShapeCollider(
            Shape.box(Chassis.WIDTH, Chassis.HEIGHT),
            Shape.capsule(3 - side, top, 3 - side, top - Chassis.RIM + 3, 3),
            Shape.capsule(side - 3, top, side - 3, top - Chassis.RIM + 3, 3));
    makeBody(world, trolley, new RigidBody().withDensity(3), frame, Layers.TROLLEY.of(seat), TRAY);
    Entity back = addWheel(world, trolley, parts.get(1), seat, 1);
    Entity front = addWheel(world, trolley, parts.get(2), seat, 2);
    Velocity still = new Velocity(0, 0);
    add(
        world,
        trolley,
        new Trolley(back, front, 0, 0, 0, 0, still, 0),
        new Ride(still, 0, 0, false, false));
  }

  private static Entity addWheel(World world, Entity trolley, Pose pose, int seat, int number) {
    Entity wheel = spawn(world, pose, seat, Part.NO_CONTRAPTION, number);
    CircleCollider tyre = new CircleCollider(Chassis.WHEEL_RADIUS);
    makeBody(world, wheel, new RigidBody().withDensity(2), tyre, Layers.TROLLEY.of(seat), TYRE);
    // The spring starts as compressed as the trolley's weight would make it.
    double swing = Maths.TAU * Feel.SPRING_FREQUENCY;
    Joints.wheel(
        world,
        trolley,
        wheel,
        new Axle(seat),
        new Motor(0, 0),
        new Spring(Feel.SPRING_FREQUENCY, Feel.SPRING_DAMPING, Feel.GRAVITY / (swing * swing)),
        new JointLimit(-Feel.SPRING_TRAVEL, Feel.SPRING_TRAVEL));
    return wheel;
  }

  private static void addLoad(World world, List<Pose> pieces, Pose trolley, int seat) {
    for (int number = 0; number < pieces.size(); number++) {
      Pose pose = pieces.get(number);
      makeBody(
          world,
          spawn(world, pose, seat, Part.NO_CONTRAPTION, number),
          new RigidBody().withDensity(densityOf(pose.look())).withDamping(0, 0.6),
          outlineOf(pose),
          Layers.CROCKERY.of(seat),
          pose.look() == Look.CAKE ? ICING : CHINA,
          new Home(pose.x() - trolley.x(), pose.y() - trolley.y()),
          new Piece(Piece.Fate.CARRIED, 0));
    }
  }

  /** What is flat is dense, so that the pieces of a stack weigh much the same. */
  private static double densityOf(Look look) {
    return switch (look) {
      case SAUCER, PLATE, SALVER, BOWL -> 0.6;
      case CAKE, TEAPOT -> 0.2;
      default -> 0.3;
    };
  }

  private static ShapeCollider outlineOf(Pose pose) {
    double x = pose.width() / 2;
    double y = pose.height() / 2;
    return switch (pose.look()) {
      case EGG -> new ShapeCollider(Shape.circle(x));
      case CHERRY -> new ShapeCollider(Shape.box(x, y).withRadius(x / 2));
      case CUP, GLASS -> new ShapeCollider(Shape.polygon(-x, -y, x, -y, x - 3, y, 3 - x, y));
      case TEAPOT -> new ShapeCollider(Shape.polygon(-17, -y, 17, -y, x, 0, 22, y, -22, y, -x, 0));
      case BOWL ->
          new ShapeCollider(
              Shape.box(96, 7).at(0, y - 3.5),
              Shape.capsule(-47, y - 4, 3 - x, 3 - y, 3),
              Shape.capsule(47, y - 4, x - 3, 3 - y, 3));
      default -> new ShapeCollider(Shape.box(pose.width(), pose.height()));
    };
  }
}
