package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.Aid;
import dev.pekoe.arcade.encore.model.Best;
import dev.pekoe.arcade.encore.model.Medal;
import dev.pekoe.arcade.encore.model.Records;
import dev.pekoe.arcade.encore.model.Room;
import dev.pekoe.arcade.encore.model.Rooms;
import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.motion.Position;
import org.jspecify.annotations.Nullable;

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
    Caption totals = Caption.of(pen, Billing.totals(records));
    totals.draw(Pen.WIDTH - 3, 0, Align.RIGHT, Palette.PAPER);
    String assisted = Billing.assistedTotals(records);
    if (assisted.isEmpty()) {
      Caption.of(pen, pen.hasPlayer() ? "{move} Choose" : "")
          .draw(Pen.MIDDLE - 14, 0, Align.CENTER, Palette.QUIET);
    } else {
      Caption.of(pen, assisted).drawAssisted(Pen.WIDTH - 12 - totals.width(), 0, Align.RIGHT);
    }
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
      pen.graphics().alpha(0.6);
      pen.box(left, top, WIDTH, HEIGHT, Palette.INK);
      pen.graphics().alpha(1);
    }
    pen.text(
        "" + room.number(), left + 3, top + 3, Align.LEFT, open ? Palette.GOLD : Palette.QUIET);
    Best best = records.best(room);
    if (best == null) {
      if (open) {
        String note = room.number() < records.reached() ? "skipped" : "new";
        pen.text(note, left + WIDTH / 2.0, top + 14, Align.CENTER, Palette.PAPER);
      } else {
        pen.picture(Pen.SIGNS + "shut", left + WIDTH / 2.0, top + 18);
      }
      return;
    }
    pen.text(Lettering.seconds(best.ticks()), left + 3, top + 12, Align.LEFT, Palette.PAPER);
    pen.picture(Costume.TOPPER.hat, left + 7, top + 25);
    pen.text("" + best.echoes(), left + 13, top + 21, Align.LEFT, Palette.QUIET);
    drawPrizes(pen, room, best, records);
  }

  /** A medal or a gem that took help stands beside the unaided medal, on a patch, with its sign. */
  private static void drawPrizes(Pen pen, Room room, Best shown, Records records) {
    int x = leftOf(room) + WIDTH - 6;
    int top = topOf(room);
    Medal assistedMedal = records.assistedMedal(room);
    boolean assistedGem = records.hasAssistedGem(room);
    if (assistedMedal != null) {
      int middle = shown.assisted() ? x : x - 11;
      pen.panel(middle - 6, top, 12, 12, Palette.ASSISTED, Palette.ASSISTED);
      pen.picture(Pen.SIGNS + Lettering.medal(assistedMedal), middle, top + 6);
    }
    if (!shown.assisted()) {
      pen.picture(Pen.SIGNS + Lettering.medal(room.medalFor(shown.ticks())), x, top + 6);
    }
    if (assistedGem) {
      pen.panel(x - 6, top + 20, 12, 10, Palette.ASSISTED, Palette.ASSISTED);
    }
    pen.picture(Pen.SIGNS + (shown.gem() || assistedGem ? "gem" : "no gem"), x, top + 25);
    if (assistedMedal != null || assistedGem) {
      pen.picture(Pen.SIGNS + "assist", x, top + 16);
    }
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
    Caption.of(pen, Billing.aid(Aid.of(pen.world())))
        .draw(Pen.WIDTH - 3, top, Align.RIGHT, Palette.QUIET);
    Best assisted = records.best(room, true);
    if (best == null) {
      String note = open ? "Not cleared yet" : "Clear or skip the room before it";
      Caption.of(pen, note).draw(4, below, Align.LEFT, Palette.PAPER);
    } else if (assisted == null || best.assisted()) {
      Caption.of(pen, "Best " + Lettering.seconds(best.ticks()) + " s " + Billing.feats(best))
          .draw(4, below, Align.LEFT, Palette.PAPER);
    } else {
      Caption unaided = Caption.of(pen, "Best " + Billing.brief(room, best));
      unaided.draw(4, below, Align.LEFT, Palette.PAPER);
      Caption.of(pen, Billing.brief(room, assisted))
          .drawAssisted(14 + unaided.width(), below, Align.LEFT);
    }
    String keys = "{menu} Menu" + (open ? " {jump} Play" : "");
    Caption.reminder(pen, pen.hasPlayer() ? keys : "")
        .draw(Pen.WIDTH - 3, below, Align.RIGHT, Palette.PAPER);
  }

  /**
   * The room at a place on the screen, or null. A thumb may miss it by half the gap to the next.
   */
  static @Nullable Room roomAt(Position at) {
    for (Room room : Rooms.all()) {
      if (Math.abs(at.x() - leftOf(room) - WIDTH / 2.0) <= PITCH / 2.0
          && Math.abs(at.y() - topOf(room) - HEIGHT / 2.0) <= STOREY / 2.0) {
        return room;
      }
    }
    return null;
  }

  private static int leftOf(Room room) {
    return LEFT + PITCH * (room.number() - 1 - Rooms.IN_A_CHAPTER * (room.chapter() - 1));
  }

  private static int topOf(Room room) {
    return TOP + 14 + STOREY * (Rooms.CHAPTERS - room.chapter());
  }
}
