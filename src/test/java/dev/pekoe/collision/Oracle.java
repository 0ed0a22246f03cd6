package dev.pekoe.collision;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** Slow, plain geometry that shares nothing with the engine's. */
final class Oracle {
  record Shape(
      Entity entity,
      double x,
      double y,
      double halfWidth,
      double halfHeight,
      boolean round,
      int layers,
      int mask) {
    Shape moved(double dx, double dy) {
      return new Shape(entity, x + dx, y + dy, halfWidth, halfHeight, round, layers, mask);
    }
  }

  private Oracle() {}

  static Shape box(double x, double y, double width, double height) {
    return new Shape(null, x, y, width / 2, height / 2, false, -1, -1);
  }

  static Shape circle(double x, double y, double radius) {
    return new Shape(null, x, y, radius, radius, true, -1, -1);
  }

  static Shape of(World world, Entity entity) {
    Position at = world.get(entity, Position.class);
    boolean round = world.has(entity, CircleCollider.class);
    double halfWidth =
        round
            ? world.get(entity, CircleCollider.class).radius()
            : world.get(entity, Collider.class).width() / 2;
    double halfHeight = round ? halfWidth : world.get(entity, Collider.class).height() / 2;
    CollisionLayers layers =
        world.has(entity, CollisionLayers.class)
            ? world.get(entity, CollisionLayers.class)
            : new CollisionLayers(1, -1);
    return new Shape(
        entity, at.x(), at.y(), halfWidth, halfHeight, round, layers.layers(), layers.mask());
  }

  static List<Shape> all(World world) {
    return world.query(Position.class).entities().stream()
        .sorted(Comparator.comparingInt(Entity::index))
        .map(entity -> of(world, entity))
        .toList();
  }

  /** How far apart two shapes are; negative by the depth if they overlap. */
  static double gap(Shape a, Shape b) {
    if (a.round() && b.round()) {
      return Math.hypot(a.x() - b.x(), a.y() - b.y()) - (a.halfWidth() + b.halfWidth());
    } else if (b.round()) {
      return gap(b, a);
    } else if (a.round()) {
      return gap(box(a.x(), a.y(), 0, 0), b) - a.halfWidth();
    }
    double across = Math.abs(a.x() - b.x()) - (a.halfWidth() + b.halfWidth());
    double down = Math.abs(a.y() - b.y()) - (a.halfHeight() + b.halfHeight());
    return across > 0 && down > 0 ? Math.hypot(across, down) : Math.max(across, down);
  }

  static boolean mayMeet(Shape a, Shape b) {
    return (a.layers() & b.mask()) != 0 && (b.layers() & a.mask()) != 0;
  }

  static List<CollisionEvent> allPairs(World world) {
    List<Shape> shapes = all(world);
    List<CollisionEvent> pairs = new ArrayList<>();
    for (int i = 0; i < shapes.size(); i++) {
      for (int j = i + 1; j < shapes.size(); j++) {
        if (mayMeet(shapes.get(i), shapes.get(j)) && gap(shapes.get(i), shapes.get(j)) < 0) {
          pairs.add(new CollisionEvent(shapes.get(i).entity(), shapes.get(j).entity()));
        }
      }
    }
    return pairs;
  }

  /**
   * When a shape that moves by (dx, dy) first overlaps a still one, by search. The gap is convex in
   * time.
   */
  static double firstTouch(Shape start, double dx, double dy, Shape still) {
    DoubleUnaryOperator gap = time -> gap(start.moved(dx * time, dy * time), still);
    double low = 0;
    double high = 1;
    for (int i = 0; i < 70; i++) {
      double third = (high - low) / 3;
      if (gap.applyAsDouble(low + third) < gap.applyAsDouble(high - third)) {
        high -= third;
      } else {
        low += third;
      }
    }
    if (gap.applyAsDouble(high) >= 0) {
      return Double.POSITIVE_INFINITY;
    }
    low = 0;
    for (int i = 0; i < 50; i++) {
      double middle = (low + high) / 2;
      if (gap.applyAsDouble(middle) < 0) {
        high = middle;
      } else {
        low = middle;
      }
    }
    return high;
  }
}
