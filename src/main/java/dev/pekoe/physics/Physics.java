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
  /** Receives an impact. The contact is filled again for the next. */
  @FunctionalInterface
  public interface ImpactVisitor {
    /** Handles an entity that has hit another, or a grid of tiles. The normal points at that. */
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

  /** Installs physics for a game that adds movement and detection itself, as a platformer does. */
  public static Physics install(World world) {
    if (world.tick() > 0) {
      throw new IllegalStateException("Install physics during set-up");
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
    return world.service(Physics.class);
  }

  /** Sets gravity, in units a second, each second. It starts as 980 downwards. */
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

  /** Sets whether bodies that have come to rest may sleep, as they do at first. */
  public Physics setSleep(boolean allowed) {
    engine.configure(engine.gravityX, engine.gravityY, allowed, engine.substeps);
    return this;
  }

  /** Sets the sub-steps of a tick, from 1 to 64. It starts as 4 at 60 Hz. More is stiffer. */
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

  /** Pushes a body through its centre of mass for the length of the next step. */
  public void applyForce(Entity body, double x, double y) {
    forces.add(body, x, y, 0);
  }

  /** The same, at a place in the world, which also turns it. */
  public void applyForce(Entity body, double x, double y, Position at) {
    forces.add(body, x, y, forces.moment(body, x, y, at));
  }

  /** Turns a body clockwise for the length of the next step. */
  public void applyTorque(Entity body, double torque) {
    forces.add(body, 0, 0, torque);
  }

  /** Changes a body's velocity at once, by an impulse over its mass. */
  public void applyImpulse(Entity body, double x, double y) {
    forces.kick(body, x, y, 0);
  }

  /** The same, at a place in the world, which also changes its spin. */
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
   * Visits each impact of this tick's step on an entity with a component, for sounds and damage.
   * Things that only rest, roll or slide on each other have none. If both have the component, each
   * is visited. The dead are skipped.
   */
  public void impacts(Class<? extends Component> type, ImpactVisitor visitor) {
    engine.events.impacts(type, visitor);
  }

  /** Whether a body touched anything in the last step that can stop it, tiles included. */
  public boolean isTouching(Entity body) {
    return engine.events.isTouching(body);
  }

  /**
   * Moves a shape in a line, and returns the first entity on a layer in the mask that it meets, or
   * null. On a hit, {@code hit} gets the point, the share of the line travelled, and the normal
   * that points out of what was met.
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
   * Shadows in the shape of every body and of the ground, for {@code Lighting.shadows}. Sensors and
   * what is one-way cast none. For tiles, add {@code SolidShadows} too.
   */
  public static ShadowCaster shadows() {
    return (world, graphics, shapes) ->
        new FixtureShadows(shapes).cast(of(world).engine, graphics, null);
  }

  /** The same, for only those that have some component. */
  public static ShadowCaster shadows(Class<? extends Component> tag) {
    return (world, graphics, shapes) ->
        new FixtureShadows(shapes).cast(of(world).engine, graphics, tag);
  }
}
