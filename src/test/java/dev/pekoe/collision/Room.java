package dev.pekoe.collision;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.graphics.Tween;
import dev.pekoe.math.Easing;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** A random closed room, cut in two by a thin wall, with obstacles, moving solids and bodies. */
final class Room {
  final Scene scene = new Scene().responding();
  final List<Entity> bodies = new ArrayList<>();
  final List<Entity> movers = new ArrayList<>();
  final Set<Entity> startedRight = new HashSet<>();
  final double divider;

  /** Boxes, slopes and one-way ledges, strewn over a room that has tiles. */
  final Cells strewn;

  private final Random random;
  private final boolean whole;
  private final double left;
  private final double width;
  private final double height;
  private final double topSpeed;

  /** With tiles, its walls are grids, some solids are one-way, and some sliders walk. */
  Room(Random random, boolean tiled) {
    this.random = random;
    scene.gridded = tiled;
    // Whole numbers make shapes meet exactly at corners and joins.
    whole = random.nextBoolean();
    left = random.nextInt(4) == 0 ? number(-1e6, 1e6) : 0;
    width = number(160, 480);
    height = number(96, 320);
    topSpeed = new double[] {240, 1800, 12000}[random.nextInt(3)];
    scene.gravity = random.nextBoolean() ? 900 : 0;
    boolean confined = random.nextInt(4) == 0;
    double wall = random.nextBoolean() ? 16 : 0.5;
    int pieces = random.nextBoolean() ? 1 : 8;
    if (confined) {
      scene.within(new Bounds(left, 0, left + width, height));
    } else {
      scene.tiles(left, -wall, width, wall, pieces, 1);
      scene.tiles(left, height, width, wall, pieces, 1);
      scene.tiles(left - wall, 0, wall, height, 1, pieces);
      scene.tiles(left + width, 0, wall, height, 1, pieces);
    }
    divider = left + number(64, width - 64);
    scene.tiles(divider - 0.5, 0, 1, height, 1, pieces);
    strewn = new Cells(left, 0, 16, whole ? 16 : 13.7, (int) width / 16, (int) height / 16);
    if (tiled) {
      strew();
    }
    for (int i = random.nextInt(5); i > 0; i--) {
      anywhere(8, 64, new Solid());
    }
    for (int i = random.nextInt(4); i > 0; i--) {
      movers.add(anywhere(2, 96, new Solid(), new Velocity(0, 0)));
      if (tiled && random.nextInt(3) == 0) {
        scene.world.add(movers.get(movers.size() - 1), new OneWay());
      }
    }
    for (int i = 2 + random.nextInt(14); i > 0; i--) {
      addBody(confined);
    }
  }

  private void strew() {
    int apart = random.nextInt(4, 30);
    for (int i = 0; i < strewn.columns() * strewn.rows(); i += 1 + random.nextInt(apart)) {
      strewn.put(
          i % strewn.columns(), i / strewn.columns(), "##//LLF7ab*--".charAt(random.nextInt(13)));
    }
    Collisions.addTiles(scene.world, strewn, new Solid());
  }

  private void addBody(boolean confined) {
    Entity body = anywhere(random.nextInt(8) == 0 ? 0 : 4, 32, velocity());
    Oracle.Shape shape = Oracle.of(scene.world, body);
    if (!holds(shape, 0)
        || strewn.overlaps(shape, -0.001)
        || (scene.gridded && Math.abs(shape.x() - divider) < shape.halfWidth() + 0.501)
        || Oracle.all(scene.world).stream()
            .anyMatch(other -> !other.entity().equals(body) && Oracle.gap(shape, other) < 0.001)) {
      scene.world.despawn(body);
      return;
    }
    int kind = random.nextInt(5);
    if (kind < 2) {
      scene.world.add(body, new Slide());
      if (scene.gridded && random.nextBoolean()) {
        scene.world.add(body, new Footing());
      }
    }
    if (kind > 0) {
      double restitution = new double[] {0, 0.5, 1}[random.nextInt(3)];
      scene.world.add(body, new Bounce(Math.pow(10, random.nextInt(4)), restitution));
    }
    if (random.nextBoolean()) {
      scene.world.add(body, new Fast());
    }
    if (confined) {
      scene.world.add(body, new Confined(random.nextInt(3) / 2.0));
    }
    bodies.add(body);
    if (shape.x() > divider) {
      startedRight.add(body);
    }
  }

  /** Now and then, sends a body or a moving solid another way. */
  void stir() {
    for (Entity body : bodies) {
      if (random.nextInt(20) == 0) {
        scene.world.set(body, velocity());
      }
    }
    for (Entity mover : movers) {
      if (random.nextInt(12) == 0) {
        Position at = scene.at(mover);
        double toX = left + number(0, width);
        scene.world.remove(mover, Tween.class);
        scene.world.set(mover, new Velocity(0, 0));
        if (random.nextInt(3) == 0) {
          scene.world.add(mover, new Tween(Tween.Target.X, at.x(), toX, 0.2, Easing.LINEAR));
        } else {
          double rate = random.nextBoolean() ? 1 : 5;
          double dy = random.nextBoolean() ? 0 : number(0, height) - at.y();
          scene.world.set(mover, new Velocity((toX - at.x()) * rate, dy * rate));
        }
      }
    }
  }

  boolean holds(Oracle.Shape shape, double tolerance) {
    return Math.abs(shape.x() - left - width / 2) + shape.halfWidth() <= width / 2 + tolerance
        && Math.abs(shape.y() - height / 2) + shape.halfHeight() <= height / 2 + tolerance;
  }

  private Entity anywhere(double least, double most, Component... parts) {
    double x = left + number(0, width);
    double y = number(0, height);
    double size = least == 0 ? 0 : number(least, most);
    return random.nextBoolean()
        ? scene.circle(x, y, size / 2, parts)
        : scene.box(x, y, size, least == 0 ? 0 : number(least, most), parts);
  }

  private Velocity velocity() {
    double dx = whole ? 60 * random.nextInt(1, (int) topSpeed / 60) : random.nextDouble(topSpeed);
    double dy = whole ? dx * random.nextInt(-1, 2) : random.nextDouble(-topSpeed, topSpeed);
    return new Velocity(random.nextBoolean() ? dx : -dx, dy);
  }

  private double number(double least, double most) {
    double value = random.nextDouble(least, most);
    return whole ? Math.max(least, 8 * Math.rint(value / 8)) : value;
  }
}
