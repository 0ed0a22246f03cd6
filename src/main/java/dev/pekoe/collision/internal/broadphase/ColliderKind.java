package dev.pekoe.collision.internal.broadphase;

import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.CircleColliderColumns;
import dev.pekoe.collision.Collider;
import dev.pekoe.collision.ColliderColumns;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.internal.Limits;
import dev.pekoe.collision.internal.geometry.Shape;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.internal.WholeProgram;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The one reader of collider components. No other class of the engine names them, so a new kind is
 * added here. Each kind gives a width and a height, from a table's columns or from one component.
 */
public final class ColliderKind {
  /** Apart, so that a released game that never asks for it has no code for layers. */
  private static final class Unnamed {
    static final CollisionLayers LAYERS =
        new CollisionLayers(CollisionLayers.DEFAULT, CollisionLayers.ALL);
  }

  private static final ColliderKind BOX =
      new ColliderKind(Collider.class, "Collider.width", "Collider.height", false);

  public static final List<ColliderKind> ALL =
      WholeProgram.uses(CircleCollider.class) ? List.of(BOX, circle()) : List.of(BOX);

  /** Whether its half width is also its radius. */
  public final boolean round;

  /** Turns a stored width or height into half of the shape's. */
  public final double toHalf;

  private final Class<? extends Component> type;
  private final String widthField;
  private final String heightField;

  private ColliderKind(
      Class<? extends Component> type, String widthField, String heightField, boolean round) {
    this.type = type;
    this.widthField = widthField;
    this.heightField = heightField;
    this.round = round;
    toHalf = round ? 1 : 0.5;
  }

  /** The components that a shape of any kind is read from. */
  static List<Class<? extends Component>> sources() {
    return List.of(
        Position.class,
        Velocity.class,
        CollisionLayers.class,
        Collider.class,
        CircleCollider.class);
  }

  private static ColliderKind circle() {
    return new ColliderKind(
        CircleCollider.class, "CircleCollider.radius", "CircleCollider.radius", true);
  }

  public double[] widths(Table table) {
    return round ? CircleColliderColumns.of(table).radius : ColliderColumns.of(table).width;
  }

  public double[] heights(Table table) {
    return round ? widths(table) : ColliderColumns.of(table).height;
  }

  private static double width(Component collider) {
    return collider instanceof Collider box ? box.width() : ((CircleCollider) collider).radius();
  }

  private static double height(Component collider) {
    return collider instanceof Collider box ? box.height() : width(collider);
  }

  /** The tables whose entities have a position and this kind of collider. */
  public List<Table> tables(World world) {
    return world.query(Position.class, type).tables();
  }

  /** The last kind that a table has, or null. */
  public static @Nullable ColliderKind of(Table table) {
    ColliderKind found = null;
    for (int i = 0; i < ALL.size(); i++) {
      found = table.has(ALL.get(i).type) ? ALL.get(i) : found;
    }
    return found;
  }

  /** Gives a shape the size of an entity's collider. Returns false if it has none. */
  public static boolean read(World world, Entity entity, Shape out) {
    for (int i = 0; i < ALL.size(); i++) {
      ColliderKind kind = ALL.get(i);
      if (world.has(entity, kind.type)) {
        Component collider = world.get(entity, kind.type);
        double halfWidth = width(collider) * kind.toHalf;
        double radius = kind.round ? halfWidth : 0;
        out.setSize(halfWidth - radius, height(collider) * kind.toHalf - radius, radius);
        return true;
      }
    }
    return false;
  }

  /** Throws unless one entity's components hold at most one collider, of a valid size. */
  public static void check(String owner, List<Component> components) {
    int colliders = 0;
    for (Component component : components) {
      for (ColliderKind kind : ALL) {
        if (component.getClass() == kind.type) {
          kind.checkSize(width(component), height(component), owner);
          colliders++;
        }
      }
    }
    if (colliders > 1) {
      throw twoColliders(owner);
    }
  }

  void checkSize(double width, double height, String owner) {
    Limits.Range.SIZE.require(width, widthField, owner);
    Limits.Range.SIZE.require(height, heightField, owner);
  }

  static IllegalArgumentException twoColliders(String owner) {
    return new IllegalArgumentException(
        "Only one collider is allowed, but " + owner + " has both a Collider and a CircleCollider");
  }

  /** An entity's own layers, or else those of a collider that names none. */
  public static CollisionLayers layersOf(World world, Entity entity) {
    return world.has(entity, CollisionLayers.class)
        ? world.get(entity, CollisionLayers.class)
        : Unnamed.LAYERS;
  }
}
