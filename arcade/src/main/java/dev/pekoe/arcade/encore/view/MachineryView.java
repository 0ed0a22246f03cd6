package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.things.Door;
import dev.pekoe.arcade.encore.model.things.Lift;
import dev.pekoe.arcade.encore.model.things.Lock;
import dev.pekoe.arcade.encore.model.things.Switch;
import dev.pekoe.collision.Bounds;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;

/** Draws switches, locks, doors and lifts. Those of one channel share a suit. */
final class MachineryView {
  private static final int TILE = 8;
  private static final int PLATE_HEIGHT = 4;

  private MachineryView() {}

  static void draw(Pen pen) {
    World world = pen.world();
    world.query(Door.class).forEach((entity, door) -> drawDoor(pen, pen.boxOf(entity), door));
    world.query(Switch.class).forEach((entity, plate) -> drawSwitch(pen, pen.boxOf(entity), plate));
    world.query(Lock.class).forEach((entity, lock) -> drawLock(pen, pen.boxOf(entity), lock));
    world.query(Lift.class).forEach((entity, lift) -> drawLift(pen, pen.boxOf(entity), lift));
  }

  /** A sign hangs above the head of whoever stands there. */
  static Position signOver(Bounds box) {
    return new Position(Maths.round(Pen.middleOf(box)), box.bottom() - 24);
  }

  private static void drawSign(Pen pen, Bounds box, Suit suit, boolean on) {
    Position sign = signOver(box);
    pen.picture(suit.sign(on), sign.x(), sign.y());
  }

  static void drawSwitch(Pen pen, Bounds box, Switch plate) {
    Suit suit = Suit.of(plate.channel());
    double width = box.right() - box.left();
    int height = plate.isOn() ? 2 : PLATE_HEIGHT;
    double top = box.bottom() - height;
    Position sign = signOver(box);
    pen.box(sign.x() - 1, sign.y(), 1, top - sign.y(), suit.dark);
    drawSign(pen, box, suit, plate.isOn());
    pen.box(box.left() - 1, top - 1, width + 2, height + 1, Palette.INK);
    pen.box(box.left(), top, width, height, suit.color);
    pen.box(box.left() + 1, top, width - 2, 1, suit.light);
    pen.box(box.left() - 2, box.bottom() - 1, width + 4, 3, Palette.INK);
    pen.box(box.left() - 1, box.bottom() - 1, width + 2, 2, plate.isOn() ? suit.light : suit.dark);
    if (plate.linger() > Switch.LEAST_LINGER) {
      int full = 13;
      pen.panel(sign.x() - 8, sign.y() - 11, full + 2, 4, suit.dark, Palette.INK);
      int left = Maths.round((double) full * plate.ticksLeft() / plate.linger());
      pen.box(sign.x() - 7, sign.y() - 10, left, 2, suit.light);
    }
  }

  private static void drawLock(Pen pen, Bounds box, Lock lock) {
    drawSign(pen, box, Suit.of(lock.channel()), lock.open());
    pen.picture(
        Pen.THINGS + (lock.open() ? "open lock" : "lock"), Pen.middleOf(box), box.bottom() - 8);
  }

  /** A shutter, which rolls up, or back to the left if it lies flat. */
  static void drawDoor(Pen pen, Bounds box, Door door) {
    Suit suit = Suit.of(door.channel());
    double width = box.right() - box.left();
    double height = box.bottom() - box.top();
    boolean upright = height >= width;
    int length = Maths.round((upright ? height : width) * (1 - door.openness()));
    if (door.openness() > 0) {
      pen.ghost(box, suit.color);
    }
    if (length > 1) {
      double across = upright ? width : length;
      double down = upright ? length : height;
      pen.box(box.left(), box.top(), across, down, suit.light);
      pen.box(box.left() + 1, box.top() + 1, across - 1, down - 1, suit.dark);
      pen.box(box.left() + 1, box.top() + 1, across - 2, down - 2, suit.color);
      for (int slat = length - 4; slat > 1; slat -= 4) {
        if (upright) {
          pen.box(box.left() + 1, box.top() + slat, width - 2, 1, suit.dark);
        } else {
          pen.box(box.left() + slat, box.top() + 1, 1, height - 2, suit.dark);
        }
      }
    }
    pen.graphics().alpha(1 - 0.6 * door.openness());
    pen.picture(suit.sign(false), Pen.middleOf(box), Pen.waistOf(box) + (upright ? 0 : 2));
    pen.graphics().alpha(1);
  }

  private static void drawLift(Pen pen, Bounds box, Lift lift) {
    double y = box.top() + TILE / 2.0;
    for (double x = box.left() + TILE; x < box.right() - TILE - 1; x += TILE) {
      pen.picture(Pen.THINGS + "lift", x + TILE / 2.0, y);
    }
    pen.picture(Pen.THINGS + "lift left", box.left() + TILE / 2.0, y);
    pen.picture(Pen.THINGS + "lift right", box.right() - TILE / 2.0, y);
    if (lift.channel() != Lift.FREE) {
      pen.picture(Suit.of(lift.channel()).sign(false), Pen.middleOf(box), box.top() + 6);
    }
  }
}
