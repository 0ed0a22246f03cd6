package dev.pekoe.maps;

import dev.pekoe.maps.internal.MapData.Outline;
import dev.pekoe.math.DeterminismExempt;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.List;

/**
 * A thing placed freely on a map: an object of Tiled's, or an entity of LDtk's. A tile's collision
 * shapes are objects too. It never changes.
 */
public final class MapObject {
  /** The outline of an object. An object that shows a tile or text is a box. */
  public enum Shape {
    /** A rectangle. */
    BOX,
    /** An ellipse, or a circle if it is as high as it is wide. */
    ELLIPSE,
    /** A box whose two short ends are round. */
    CAPSULE,
    /** A closed outline. */
    POLYGON,
    /** An open line of several parts. */
    POLYLINE,
    /** A place with no size. */
    POINT
  }

  /** What an object is, wherever it lies. */
  record Traits(
      String id, String name, String type, Shape shape, Cell cell, MapProperties properties) {}

  final Traits traits;
  final Outline outline;

  MapObject(Traits traits, Outline outline) {
    this.traits = traits;
    this.outline = outline;
  }

  /** A box, from its top left corner. */
  public static MapObject box(double left, double top, double width, double height) {
    return of(Shape.BOX, new Position(left, top), new Position(left + width, top + height));
  }

  /** A polygon or a polyline through some points, or another shape that fills their bounds. */
  public static MapObject of(Shape shape, Position first, Position... more) {
    List<Position> points = new ArrayList<>(List.of(more));
    points.add(0, first);
    double left = first.x();
    double right = first.x();
    double top = first.y();
    double bottom = first.y();
    for (Position point : more) {
      left = Math.min(left, point.x());
      right = Math.max(right, point.x());
      top = Math.min(top, point.y());
      bottom = Math.max(bottom, point.y());
    }
    Position middle = new Position((left + right) / 2, (top + bottom) / 2);
    boolean hasVertices = shape == Shape.POLYGON || shape == Shape.POLYLINE;
    return new MapObject(
        new Traits("", "", "", shape, Cell.EMPTY, MapProperties.NONE),
        new Outline(
            middle, right - left, bottom - top, 0, first, hasVertices ? points : List.of()));
  }

  /** A copy with another name. */
  public MapObject named(String name) {
    return with(name, type(), properties());
  }

  /** A copy with another type. */
  public MapObject ofType(String type) {
    return with(name(), type, properties());
  }

  /** A copy with one more property. */
  public MapObject with(String property, Object value) {
    return with(name(), type(), properties().with(property, value));
  }

  /** The editor's own id, which is what a property that points at this object holds. */
  public String id() {
    return traits.id();
  }

  /** Its name, which may be empty, and need not be unique. */
  public String name() {
    return traits.name();
  }

  /** Its class in Tiled, or else that of its tile. In LDtk, the entity's identifier. */
  public String type() {
    return traits.type();
  }

  /** Its outline. */
  public Shape shape() {
    return traits.shape();
  }

  /** Its properties. Its own values override those of its template and its tile. */
  public MapProperties properties() {
    return traits.properties();
  }

  /** The tile that it shows, with its flips. It is empty for a plain shape. */
  public Cell cell() {
    return traits.cell();
  }

  /** Its middle, which is where an entity that stands for it goes. */
  public Position position() {
    return outline.middle();
  }

  /** Its width before it is turned. */
  public double width() {
    return outline.width();
  }

  /** Its height before it is turned. */
  public double height() {
    return outline.height();
  }

  /** How far it is turned about its middle, in radians, clockwise. */
  public double angle() {
    return outline.angle();
  }

  /**
   * The point by which the editor positions it, such as the feet of an entity with a bottom pivot.
   */
  public Position pivot() {
    return outline.pivot();
  }

  /**
   * The world positions of a polygon's or polyline's vertices, or of the four corners of any other
   * object's box.
   */
  public List<Position> points() {
    if (!outline.vertices().isEmpty()) {
      return List.copyOf(outline.vertices());
    }
    return List.of(corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1));
  }

  @Override
  @DeterminismExempt("it only words a message")
  public String toString() {
    return shape() + " " + type() + " \"" + name() + "\" at " + position();
  }

  private Position corner(int across, int down) {
    double x = across * width() / 2;
    double y = down * height() / 2;
    double cos = Maths.cos(angle());
    double sin = Maths.sin(angle());
    return new Position(position().x() + x * cos - y * sin, position().y() + x * sin + y * cos);
  }

  private MapObject with(String name, String type, MapProperties properties) {
    return new MapObject(new Traits(id(), name, type, shape(), cell(), properties), outline);
  }
}
