package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.Assist;
import dev.pekoe.arcade.encore.model.Best;
import dev.pekoe.arcade.encore.model.Records;
import dev.pekoe.arcade.encore.model.Room;
import dev.pekoe.arcade.encore.model.Rooms;
import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;

/** The map of rooms: the theatre in section, with a floor for each chapter. */
final class MapScreen {
  private static final int TOP = 12;
  private static final int HOUSE_HEIGHT = 140;
  private static final int STOREY = 46;
  private static final int LEFT = 9;
  private static final int PITCH = 38;
  private static final int WIDTH = 36;
  private static final int HEIGHT = 30;

  private MapScreen() {}

  static void draw(Pen pen) {
    World world = pen.world();
    Records records = Records.of(world);
    Room chosen = Stage.of(world).room();
    pen.graphics().onScreen();
    pen.graphics().fill(Palette.INK);
    if (!pen.isPlain()) {
      pen.picture(Pen.FOLDER + "map.png", Pen.MIDDLE, TOP + HOUSE_HEIGHT / 2.0);
    }
    int width = pen.text(Lettering.act(chosen.chapter()), 4, 2, Align.LEFT, Palette.GOLD);
    pen.text(Lettering.chapter(chosen.chapter()), 9 + width, 2, Align.LEFT, Palette.PAPER);
    Caption.of(pen, Billing.totals(records)).draw(Pen.WIDTH - 3, 0, Align.RIGHT, Palette.PAPER);
    for (Room room : Rooms.all()) {
      drawRoom(pen, room, records, room.equals(chosen));
    }
    pen.picture(
        Costume.HERO.key("idle"), leftOf(chosen) + WIDTH / 2.0, topOf(chosen) - Costume.LIFT);
    drawDetails(pen, chosen, records);
  }

  private static void drawRoom(Pen pen, Room room, Records records, boolean chosen) {
    int left = leftOf(room);
    int top = topOf(room);
    boolean open = records.isOpen(room);
    if (chosen) {
      pen.panel(left, top, WIDTH, HEIGHT, Palette.GOLD, Palette.VELVET);
    } else if (open) {
      pen.panel(left, top, WIDTH, HEIGHT, Palette.STEEL, Palette.PANEL);
    } else {
      pen.graphics().alpha(0.35);
      pen.box(left, top, WIDTH, HEIGHT, Palette.INK);
      pen.graphics().alpha(1);
    }
    pen.text(
        "" + room.number(), left + 3, top + 3, Align.LEFT, open ? Palette.GOLD : Palette.QUIET);
    Best best = records.best(room);
    if (best == null) {
      if (open) {
        pen.text("new", left + WIDTH / 2.0, top + 14, Align.CENTER, Palette.PAPER);
      } else {
        pen.picture(Pen.SIGNS + "shut", left + WIDTH / 2.0, top + 18);
      }
      return;
    }
    pen.picture(
        Pen.SIGNS + Lettering.medal(room.medalFor(best.ticks())), left + WIDTH - 6, top + 6);
    if (best.assisted()) {
      pen.picture(Pen.SIGNS + "assist", left + 19, top + 7);
    }
    pen.text(Lettering.seconds(best.ticks()), left + 3, top + 12, Align.LEFT, Palette.PAPER);
    pen.picture(Costume.TOPPER.hat, left + 7, top + 25);
    pen.text("" + best.echoes(), left + 13, top + 21, Align.LEFT, Palette.QUIET);
    pen.picture(Pen.SIGNS + (best.gem() ? "gem" : "no gem"), left + WIDTH - 6, top + 25);
  }

  private static void drawDetails(Pen pen, Room room, Records records) {
    int top = TOP + HOUSE_HEIGHT + 2;
    int below = top + Caption.HEIGHT + 2;
    boolean open = records.isOpen(room);
    Best best = records.best(room);
    int width = pen.text(open ? room.name() : "Not open yet", 4, top + 2, Align.LEFT, Palette.GOLD);
    if (open) {
      Caption.of(pen, Billing.targets(room)).draw(14 + width, top, Align.LEFT, Palette.QUIET);
    }
    if (Assist.isOn(pen.world())) {
      Caption.of(pen, "{assist} Assist").draw(Pen.WIDTH - 3, top, Align.RIGHT, Palette.QUIET);
    }
    String record =
        best != null
            ? "Best " + Lettering.seconds(best.ticks()) + " s " + Billing.feats(best)
            : open ? "Not cleared yet" : "Clear or skip the room before it";
    Caption.of(pen, record).draw(4, below, Align.LEFT, Palette.PAPER);
    Caption.reminder(pen, "{menu} Menu" + (open ? " {jump} Play" : ""))
        .draw(Pen.WIDTH - 3, below, Align.RIGHT, Palette.PAPER);
  }

  private static int leftOf(Room room) {
    return LEFT + PITCH * (room.number() - 1 - Rooms.IN_A_CHAPTER * (room.chapter() - 1));
  }

  private static int topOf(Room room) {
    return TOP + 14 + STOREY * (Rooms.CHAPTERS - room.chapter());
  }
}
