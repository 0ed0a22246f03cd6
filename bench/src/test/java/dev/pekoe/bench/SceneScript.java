package dev.pekoe.bench;

import static dev.pekoe.arcade.toybox.scenes.Scene.BOX;

import dev.pekoe.arcade.toybox.scenes.Scene;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.Collider;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Spin;
import dev.pekoe.motion.Velocity;
import dev.pekoe.physics.Joint;
import dev.pekoe.physics.JointLimit;
import dev.pekoe.physics.Material;
import dev.pekoe.physics.Motor;
import dev.pekoe.physics.RigidBody;
import dev.pekoe.physics.Shape;
import dev.pekoe.physics.ShapeCollider;
import dev.pekoe.physics.Spring;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.openqa.selenium.json.Json;

/**
 * Writes down what a scene spawns and despawns, tick by tick, so that every peer builds the very
 * same one. The format is the type Script of physics/model.js.
 */
final class SceneScript {
  private static final double USUAL_FRICTION = 0.6;

  private final List<Object> changes = new ArrayList<>();
  private final PhysicsScene run;
  private final World world;
  private Set<Entity> oldBodies = Set.of();
  private Set<Entity> oldJoints = Set.of();

  private SceneScript(Scene scene, int n, boolean sleep) {
    run = new PhysicsScene(scene, n, sleep, w -> noteChanges());
    world = run.world;
  }

  static String json(Scene scene, int n, boolean sleep, int ticks) {
    SceneScript script = new SceneScript(scene, n, sleep);
    script.noteChanges();
    for (int tick = 0; tick < ticks; tick++) {
      script.run.tick();
    }
    return new Json()
        .toJson(
            Map.of(
                "number", scene.ordinal() + 1, "n", n, "sleep", sleep, "changes", script.changes));
  }

  private void noteChanges() {
    Set<Entity> bodies = new LinkedHashSet<>(world.query(Position.class).entities());
    Set<Entity> joints = new LinkedHashSet<>(world.query(Joint.class).entities());
    // The step has yet to despawn the joints of bodies that have just gone.
    joints.removeIf(joint -> !world.isAlive(world.get(joint, Joint.class).b()));
    if (!bodies.equals(oldBodies) || !joints.equals(oldJoints)) {
      changes.add(
          Map.of(
              "tick", world.tick(),
              "goneBodies", without(oldBodies, bodies).map(Entity::id).toList(),
              "goneJoints", without(oldJoints, joints).map(Entity::id).toList(),
              "bodies", without(bodies, oldBodies).map(this::body).toList(),
              "joints", without(joints, oldJoints).map(this::joint).toList()));
    }
    oldBodies = bodies;
    oldJoints = joints;
  }

  private static Stream<Entity> without(Set<Entity> all, Set<Entity> others) {
    return all.stream().filter(entity -> !others.contains(entity));
  }

  private Map<String, Object> body(Entity body) {
    Position at = world.get(body, Position.class);
    Velocity velocity = or(body, Velocity.class, new Velocity(0, 0));
    double density = or(body, RigidBody.class, new RigidBody()).density();
    return Map.of(
        "id", body.id(),
        "fixed", !world.has(body, RigidBody.class),
        "at", point(at.x(), at.y()),
        "angle", or(body, Rotation.class, new Rotation(0)).angle(),
        "velocity", point(velocity.dx(), velocity.dy()),
        "spin", or(body, Spin.class, new Spin(0)).rate(),
        "friction", or(body, Material.class, new Material(USUAL_FRICTION, 0)).friction(),
        "apart", world.has(body, CollisionLayers.class),
        "shapes", shapesOf(body).stream().flatMap(shape -> convexParts(shape, density)).toList());
  }

  private List<Shape> shapesOf(Entity body) {
    if (world.has(body, Collider.class)) {
      Collider box = world.get(body, Collider.class);
      return List.of(Shape.box(box.width(), box.height()));
    }
    return world.has(body, CircleCollider.class)
        ? List.of(Shape.circle(world.get(body, CircleCollider.class).radius()))
        : world.get(body, ShapeCollider.class).shapes();
  }

  private static Stream<Map<String, Object>> convexParts(Shape shape, double density) {
    List<List<Double>> points = shape.points().stream().map(at -> point(at.x(), at.y())).toList();
    Stream<List<List<Double>>> parts =
        shape.kind() == Shape.Kind.CHAIN
            ? Stream.iterate(0, i -> i + 1 < points.size(), i -> i + 1)
                .map(i -> points.subList(i, i + 2))
            : Stream.of(points);
    return parts.map(
        part ->
            Map.of(
                "points",
                part,
                "radius",
                shape.radius() / BOX,
                "density",
                density * shape.density()));
  }

  private Map<String, Object> joint(Entity entity) {
    Joint joint = world.get(entity, Joint.class);
    if (joint.kind() != Joint.Kind.HINGE && joint.kind() != Joint.Kind.WHEEL) {
      throw new IllegalStateException("The peers are given no joint of the kind " + joint.kind());
    }
    Entity first = joint.a();
    Map<String, Object> fields =
        new HashMap<>(
            Map.of(
                "id", entity.id(),
                "a", first == null ? -1 : first.id(),
                "b", joint.b().id(),
                "onA", point(joint.anchorAx(), joint.anchorAy()),
                "onB", point(joint.anchorBx(), joint.anchorBy()),
                "angle", joint.angle()));
    for (Component part : world.componentsOf(entity)) {
      if (part instanceof JointLimit limit) {
        fields.put("limit", List.of(limit.lower(), limit.upper()));
      } else if (part instanceof Motor motor) {
        // A mass is an area, so a torque goes with the fourth power of length.
        fields.put(
            "motor", Map.of("speed", motor.speed(), "torque", motor.strength() / Math.pow(BOX, 4)));
      } else if (part instanceof Spring spring) {
        fields.put("spring", Map.of("frequency", spring.frequency(), "damping", spring.damping()));
      }
    }
    return fields;
  }

  private <T extends Component> T or(Entity entity, Class<T> type, T otherwise) {
    return world.has(entity, type) ? world.get(entity, type) : otherwise;
  }

  private static List<Double> point(double x, double y) {
    return List.of(x / BOX, y / BOX);
  }
}
