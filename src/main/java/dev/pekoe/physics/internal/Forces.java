package dev.pekoe.physics.internal;

import dev.pekoe.collision.internal.Limits;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Spin;
import dev.pekoe.motion.Velocity;
import dev.pekoe.physics.RigidBody;
import org.jspecify.annotations.Nullable;

/** What a game does to bodies between steps: forces, impulses, and the glides of solids. */
public final class Forces {
  /** An entry is an index, a generation, and three values. A glide has a negative generation. */
  static final int STRIDE = 5;

  private final PhysicsWorld physics;
  private final World world;

  /** Made by the first explosion, so that only a game that has any carries it. */
  private @Nullable BodiesInRange inRange;

  public Forces(PhysicsWorld physics) {
    this.physics = physics;
    world = physics.world;
  }

  public double mass(Entity entity) {
    return read(entity).mass;
  }

  public double inertia(Entity entity) {
    return read(entity).inertia;
  }

  public Position centre(Entity entity) {
    return centre(entity, read(entity));
  }

  private Position centre(Entity entity, Body body) {
    Position at = world.get(entity, Position.class);
    double angle = angleOf(entity);
    double cos = Body.cos(angle);
    double sin = Body.sin(angle);
    return new Position(
        at.x() + (cos * body.offsetX - sin * body.offsetY),
        at.y() + (sin * body.offsetX + cos * body.offsetY));
  }

  /** The turning effect of a force or an impulse at a place. */
  public double moment(Entity entity, double x, double y, Position at) {
    Position centre = centre(entity);
    return (at.x() - centre.x()) * y - (at.y() - centre.y()) * x;
  }

  /** Adds a force for the next step. */
  public void add(Entity entity, double x, double y, double torque) {
    world.get(entity, RigidBody.class);
    requireFinite(entity, x + y + torque, "force or torque");
    physics.pending.add(entity.index(), entity.generation(), x).add(y, torque);
  }

  public void kick(Entity entity, double x, double y, double twist) {
    kick(entity, read(entity), x, y, twist);
  }

  private void kick(Entity entity, Body body, double x, double y, double twist) {
    requireFinite(entity, x + y + twist, "impulse");
    Velocity was =
        world.has(entity, Velocity.class) ? world.get(entity, Velocity.class) : new Velocity(0, 0);
    double spin = world.has(entity, Spin.class) ? world.get(entity, Spin.class).rate() : 0;
    world.add(entity, new Velocity(was.dx() + x * body.invMass, was.dy() + y * body.invMass));
    world.add(entity, new Spin(spin + twist * body.invInertia));
  }

  public void explode(double x, double y, double radius, double speed) {
    Limits.Range.COORDINATE.require(x, "x", "an explosion");
    Limits.Range.COORDINATE.require(y, "y", "an explosion");
    Limits.Range.SIZE.require(radius, "radius", "an explosion");
    Limits.Range.COORDINATE.require(speed, "speed", "an explosion");
    if (inRange == null) {
      inRange = new BodiesInRange(world);
    }
    for (Entity entity : inRange.find(x, y, radius)) {
      if (world.has(entity, RigidBody.class) && world.has(entity, Position.class)) {
        Body body = read(entity);
        Position centre = centre(entity, body);
        blast(entity, body, x - centre.x(), y - centre.y(), angleOf(entity), radius, speed);
      }
    }
  }

  private double angleOf(Entity entity) {
    return world.has(entity, Rotation.class) ? world.get(entity, Rotation.class).angle() : 0;
  }

  /** The explosion lies at (x, y) from the body's centre. */
  private void blast(
      Entity entity, Body body, double x, double y, double angle, double radius, double speed) {
    double cos = Body.cos(angle);
    double sin = Body.sin(angle);
    double localX = cos * x + sin * y;
    double localY = cos * y - sin * x;
    double nearest = radius;
    double awayX = 0;
    double awayY = 0;
    for (Fixture fixture : body.fixtures) {
      double distance = physics.collide.distance(fixture, localX, localY);
      if (distance < nearest) {
        nearest = distance;
        awayX = -physics.collide.normalX;
        awayY = -physics.collide.normalY;
      }
    }
    if (nearest < radius && radius > 0) {
      double arm = localX * awayY - localY * awayX;
      double gain = speed * (1 - Math.max(0, nearest) / radius);
      double impulse = gain / (body.invMass + body.invInertia * arm * arm);
      kick(
          entity,
          body,
          impulse * (cos * awayX - sin * awayY),
          impulse * (sin * awayX + cos * awayY),
          impulse * arm);
    }
  }

  private static void requireFinite(Entity entity, double sum, String what) {
    if (!Double.isFinite(sum)) {
      throw new IllegalArgumentException("The " + what + " on " + entity + " is not finite");
    }
  }

  /** A body with the entity's present shapes and mass, which may be newer than any step. */
  private Body read(Entity entity) {
    world.get(entity, RigidBody.class);
    Definition now =
        Definition.read(type -> world.has(entity, type) ? world.get(entity, type) : null);
    Body body = physics.bodies.of(entity);
    if (body == null || !now.equals(body.definition)) {
      body = new Body(entity.index());
      body.generation = entity.generation();
      body.define(now);
    }
    return body;
  }

  /** Starts a step. A solid that has glided goes back, and takes the step to arrive. */
  static void apply(PhysicsWorld physics, BodyList touched) {
    double[] values = physics.pending.values;
    for (int at = 0; at < physics.pending.size; at += STRIDE) {
      Body body = physics.bodies.at(Maths.floor(values[at]));
      double x = values[at + 2];
      double y = values[at + 3];
      if (values[at + 1] == body.generation && body.rigid) {
        body.forceX += x;
        body.forceY += y;
        body.torque += values[at + 4];
        if (x != 0 || y != 0 || values[at + 4] != 0) {
          physics.sleep.wake(body);
          body.slowTicks = 0;
        }
        touched.add(body);
      } else if (-values[at + 1] == body.generation && !body.dynamic) {
        body.place(body.x - x, body.y - y, body.angle);
        body.vx += x / physics.dt;
        body.vy += y / physics.dt;
        physics.bodies.markDirty(body);
      }
    }
    physics.pending.size = 0;
  }
}
