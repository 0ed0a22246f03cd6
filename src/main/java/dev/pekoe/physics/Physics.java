package dev.pekoe.physics;

import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Contact;
import dev.pekoe.collision.OneWay;
import dev.pekoe.collision.Solid;
import dev.pekoe.collision.Space;
import dev.pekoe.collision.internal.Limits;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.lights.ShadowCaster;
import dev.pekoe.maps.MapObject;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.physics.internal.BodyQueries;
import dev.pekoe.physics.internal.DebugDrawing;
import dev.pekoe.physics.internal.FixtureShadows;
import dev.pekoe.physics.internal.Forces;
import dev.pekoe.physics.internal.PhysicsInspection;
import dev.pekoe.physics.internal.PhysicsWorld;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A world's rigid bodies. Once it is installed, {@link Motion#move} steps each {@link RigidBody},
 * and {@link Collisions#detect} and {@link Space} see colliders as their {@link Rotation} turns
 * them.
 *
 * <pre>{@code
 * Physics.install(world, systems);
 * world.spawn(new Position(640, 700), new Collider(1280, 40), new Solid());
 * world.spawn(new Position(640, 100), new Collider(40, 40), new RigidBody());
 * }</pre>
 *
 * Lengths are the game's own units, times are seconds, and a mass is an area times a density.
 */
public final class Physics {
  /** Receives impacts. The contact object is reused for the next one, so do not keep it. */
  @FunctionalInterface
  public interface ImpactVisitor {
    /**
     * Handles an entity that has hit another entity or a tile grid. The normal points towards
     * {@code other}.
     */
    void visit(Entity entity, Entity other, Contact contact);
  }

  private final World world;
  private final PhysicsWorld engine;
  private final Forces forces;

  private Physics(World world) {
    this.world = world;
    engine = new PhysicsWorld(world);
    forces = new Forces(engine);
    world.addService(new PhysicsInspection(engine));
  }

  /**
   * Installs physics, and adds the systems "move" and "collide" unless the schedule has them. Call
   * it during set-up, after the systems that steer and before those that read contacts.
   */
  public static Physics install(World world, Schedule systems) {
    if (!systems.names().contains("move")) {
      systems.add("move", Motion::move);
    }
    if (!systems.names().contains("collide")) {
      systems.add("collide", Collisions::detect);
    }
    return install(world);
  }

  /**
   * Installs physics for a game that adds movement and detection itself, as a platformer does. The
   * build fails if nothing in the game calls {@link Motion#move}.
   */
  public static Physics install(World world) {
    if (world.tick() > 0) {
      throw new IllegalStateException("Call Physics.install in setUp, and not in a system");
    }
    if (!world.hasService(Space.class)) {
      Collisions.install(world);
    }
    Physics physics = new Physics(world);
    world.addService(physics);
    return physics;
  }

  /** A world's physics. Throws if it was not installed. */
  public static Physics of(World world) {
    if (!world.hasService(Physics.class)) {
      throw new IllegalStateException(
          "The world has no physics. Call Physics.install(world, systems) in setUp.");
    }
    return world.service(Physics.class);
  }

  /** Sets gravity, in units per second squared. The default is 980 downwards. */
  public Physics setGravity(double x, double y) {
    Limits.Range.COORDINATE.require(x, "x", "gravity");
    Limits.Range.COORDINATE.require(y, "y", "gravity");
    engine.configure(x, y, engine.sleeps, engine.substeps);
    return this;
  }

  /** Gravity along x. */
  public double gravityX() {
    return engine.gravityX;
  }

  /** Gravity along y. */
  public double gravityY() {
    return engine.gravityY;
  }

  /** Sets whether bodies that have come to rest may sleep. The default is true. */
  public Physics setSleep(boolean allowed) {
    engine.configure(engine.gravityX, engine.gravityY, allowed, engine.substeps);
    return this;
  }

  /**
   * Sets the number of sub-steps in a tick, from 1 to 64. The default is 4 at 60 Hz. More makes
   * stacks and joints stiffer, and takes longer.
   */
  public Physics setSubsteps(int count) {
    if (count < 1 || count > PhysicsWorld.MAX_SUBSTEPS) {
      throw new IllegalArgumentException("Sub-steps must be from 1 to 64, but are " + count);
    }
    engine.configure(engine.gravityX, engine.gravityY, engine.sleeps, count);
    return this;
  }

  /** Spawns a {@link Solid} with the outline of each object of a map, and more components. */
  public List<Entity> addGround(List<MapObject> objects, Component... more) {
    List<Entity> ground = new ArrayList<>();
    for (MapObject object : objects) {
      if (object.shape() != MapObject.Shape.POINT) {
        Entity solid =
            world.spawn(
                object.position(),
                new Rotation(object.angle()),
                ShapeCollider.of(object),
                new Solid());
        if (object.properties().flag("oneWay")) {
          world.add(solid, new OneWay());
        }
        for (Component component : more) {
          world.add(solid, component);
        }
        ground.add(solid);
      }
    }
    return ground;
  }

  /** A body's mass. */
  public double mass(Entity body) {
    return forces.mass(body);
  }

  /** The force with which the world's gravity pulls a body's mass. */
  public double weight(Entity body) {
    return mass(body) * Maths.length(engine.gravityX, engine.gravityY);
  }

  /** A body's moment of inertia about its centre of mass. */
  public double inertia(Entity body) {
    return forces.inertia(body);
  }

  /** Where a body's centre of mass now is. */
  public Position centreOfMass(Entity body) {
    return forces.centre(body);
  }

  /**
   * Applies a force at a body's centre of mass during the next step. Call it on every tick for a
   * steady force.
   */
  public void applyForce(Entity body, double x, double y) {
    forces.add(body, x, y, 0);
  }

  /** Applies a force at a world position during the next step, which also turns the body. */
  public void applyForce(Entity body, double x, double y, Position at) {
    forces.add(body, x, y, forces.moment(body, x, y, at));
  }

  /** Applies a clockwise torque to a body during the next step. */
  public void applyTorque(Entity body, double torque) {
    forces.add(body, 0, 0, torque);
  }

  /** Changes a body's velocity immediately, by the impulse divided by its mass. */
  public void applyImpulse(Entity body, double x, double y) {
    forces.kick(body, x, y, 0);
  }

  /** Applies an impulse at a world position, which also changes the body's spin. */
  public void applyImpulse(Entity body, double x, double y, Position at) {
    forces.kick(body, x, y, forces.moment(body, x, y, at));
  }

  /**
   * Throws the bodies within a radius away from a point, whatever their masses. The nearest point
   * of each gains a speed that falls from {@code speed} at the centre to 0 at the edge.
   */
  public void explode(double x, double y, double radius, double speed) {
    forces.explode(x, y, radius, speed);
  }

  /** Whether a body slept through the last step. */
  public boolean isAsleep(Entity body) {
    return engine.isAsleep(body);
  }

  /** The force that a joint bore in the last step. */
  public double jointForce(Entity joint) {
    return engine.load(joint, false);
  }

  /** The torque that a joint bore in the last step, its motor's included. */
  public double jointTorque(Entity joint) {
    return engine.load(joint, true);
  }

  /**
   * Visits each impact in this tick's step that involves an entity with this component, for sounds
   * and damage. Resting, rolling and sliding do not count as impacts. If both entities have the
   * component, each of them is visited. Despawned entities are skipped.
   */
  public void impacts(Class<? extends Component> type, ImpactVisitor visitor) {
    engine.events.impacts(type, visitor);
  }

  /** Whether a body touched anything in the last step that can stop it, tiles included. */
  public boolean isTouching(Entity body) {
    return engine.events.isTouching(body);
  }

  /**
   * Sweeps a shape along a line, and returns the first entity on a layer in the mask that it hits,
   * or null. If there is one, {@code hit} receives the point, the fraction of the line that was
   * travelled, and the normal that points out of that entity.
   */
  public @Nullable Entity cast(Shape shape, Position from, Position to, int mask, Contact hit) {
    return new BodyQueries(engine, shape, from).cast(to, mask, hit);
  }

  /** The entities on a layer in the mask that a shape overlaps at a place, in entity order. */
  public List<Entity> overlapping(Shape shape, Position at, int mask) {
    return new BodyQueries(engine, shape, at).overlapping(mask);
  }

  /** Draws the outlines of all colliders, and the joints. Sleeping bodies are grey. */
  public void draw(Graphics graphics) {
    DebugDrawing drawing = new DebugDrawing(engine, graphics);
    drawing.shapes(true, Integer.MAX_VALUE);
    drawing.joints();
  }

  /**
   * Returns a caster for {@code Lighting.shadows}, which casts shadows from every body and from the
   * ground. Sensors and one-way solids cast none. For tiles, also add {@code SolidShadows}.
   */
  public static ShadowCaster shadows() {
    return (world, graphics, shapes) ->
        new FixtureShadows(shapes).cast(of(world).engine, graphics, null);
  }

  /** Returns a caster for only those bodies and solids that have this component. */
  public static ShadowCaster shadows(Class<? extends Component> tag) {
    return (world, graphics, shapes) ->
        new FixtureShadows(shapes).cast(of(world).engine, graphics, tag);
  }
}
