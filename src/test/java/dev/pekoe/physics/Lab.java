package dev.pekoe.physics;

import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.Collider;
import dev.pekoe.collision.Solid;
import dev.pekoe.collision.TileGrid;
import dev.pekoe.collision.TileShape;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Spin;
import dev.pekoe.motion.Velocity;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** A world with physics, and short ways to fill it. The ground's top is at y = 0. */
final class Lab {
  static final double GRAVITY = 980;

  /** Rows of text as tiles of 16 units: # is a box, and V a block with a notch in its top. */
  static final class Tiles implements TileGrid {
    private static final List<TileShape> BOX = List.of(TileShape.box(0, 0, 16, 16));
    private static final List<TileShape> NOTCH =
        List.of(TileShape.polygon(0, 0, 8, 8, 16, 0, 16, 16, 0, 16));

    final String[] rows;

    Tiles(String... rows) {
      this.rows = rows;
    }

    @Override
    public double cellWidth() {
      return 16;
    }

    @Override
    public double cellHeight() {
      return 16;
    }

    @Override
    public int columns() {
      return rows[0].length();
    }

    @Override
    public int rows() {
      return rows.length;
    }

    @Override
    public List<TileShape> shapesAt(int column, int row) {
      char cell = rows[row].charAt(column);
      return cell == '#' ? BOX : cell == 'V' ? NOTCH : List.of();
    }
  }

  final World world = new World(1, 60);
  final Schedule systems = new Schedule();
  final Physics physics;

  Lab() {
    this(systems -> {});
  }

  /** The first systems go before those of physics. */
  Lab(Consumer<Schedule> first) {
    first.accept(systems);
    physics = Physics.install(world, systems);
  }

  Entity ground(Component... more) {
    return solid(0, 50, 100_000, 100, more);
  }

  Entity solid(double x, double y, double width, double height, Component... more) {
    return with(world.spawn(new Position(x, y), new Collider(width, height), new Solid()), more);
  }

  Entity box(double x, double y, double width, double height, Component... more) {
    return with(body(x, y, new Collider(width, height)), more);
  }

  Entity ball(double x, double y, double radius, Component... more) {
    return with(body(x, y, new CircleCollider(radius)), more);
  }

  Entity body(double x, double y, Component collider, Component... more) {
    return with(
        world.spawn(
            new Position(x, y),
            new Velocity(0, 0),
            new Rotation(0),
            new Spin(0),
            new RigidBody(),
            collider),
        more);
  }

  private Entity with(Entity entity, Component... more) {
    for (Component component : more) {
      world.add(entity, component);
    }
    return entity;
  }

  /** Returns the top box. */
  Entity pyramid(int base, double size) {
    Entity top = null;
    for (int row = 0; row < base; row++) {
      for (int i = 0; i < base - row; i++) {
        top = box((i + row / 2.0) * size, -(row + 0.5) * size, size, size);
      }
    }
    return Objects.requireNonNull(top);
  }

  Lab run(int ticks) {
    for (int i = 0; i < ticks; i++) {
      systems.tick(world);
    }
    return this;
  }

  Position at(Entity entity) {
    return world.get(entity, Position.class);
  }

  Velocity velocity(Entity entity) {
    return world.get(entity, Velocity.class);
  }

  double angle(Entity entity) {
    return world.get(entity, Rotation.class).angle();
  }

  double spin(Entity entity) {
    return world.get(entity, Spin.class).rate();
  }

  /** How far apart a joint's two anchors are. */
  double gap(Entity joint) {
    Position a = Joints.anchorA(world, joint);
    Position b = Joints.anchorB(world, joint);
    return Maths.length(a.x() - b.x(), a.y() - b.y());
  }

  List<Entity> bodies() {
    return world.query(RigidBody.class).entities();
  }

  /** Kinetic energy, and potential energy above y = 0. */
  double energy() {
    double sum = 0;
    for (Entity body : bodies()) {
      double speed = velocity(body).speed();
      sum += physics.mass(body) * speed * speed / 2;
      sum += physics.inertia(body) * spin(body) * spin(body) / 2;
      sum -= physics.mass(body) * physics.gravityY() * physics.centreOfMass(body).y();
    }
    return sum;
  }
}
