package dev.pekoe.arcade.toybox;

import static dev.pekoe.arcade.toybox.scenes.Scene.BOX;

import dev.pekoe.arcade.toybox.scenes.Toy;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.Collider;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Paint;
import dev.pekoe.graphics.Path2D;
import dev.pekoe.motion.Position;
import dev.pekoe.physics.Joint;
import dev.pekoe.physics.RigidBody;
import dev.pekoe.physics.Shape;
import dev.pekoe.physics.ShapeCollider;
import java.util.List;
import java.util.function.BiConsumer;

/** Draws one frame of the toys, in the room's units. Each has the outline of its collider. */
final class ToyArt {
  private static final double LINE = 2.2;

  /** Below this zoom, toys are plain shapes. */
  private static final double DETAILED = 0.3;

  private static final int MOST_WITH_SHADOWS = 400;
  private static final int CORD = 0x8a6a52;

  private final World world;
  private final Graphics graphics;
  private final Framing view;
  private final boolean detailed;

  ToyArt(World world, Graphics graphics, Framing view) {
    this.world = world;
    this.graphics = graphics;
    this.view = view;
    detailed = view.zoom() >= DETAILED;
  }

  void draw() {
    if (detailed
        && world.query(Toy.class).count() < MOST_WITH_SHADOWS
        && graphics.display().detail() > 0.5) {
      graphics.push();
      graphics.alpha(0.13);
      graphics.translate(7, 8);
      eachBody((body, toy) -> outline(body, 0, Palette.INK));
      graphics.pop();
    }
    world
        .query(Toy.class, ShapeCollider.class)
        .with(Solid.class)
        .forEach((entity, toy, ground) -> hill(toy, ground.shapes().get(0).points()));
    if (detailed) {
      world.query(Joint.class).forEach((entity, joint) -> cord(joint));
    }
    eachBody(
        (body, toy) -> {
          if (!Markings.isInFront(toy)) {
            body(body, toy);
          }
        });
    eachBody(
        (body, toy) -> {
          if (Markings.isInFront(toy)) {
            body(body, toy);
          }
        });
    world
        .query(Joint.class)
        .without(Tools.Grip.class)
        .forEach(
            (entity, joint) -> {
              if (joint.a() == null) {
                graphics.circle(
                    joint.anchorAx(), joint.anchorAy(), 9, Palette.darker(Palette.YELLOW));
                graphics.circle(joint.anchorAx(), joint.anchorAy(), 6.5, Palette.YELLOW);
              }
            });
  }

  /** Visits the bodies in view, each with the origin at its position and turned as it is. */
  private void eachBody(BiConsumer<Entity, Toy> drawing) {
    double margin = 4 * BOX;
    double right = view.left() + Framing.WIDTH / view.zoom() + margin;
    world
        .query(Toy.class)
        .with(RigidBody.class)
        .forEach(
            (body, toy) -> {
              Position at = graphics.at(body);
              if (at.x() > view.left() - margin && at.x() < right) {
                graphics.push();
                graphics.translate(at.x(), at.y());
                graphics.rotate(graphics.angleAt(body));
                drawing.accept(body, toy);
                graphics.pop();
              }
            });
  }

  private void body(Entity body, Toy toy) {
    int color = Markings.colorOf(toy);
    if (!detailed) {
      outline(body, 0, color);
    } else if (toy.kind() == Toy.Kind.BLOCK) {
      double side = world.get(body, Collider.class).width();
      Markings.block(toy.variety()).draw(graphics, 0, 0, side, side, 0);
    } else {
      outline(body, 0, Palette.darker(color));
      outline(body, LINE, color);
      Markings.draw(world, graphics, body, toy);
    }
  }

  /** Fills a body's collider, less an inset. */
  private void outline(Entity body, double inset, int color) {
    if (world.has(body, Collider.class)) {
      Collider box = world.get(body, Collider.class);
      if (detailed) {
        graphics.roundedBox(
            0, 0, box.width() - 2 * inset, box.height() - 2 * inset, 4 - inset, color);
      } else {
        graphics.box(0, 0, box.width(), box.height(), color);
      }
    } else if (world.has(body, CircleCollider.class)) {
      graphics.circle(0, 0, world.get(body, CircleCollider.class).radius() - inset, color);
    } else {
      for (Shape shape : world.get(body, ShapeCollider.class).shapes()) {
        Path2D path = through(shape.points());
        if (shape.kind() == Shape.Kind.CAPSULE) {
          graphics.stroke(path, 2 * (shape.radius() - inset), color);
        } else {
          graphics.fill(path.close(), color);
          if (inset > 0) {
            graphics.stroke(path, inset, Palette.darker(color));
          }
        }
      }
    }
  }

  private void hill(Toy toy, List<Position> line) {
    double right = line.get(line.size() - 1).x();
    if (right < view.left() || line.get(0).x() > view.left() + Framing.WIDTH / view.zoom()) {
      return;
    }
    boolean quilt = toy.variety() == 0;
    int color = quilt ? 0x7fa7e0 : 0x74c16b;
    Path2D land = through(line).lineTo(right, 0).lineTo(line.get(0).x(), 0).close();
    graphics.fill(
        land,
        Paint.linear(0, -5 * BOX, 0, 0)
            .stop(0, color)
            .stop(1, Palette.mix(color, Palette.INK, 0.22)));
    if (detailed) {
      // Both are made of felt, and sewn.
      List<Position> top = quilt ? line : line.subList(1, line.size() - 1);
      for (int seam = 0; seam < (quilt ? 1 : 3); seam++) {
        graphics.push();
        graphics.translate(0, 13 + 52 * seam);
        graphics.alpha(seam == 0 ? 1 : 0.35);
        graphics.stroke(through(top).dashed(9, 11, 0), 2.5, Palette.lighter(color));
        graphics.pop();
      }
      graphics.stroke(through(line), 3, Palette.darker(color));
    }
  }

  /** The thread of a net, or the rope of a bridge. */
  private void cord(Joint joint) {
    if (joint.kind() == Joint.Kind.DRAG || !world.isAlive(joint.b())) {
      return;
    }
    Toy.Kind kind = world.get(joint.b(), Toy.class).kind();
    Entity first = joint.a();
    if ((kind == Toy.Kind.BEAD || kind == Toy.Kind.PLANK)
        && (first == null || world.isAlive(first))) {
      Position from =
          first == null ? new Position(joint.anchorAx(), joint.anchorAy()) : graphics.at(first);
      Position to = graphics.at(joint.b());
      graphics.line(from.x(), from.y(), to.x(), to.y(), 4, CORD);
      if (kind == Toy.Kind.PLANK) {
        double rail = 0.9 * BOX;
        graphics.line(from.x(), from.y() - rail, to.x(), to.y() - rail, 3.5, CORD);
        graphics.line(to.x(), to.y(), to.x(), to.y() - rail, 2, CORD);
        if (first == null) {
          graphics.roundedBox(
              from.x(), from.y() - rail / 2 - 4, 10, rail + 12, 4, Palette.darker(Palette.WOOD));
        }
      }
    }
  }

  private static Path2D through(List<Position> points) {
    Path2D path = new Path2D().moveTo(points.get(0).x(), points.get(0).y());
    for (Position point : points.subList(1, points.size())) {
      path.lineTo(point.x(), point.y());
    }
    return path;
  }
}
