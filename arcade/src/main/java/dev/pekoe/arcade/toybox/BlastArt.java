package dev.pekoe.arcade.toybox;

import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;

/** An explosion is a cartoon flash, a ring and confetti. It goes by its age, so it rewinds too. */
final class BlastArt {
  private static final int CONFETTI = 36;
  private static final int PUFFS = 9;

  private BlastArt() {}

  static void draw(World world, Graphics graphics, Framing view) {
    int now = world.state(Stage.class).age();
    world
        .query(Tools.Blast.class, Position.class)
        .forEach(
            (entity, blast, at) -> {
              Position centre = view.toScreen(at);
              graphics.push();
              graphics.translate(centre.x(), centre.y());
              graphics.rotate(blast.age());
              draw(graphics, Math.min(1, (now - blast.age() + 1.0) / Tools.BLAST_TICKS));
              graphics.pop();
            });
  }

  private static void draw(Graphics graphics, double age) {
    double left = 1 - age;
    double spread = (1 - left * left * left * left) * Tools.BLAST_RADIUS;
    graphics.ring(0, 0, spread, 14 * left * left * left + 0.01, 0xffffff);
    for (int i = 0; i < PUFFS; i++) {
      double angle = i * Maths.TAU / PUFFS;
      double out = spread * (0.3 + 0.08 * (i % 3));
      graphics.circle(
          out * Maths.cos(angle),
          out * Maths.sin(angle),
          (34 + 9 * (i % 3)) * left * left,
          0xfffaf0);
    }
    if (age < 0.35 && !graphics.display().reducedMotion()) {
      double size = 150 * Maths.sin(Math.PI * Math.sqrt(age / 0.35));
      graphics.polygon(RoomArt.star(0, 0, -size), Palette.RED);
      graphics.polygon(RoomArt.star(0, 0, size), Palette.YELLOW);
      graphics.circle(0, 0, 0.3 * size, 0xffffff);
    }
    for (int i = 0; i < CONFETTI; i++) {
      graphics.push();
      graphics.rotate(i * 2.4);
      graphics.translate(spread * (0.45 + 0.1 * (i % 7)), 0);
      graphics.rotate(9 * age + i);
      graphics.box(0, 0, 16 * Math.sqrt(left), 9 * Math.sqrt(left), Palette.paint(i));
      graphics.pop();
    }
  }
}
