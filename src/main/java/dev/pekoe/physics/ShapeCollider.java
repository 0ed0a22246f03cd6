package dev.pekoe.physics;

import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Component;
import dev.pekoe.maps.MapObject;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import java.util.ArrayList;
import java.util.List;

/**
 * A collider of any shapes, for a {@link RigidBody}, a {@link Solid} or a sensor in a world with
 * {@link Physics}. It turns with the entity's {@link Rotation}.
 *
 * @param shapes its parts, which may overlap
 */
public record ShapeCollider(List<Shape> shapes) implements Component {
  private static final int ELLIPSE_CORNERS = 24;

  /** A collider of the given shapes. */
  public ShapeCollider(Shape... shapes) {
    this(List.of(shapes));
  }

  /** The outline of a map's object, for an entity with that object's position and angle. */
  public static ShapeCollider of(MapObject object) {
    double width = object.width();
    double height = object.height();
    return new ShapeCollider(
        switch (object.shape()) {
          case BOX -> Shape.box(width, height);
          case CAPSULE -> Shape.capsule(width, height);
          case ELLIPSE, POINT -> ellipse(width, height);
          case POLYGON -> within(object, Shape.polygon(object.points()));
          case POLYLINE -> within(object, Shape.chain(object.points()));
        });
  }

  private static Shape within(MapObject object, Shape onMap) {
    return onMap.at(-object.position().x(), -object.position().y()).turned(-object.angle());
  }

  private static Shape ellipse(double width, double height) {
    if (width == height) {
      return Shape.circle(width / 2);
    }
    List<Position> corners = new ArrayList<>();
    for (int i = 0; i < ELLIPSE_CORNERS; i++) {
      double angle = Maths.TAU * i / ELLIPSE_CORNERS;
      corners.add(new Position(Maths.cos(angle) * width / 2, Maths.sin(angle) * height / 2));
    }
    return Shape.polygon(corners);
  }
}
