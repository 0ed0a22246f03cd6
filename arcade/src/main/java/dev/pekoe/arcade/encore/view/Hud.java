package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.Aid;
import dev.pekoe.arcade.encore.model.Hurry;
import dev.pekoe.arcade.encore.model.Medal;
import dev.pekoe.arcade.encore.model.Place;
import dev.pekoe.arcade.encore.model.Records;
import dev.pekoe.arcade.encore.model.Room;
import dev.pekoe.arcade.encore.model.Rooms;
import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.arcade.encore.model.Takes;
import dev.pekoe.arcade.encore.model.things.Exit;
import dev.pekoe.arcade.encore.model.things.Gem;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;

/** The line over a room, the title of each act, and the keys beside the timeline. */
final class Hud {
  static final int HEIGHT = 11;

  private static final int TITLE_TICKS = 120;
  private static final double TITLE_FADE_TICKS = 15;

  private Hud() {}

  static void draw(Pen pen) {
    World world = pen.world();
    Stage stage = Stage.of(world);
    Room room = stage.room();
    pen.shade(0, 0, Pen.WIDTH, HEIGHT);
    int width = pen.text("" + room.number(), 4, 2, Align.LEFT, Palette.GOLD);
    pen.text(room.name(), 8 + width, 2, Align.LEFT, Palette.PAPER);
    drawClock(pen, stage);
    pointToExit(pen);
    Caption.reminder(pen, Billing.aid(Aid.of(world)) + "{menu} Menu")
        .draw(Pen.WIDTH - 3, 0, Align.RIGHT, Palette.QUIET);

    Takes takes = Takes.of(world);
    String encore =
        takes.isFull() ? "3 of 3 " : Timeline.isTooSoon(world) ? "" : "{encore} Encore ";
    Timeline.draw(pen, encore + (takes.echoes().isEmpty() ? "" : "{undo} Undo ") + "{retry} Retry");
    if (Hurry.isOffered(world)) {
      Caption hurry = Caption.of(pen, "Hold {down} to hurry");
      pen.shade(Pen.MIDDLE - hurry.width() / 2 - 4, HEIGHT, hurry.width() + 8, Caption.HEIGHT + 4);
      hurry.draw(Pen.MIDDLE, HEIGHT + 2, Align.CENTER, Palette.PAPER);
    }
    if (Maths.floorMod(room.number(), Rooms.IN_A_CHAPTER) == 1) {
      drawTitle(pen, room.chapter());
    }
  }

  private static void drawClock(Pen pen, Stage stage) {
    World world = pen.world();
    pen.text(Lettering.seconds(stage.tick()), Pen.MIDDLE + 10, 2, Align.RIGHT, Palette.PAPER);
    world
        .query(Gem.class)
        .forEach(
            (entity, gem) ->
                pen.picture(Pen.SIGNS + (gem.taken() ? "gem" : "no gem"), Pen.MIDDLE - 26, 6));
    // A first visit is for finding the way. Only a later one is a race.
    Room room = stage.room();
    Medal inReach = room.medalFor(stage.tick());
    if (Records.of(world).best(room) != null && inReach != Medal.BRONZE) {
      int ticks = inReach == Medal.GOLD ? room.goldTicks() : room.silverTicks();
      Caption.of(pen, "{" + Lettering.medal(inReach) + "} " + Lettering.seconds(ticks))
          .draw(Pen.MIDDLE + 17, 0, Align.LEFT, Palette.QUIET);
    }
  }

  /** While the exit is off the screen, a sign at the edge shows the way. */
  private static void pointToExit(Pen pen) {
    World world = pen.world();
    for (Entity exit : world.query(Exit.class).entities()) {
      Position at = Framing.onScreen(world, world.get(exit, Position.class));
      boolean across = at.x() < 0 || at.x() > Pen.WIDTH;
      if (across || at.y() < HEIGHT || at.y() > Pen.HEIGHT - Timeline.HEIGHT) {
        int x = Maths.round(Maths.clamp(at.x(), 20, Pen.WIDTH - 20));
        int y = Maths.round(Maths.clamp(at.y(), HEIGHT + 3, Pen.HEIGHT - Timeline.HEIGHT - 14));
        String arrow = across ? (at.x() < 0 ? "←" : "→") : at.y() < y ? "↑" : "↓";
        Caption.of(pen, at.x() < 0 ? arrow + " {exit}" : "{exit} " + arrow)
            .draw(x, y, Align.CENTER, Palette.PAPER);
      }
    }
  }

  /** It makes way as soon as the player sets off. */
  private static void drawTitle(Pen pen, int chapter) {
    World world = pen.world();
    double left =
        Math.min(TITLE_TICKS - Place.SCENES.age(world), TITLE_FADE_TICKS - Stage.of(world).tick());
    if (left > 0 && Takes.of(world).echoes().isEmpty()) {
      pen.graphics().alpha(left / TITLE_FADE_TICKS);
      pen.panel(Pen.MIDDLE - 64, 16, 128, 34, Palette.GOLD, Palette.INK);
      pen.text(Lettering.act(chapter), Pen.MIDDLE, 20, Align.CENTER, Palette.GOLD);
      pen.headline(Lettering.chapter(chapter), Pen.MIDDLE, 29, Palette.PAPER);
      pen.graphics().alpha(1);
    }
  }
}
