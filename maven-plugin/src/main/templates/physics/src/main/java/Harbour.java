package games.template;

import static games.template.TemplateGame.DOCK;
import static games.template.TemplateGame.LIVES;
import static games.template.TemplateGame.SEA;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Paint;
import dev.pekoe.graphics.Path2D;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.physics.Joint;
import dev.pekoe.physics.Shape;
import dev.pekoe.physics.ShapeCollider;
import games.template.TemplateGame.Cargo;
import games.template.TemplateGame.Crane;
import games.template.TemplateGame.Tally;

/** Draws the game. Nothing here changes the world. */
final class Harbour {
  static final int INK = 0x2b2233;
  static final int SUN = 0xffe0a3;
  static final double FAR = 20_000; // wider than the camera ever sees
  static final Paint DUSK =
      Paint.linear(0, -200, 0, SEA).stop(0, 0x16324f).stop(0.7, 0x5b5f97).stop(1, 0xf79d65);

  private Harbour() {}

  static void draw(World world, Graphics graphics) {
    Tally tally = world.state(Tally.class);
    graphics.fill(new Path2D().box(640, 0, FAR, FAR), DUSK);
    graphics.circle(1010, SEA - 20, 90, SUN);
    double best = DOCK - tally.height();
    graphics.stroke(new Path2D().moveTo(380, best).lineTo(900, best).dashed(8, 12, 0), 2, SUN);
    for (int x = 520; x <= 760; x += 120) {
      graphics.box(x, SEA + 20, 22, 120, INK);
    }
    graphics.roundedBox(640, DOCK + 20, 300, 40, 6, 0x46344e);
    drawCrane(world, graphics);
    for (Entity cargo : world.query(Cargo.class).entities()) {
      drawCargo(world, graphics, cargo);
    }
    graphics.box(640, SEA + 500, FAR, 1000, 0x1b4965);
    for (int i = 0; i < 4; i++) {
      double x = 1010 + 14 * Maths.sin(graphics.seconds() + 2 * i);
      graphics.roundedBox(x, SEA + 10 + 13 * i, 170 - 40 * i, 4, 2, SUN);
    }

    graphics.onScreen();
    graphics.text(tally.height() + " cm", 30, 44, 44, Align.LEFT, 0xffffff);
    for (int life = 0; life < LIVES - tally.splashes(); life++) {
      graphics.ring(1236 - 48 * life, 44, 14, 9, 0xe4572e);
    }
  }

  static void drawCrane(World world, Graphics graphics) {
    Position crane = graphics.at(world.single(Crane.class));
    graphics.box(640, crane.y() - 14, FAR, 12, INK);
    for (Entity rope : world.query(Joint.class).entities()) {
      Position end = graphics.at(world.get(rope, Joint.class).b());
      graphics.line(crane.x(), crane.y(), end.x(), end.y(), 3, 0xf4f1e8);
    }
    graphics.roundedBox(crane.x(), crane.y() - 10, 70, 32, 8, 0xf2b134);
  }

  /** Its picture is the outline that it collides by. */
  static void drawCargo(World world, Graphics graphics, Entity cargo) {
    Shape shape = world.get(cargo, ShapeCollider.class).shapes().get(0);
    Path2D outline = new Path2D().moveTo(shape.points().get(0).x(), shape.points().get(0).y());
    shape.points().forEach(corner -> outline.lineTo(corner.x(), corner.y()));
    Position at = graphics.at(cargo);
    graphics.push();
    graphics.translate(at.x(), at.y());
    graphics.rotate(graphics.angleAt(cargo));
    graphics.fill(outline.close(), world.get(cargo, Cargo.class).color());
    graphics.stroke(outline, 3, INK);
    graphics.pop();
  }
}
