package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.things.Door;
import dev.pekoe.arcade.encore.model.things.Lift;
import dev.pekoe.arcade.encore.model.things.Lock;
import dev.pekoe.arcade.encore.model.things.Switch;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import java.util.List;

/** Draws what leads from each switch or lock to what it works, and the track of each lift. */
final class Wiring {
  private static final int BULBS_APART = 6;
  private static final double PIXELS_A_SECOND = 24;

  private Wiring() {}

  static void draw(Pen pen) {
    World world = pen.world();
    world.query(Lift.class).forEach((entity, lift) -> drawTrack(pen, lift));
    world
        .query(Switch.class)
        .forEach((entity, plate) -> drawWires(pen, entity, plate.channel(), plate.isOn()));
    world
        .query(Lock.class)
        .forEach((entity, lock) -> drawWires(pen, entity, lock.channel(), lock.open()));
  }

  private static void drawWires(Pen pen, Entity source, int channel, boolean on) {
    World world = pen.world();
    Position from = MachineryView.signOver(pen.boxOf(source));
    world
        .query(Door.class, Position.class)
        .forEach(
            (entity, door, at) -> {
              if (door.channel() == channel) {
                drawWire(pen, from, at, Suit.of(channel), on);
              }
            });
    world
        .query(Lift.class)
        .forEach(
            (entity, lift) -> {
              if (lift.channel() == channel) {
                drawWire(pen, from, lift.from(), Suit.of(channel), on);
              }
            });
  }

  /** A string of bulbs, which chase each other while it has power. */
  static void drawWire(Pen pen, Position from, Position to, Suit suit, boolean on) {
    int phase = on ? Maths.floor(pen.showSeconds() * PIXELS_A_SECOND) : 0;
    Position corner = new Position(to.x(), from.y());
    pen.graphics().alpha(on || pen.isPlain() ? 1 : 0.75);
    drawStretch(pen, from, corner, phase, suit, on);
    drawStretch(pen, corner, to, phase, suit, on);
    pen.graphics().alpha(1);
  }

  private static void drawStretch(
      Pen pen, Position from, Position to, int phase, Suit suit, boolean on) {
    pen.dots(from, to, BULBS_APART / 2, phase, 1, suit.dark);
    pen.dots(from, to, BULBS_APART, phase, on ? 2 : 1, on ? suit.light : suit.color);
  }

  private static void drawTrack(Pen pen, Lift lift) {
    int color = lift.channel() == Lift.FREE ? Palette.STEEL : Suit.of(lift.channel()).dark;
    pen.dots(lift.from(), lift.to(), 4, 0, 2, color);
    for (Position end : List.of(lift.from(), lift.to())) {
      pen.panel(end.x() - 3, end.y() - 3, 6, 6, color, Palette.INK);
    }
  }
}
