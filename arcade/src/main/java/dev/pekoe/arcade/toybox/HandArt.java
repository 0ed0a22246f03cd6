package dev.pekoe.arcade.toybox;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Path2D;
import dev.pekoe.motion.Position;
import dev.pekoe.physics.Joint;
import dev.pekoe.physics.Joints;
import java.util.List;

/** The player's glove, and the elastic by which it holds a toy. */
final class HandArt {
  private HandArt() {}

  static void draw(World world, Graphics graphics, Framing view) {
    Hand hand = world.state(Hand.class);
    Position at = hand.at();
    List<Entity> grips = hand.rewinding() ? List.of() : world.query(Tools.Grip.class).entities();
    for (Entity grip : grips) {
      if (world.isAlive(world.get(grip, Joint.class).b())) {
        Position toy = view.toScreen(Joints.anchorB(world, grip));
        graphics.line(at.x(), at.y(), toy.x(), toy.y(), 4, Palette.INK);
        graphics.circle(toy.x(), toy.y(), 6, Palette.INK);
      }
    }
    boolean inRoom = at.y() <= Framing.FLOOR + 4;
    graphics.push();
    graphics.translate(at.x(), at.y());
    if (inRoom && hand.tool() == Button.BOMB) {
      graphics.alpha(0.3);
      graphics.stroke(
          new Path2D().circle(0, 0, Tools.BLAST_RADIUS * 0.8).dashed(10, 14, 0), 3, Palette.INK);
      graphics.alpha(1);
      ToolbarArt.icon(graphics, Button.BOMB);
    } else {
      if (inRoom && hand.tool() != Button.GRAB && grips.isEmpty()) {
        graphics.alpha(0.6);
        ToolbarArt.icon(graphics, hand.tool());
        graphics.alpha(1);
      }
      // Over the toolbar it is small, and out of the way of the button's picture.
      graphics.translate(inRoom ? 5 : 26, inRoom ? 12 : 20);
      graphics.scale(inRoom ? 1 : 0.6);
      graphics.rotate(-0.3);
      glove(graphics, hand.down());
    }
    graphics.pop();
  }

  static void glove(Graphics graphics, boolean closed) {
    for (int pass = 0; pass < 2; pass++) {
      int color = pass == 0 ? Palette.INK : 0xffffff;
      double edge = pass == 0 ? 5 : 0;
      Path2D fingers = new Path2D().moveTo(-8, 8).lineTo(closed ? -14 : -19, closed ? 2 : -1);
      for (int i = -1; i <= 1; i++) {
        fingers
            .moveTo(1 + 7 * i, 2)
            .lineTo(1 + (closed ? 8 : 10.5) * i, closed ? -7 : i == 0 ? -19 : -16);
      }
      graphics.stroke(fingers, 8 + edge, color);
      graphics.circle(1, 5, 12.5 + edge / 2, color);
      graphics.roundedBox(
          1, 19, 21 + edge, 6 + edge, 3 + edge / 2, pass == 0 ? color : Palette.RED);
    }
  }
}
