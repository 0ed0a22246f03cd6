package dev.pekoe.platformer;

import dev.pekoe.collision.Collider;
import dev.pekoe.collision.CollisionEvent;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Slide;
import dev.pekoe.collision.Solid;
import dev.pekoe.collision.TileGrid;
import dev.pekoe.collision.TileShape;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A level of columns 16 wide, whose floors and ceilings slope at any angle. */
final class Landscape implements TileGrid {
  static final double COLUMN = 16;
  static final double DEPTH = 1024;

  final World world;
  final Schedule systems = Platformer.addTo(new Schedule());

  private final List<List<TileShape>> shapes = new ArrayList<>();
  private final List<Path2D> outlines = new ArrayList<>();

  Landscape(int columns) {
    this(columns, 60);
  }

  Landscape(int columns, int tickRate) {
    world = new World(0, tickRate);
    Stream.generate(() -> new ArrayList<TileShape>()).limit(columns).forEach(shapes::add);
    Collisions.install(world);
    Collisions.addTiles(world, this, new Solid());
  }

  /** Neighbouring seeds differ in their tick rates. */
  static int tickRate(long seed) {
    return new int[] {60, 30, 144}[(int) (seed % 3)];
  }

  /** Fills a column from a line, given by its y at each side, down to the bottom. */
  void floor(int column, double left, double right) {
    fill(column, left, right, DEPTH);
  }

  void ceiling(int column, double left, double right) {
    fill(column, left, right, 0);
  }

  void ledge(int column, double top) {
    shapes.get(column).add(TileShape.oneWay(0, top, COLUMN, 4));
  }

  private void fill(int column, double left, double right, double end) {
    shapes.get(column).add(TileShape.polygon(0, left, COLUMN, right, COLUMN, end, 0, end));
    Path2D outline = new Path2D.Double();
    outline.moveTo(column * COLUMN, left);
    outline.lineTo((column + 1) * COLUMN, right);
    outline.lineTo((column + 1) * COLUMN, end);
    outline.lineTo(column * COLUMN, end);
    outline.closePath();
    outlines.add(outline);
  }

  /** By the JDK's geometry, which shares nothing with the engine's. */
  boolean overlaps(Rectangle2D box) {
    for (Path2D outline : outlines) {
      if (Math.abs(outline.getCurrentPoint().getX() - box.getCenterX()) < box.getWidth() + COLUMN
          && outline.intersects(box)) {
        return true;
      }
    }
    return false;
  }

  /** An entity's box, grown on every side by a margin. */
  Rectangle2D box(Entity entity, double margin) {
    Collider size = world.get(entity, Collider.class);
    double width = size.width() + 2 * margin;
    double height = size.height() + 2 * margin;
    return new Rectangle2D.Double(
        at(entity).x() - width / 2, at(entity).y() - height / 2, width, height);
  }

  Entity walker(double x, double feet, double width, double height, Component... more) {
    return Platformer.spawn(world, new Position(x, feet - height / 2), width, height, more);
  }

  Entity lift(double x, double top, double width) {
    return world.spawn(
        new Position(x, top + 4), new Collider(width, 8), new Velocity(0, 0), new Solid());
  }

  void steer(Entity body, double x) {
    world.set(body, new Intent(x, 0, false, false));
  }

  void run(int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      systems.tick(world);
    }
  }

  int ticksIn(double seconds) {
    return (int) Math.round(seconds / world.dt());
  }

  List<CollisionEvent> crushes() {
    List<CollisionEvent> crushes = new ArrayList<>();
    CollisionEvents.of(world)
        .crushedBetween(
            Slide.class, Solid.class, (body, by) -> crushes.add(new CollisionEvent(body, by)));
    return crushes;
  }

  Position at(Entity entity) {
    return world.get(entity, Position.class);
  }

  Velocity velocity(Entity entity) {
    return world.get(entity, Velocity.class);
  }

  Slide sides(Entity entity) {
    return world.get(entity, Slide.class);
  }

  @Override
  public double cellWidth() {
    return COLUMN;
  }

  @Override
  public double cellHeight() {
    return DEPTH;
  }

  @Override
  public int columns() {
    return shapes.size();
  }

  @Override
  public int rows() {
    return 1;
  }

  @Override
  public List<TileShape> shapesAt(int column, int row) {
    return shapes.get(column);
  }
}
