package dev.pekoe.physics.internal;

import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.CircleColliderColumns;
import dev.pekoe.collision.Collider;
import dev.pekoe.collision.ColliderColumns;
import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.collision.internal.lists.HighWaterMark;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Edits;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Query;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.schema.Columns;
import dev.pekoe.ecs.internal.schema.Schema;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.physics.RigidBody;
import dev.pekoe.physics.Shape;
import dev.pekoe.physics.ShapeCollider;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lists the rigid bodies that may reach into a circle, in the order of a query. It passes over the
 * columns, since the broad phase knows nothing of what the running system has written to them.
 */
final class BodiesInRange {
  private static final List<Class<? extends Component>> READ =
      List.of(Position.class, Collider.class, CircleCollider.class, ShapeCollider.class);

  private final World world;

  /** By entity index: the shapes that were last measured, and how far they reach. */
  private @Nullable Object[] measured = {};

  private double[] extents = {};

  BodiesInRange(World world) {
    this.world = world;
  }

  /** It may list some that do not reach in, or whose components the running system has removed. */
  List<Entity> find(double x, double y, double radius) {
    Query bodies = world.query(RigidBody.class, Position.class);
    for (Class<? extends Component> type : READ) {
      if (Edits.isAdding(world, type)) {
        // Such a value is in no column yet.
        return findByComponents(bodies.entities(), x, y, radius);
      }
    }
    int limit = world.indexLimit();
    if (limit > extents.length || HighWaterMark.isFarBelow(limit, extents.length)) {
      measured = new Object[limit + limit / 4];
      extents = new double[measured.length];
    }
    List<Entity> found = new ArrayList<>();
    for (Table table : bodies.tables()) {
      findInColumns(table, x, y, radius, found);
    }
    return found;
  }

  private void findInColumns(Table table, double x, double y, double radius, List<Entity> out) {
    PositionColumns position = (PositionColumns) table.columns(Schema.of(Position.class));
    ColliderColumns boxes = (ColliderColumns) columnsOf(table, Collider.class);
    CircleColliderColumns circles = (CircleColliderColumns) columnsOf(table, CircleCollider.class);
    Columns<ShapeCollider> shapes = columnsOf(table, ShapeCollider.class);
    double[] xs = position.x;
    double[] ys = position.y;
    double rounding = roundingAt(x, y);
    for (int row = 0, rows = table.size(); row < rows; row++) {
      double extent =
          (boxes == null ? 0 : (boxes.width[row] + boxes.height[row]) / 2)
              + (circles == null ? 0 : circles.radius[row])
              + (shapes == null ? 0 : extentOf(table.index(row), shapes.get(row).shapes()));
      if (mayReach(xs[row] - x, ys[row] - y, radius + extent, rounding)) {
        out.add(new Entity(table.index(row), table.generation(row)));
      }
    }
  }

  private List<Entity> findByComponents(List<Entity> all, double x, double y, double radius) {
    List<Entity> found = new ArrayList<>();
    for (Entity entity : all) {
      Position at = get(entity, Position.class);
      Collider box = get(entity, Collider.class);
      CircleCollider circle = get(entity, CircleCollider.class);
      ShapeCollider shapes = get(entity, ShapeCollider.class);
      double extent =
          (box == null ? 0 : (box.width() + box.height()) / 2)
              + (circle == null ? 0 : circle.radius())
              + (shapes == null ? 0 : extentOf(shapes.shapes()));
      if (at != null && mayReach(at.x() - x, at.y() - y, radius + extent, roundingAt(x, y))) {
        found.add(entity);
      }
    }
    return found;
  }

  /** The margin is far more than rounding could take off a distance. NaN passes, to be refused. */
  private static boolean mayReach(double offsetX, double offsetY, double reach, double rounding) {
    double most = 1.01 * reach + rounding;
    return !(offsetX * offsetX + offsetY * offsetY > most * most);
  }

  private static double roundingAt(double x, double y) {
    return Tolerance.roundingAt(Math.abs(x) + Math.abs(y));
  }

  @SuppressWarnings("ReferenceEquality") // A stored list never changes.
  private double extentOf(int index, @Nullable List<Shape> shapes) {
    if (measured[index] != shapes) {
      measured[index] = shapes;
      extents[index] = extentOf(shapes);
    }
    return extents[index];
  }

  /** No part of the shapes is further than this from their body's position. */
  private static double extentOf(@Nullable List<Shape> shapes) {
    double extent = 0;
    for (int i = 0; shapes != null && i < shapes.size(); i++) {
      Shape shape = shapes.get(i);
      for (int corner = 0; shape.points() != null && corner < shape.points().size(); corner++) {
        Position point = shape.points().get(corner);
        extent = Math.max(extent, Math.abs(point.x()) + Math.abs(point.y()) + shape.radius());
      }
    }
    return extent;
  }

  private static <T extends Component> @Nullable Columns<T> columnsOf(Table table, Class<T> type) {
    return table.has(type) ? table.columns(Schema.of(type)) : null;
  }

  private <T extends Component> @Nullable T get(Entity entity, Class<T> type) {
    return world.has(entity, type) ? world.get(entity, type) : null;
  }
}
