package dev.pekoe.physics.internal;

import dev.pekoe.collision.Bounce;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.Collider;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.Ignores;
import dev.pekoe.collision.OneWay;
import dev.pekoe.collision.Slide;
import dev.pekoe.collision.Solid;
import dev.pekoe.collision.internal.Limits;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Table;
import dev.pekoe.motion.Rotation;
import dev.pekoe.physics.Material;
import dev.pekoe.physics.RigidBody;
import dev.pekoe.physics.Sensor;
import dev.pekoe.physics.Shape;
import dev.pekoe.physics.ShapeCollider;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that an entity's components say about it as a body, apart from its motion.
 *
 * @param turned whether physics, and not collision's own index, answers for its collider
 */
record Definition(
    Role role,
    boolean turned,
    @Nullable RigidBody rigid,
    @Nullable Material material,
    @Nullable Collider box,
    @Nullable CircleCollider circle,
    List<Shape> shapes,
    int layers,
    int mask,
    @Nullable OneWay oneWay,
    List<Entity> ignores) {
  enum Role {
    /** It only reports overlaps. It may still be a rigid body. */
    SENSOR,
    /** Nothing pushes it. */
    SOLID,
    /** Response moves it. It has a mass in the step, so that it pushes and weighs on bodies. */
    CHARACTER,
    RIGID
  }

  /** Gives one of an entity's components, or null. */
  interface Source {
    @Nullable Component read(Class<? extends Component> type);
  }

  static final Definition NONE = read(type -> null);

  /** The components with fields that a definition is read from. */
  static final List<Class<? extends Component>> TYPES =
      List.of(
          RigidBody.class,
          Material.class,
          Collider.class,
          CircleCollider.class,
          ShapeCollider.class,
          CollisionLayers.class,
          OneWay.class,
          Ignores.class);

  static Definition read(Source source) {
    RigidBody rigid = (RigidBody) source.read(RigidBody.class);
    Collider box = (Collider) source.read(Collider.class);
    ShapeCollider shapes = (ShapeCollider) source.read(ShapeCollider.class);
    CollisionLayers layers = (CollisionLayers) source.read(CollisionLayers.class);
    Ignores ignores = (Ignores) source.read(Ignores.class);
    boolean responds = source.read(Slide.class) != null || source.read(Bounce.class) != null;
    Role role = source.read(Solid.class) != null ? Role.SOLID : Role.SENSOR;
    if (responds) {
      role = Role.CHARACTER;
    } else if (rigid != null) {
      role = source.read(Sensor.class) != null ? Role.SENSOR : Role.RIGID;
    }
    return new Definition(
        role,
        isTurned(
            rigid != null || shapes != null,
            box != null && source.read(Rotation.class) != null,
            responds),
        rigid,
        (Material) source.read(Material.class),
        box,
        (CircleCollider) source.read(CircleCollider.class),
        shapes == null || shapes.shapes() == null ? List.of() : shapes.shapes(),
        layers == null ? CollisionLayers.DEFAULT : layers.layers(),
        layers == null ? CollisionLayers.ALL : layers.mask(),
        (OneWay) source.read(OneWay.class),
        ignores == null ? List.of() : ignores.others());
  }

  static boolean isTurned(Table table) {
    return isTurned(
        table.has(RigidBody.class) || table.has(ShapeCollider.class),
        table.has(Collider.class) && table.has(Rotation.class),
        table.has(Slide.class) || table.has(Bounce.class));
  }

  /** Response moves only upright boxes, so a slider's rotation stays its sprite's alone. */
  private static boolean isTurned(boolean ofPhysics, boolean rotatedBox, boolean responds) {
    return ofPhysics || (rotatedBox && !responds);
  }

  /** Throws, naming the owner and the field, unless all but the shapes is valid. */
  void check(String owner) {
    if (role == Role.CHARACTER && turned) {
      throw new IllegalArgumentException(
          "Slide and Bounce cannot be combined with a RigidBody or a ShapeCollider, but they are on"
              + " "
              + owner);
    }
    if (rigid != null) {
      Limits.Range.MASS.require(rigid.density(), "RigidBody.density", owner);
      Limits.Range.SIZE.require(rigid.damping(), "RigidBody.damping", owner);
      Limits.Range.SIZE.require(rigid.spinDamping(), "RigidBody.spinDamping", owner);
      Limits.Range.COORDINATE.require(rigid.gravityScale(), "RigidBody.gravityScale", owner);
    }
    if (material != null) {
      Limits.Range.SIZE.require(material.friction(), "Material.friction", owner);
      Limits.Range.SHARE.require(material.restitution(), "Material.restitution", owner);
      Limits.Range.COORDINATE.require(material.conveyorSpeed(), "Material.conveyorSpeed", owner);
    }
  }

  /** Leaves out the shapes, which count through their fixtures. */
  int digest() {
    int digest = Digest.of(role.ordinal(), layers, mask, oneWay == null ? 0.5 : oneWay.holds());
    if (rigid != null) {
      digest = Digest.of(digest, rigid.density(), rigid.damping(), rigid.spinDamping());
      digest = Digest.of(digest, rigid.gravityScale(), rigid.fixedRotation() ? 1 : 0);
    }
    if (material != null) {
      digest =
          Digest.of(digest, material.friction(), material.restitution(), material.conveyorSpeed());
    }
    for (Entity other : ignores) {
      digest = Digest.of(digest, other.id());
    }
    return digest;
  }
}
