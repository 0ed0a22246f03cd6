package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.Aid;
import dev.pekoe.arcade.encore.model.Hurry;
import dev.pekoe.arcade.encore.model.Looking;
import dev.pekoe.arcade.encore.model.Medal;
import dev.pekoe.arcade.encore.model.Phase;
import dev.pekoe.arcade.encore.model.Place;
import dev.pekoe.arcade.encore.model.Records;
import dev.pekoe.arcade.encore.model.Room;
import dev.pekoe.arcade.encore.model.Rooms;
import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.arcade.encore.model.Takes;
import dev.pekoe.arcade.encore.model.things.Exit;
import dev.pekoe.arcade.encore.model.things.Gem;
import dev.pekoe.collision.Bounds;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.input.Player;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import org.jspecify.annotations.Nullable;

/** The line over a room, the title of each act, and the keys beside the timeline. */
final class Hud {
  static final int HEIGHT = 11;

  private static final int TITLE_TICKS = 120;
  private static final double TITLE_FADE_TICKS = 15;

  private static final int CORNER_WIDTH = 104;
  private static final Position UNDER_LINE = new Position(Pen.MIDDLE, HEIGHT + 9);

  private Hud() {}

  static void draw(Pen pen, Labels labels, @Nullable Bounds title) {
    World world = pen.world();
    Stage stage = Stage.of(world);
    Room room = stage.room();
    pen.shade(0, 0, Pen.WIDTH, HEIGHT);
    int width = pen.text("" + room.number(), 4, 2, Align.LEFT, Palette.GOLD);
    pen.text(room.name(), 8 + width, 2, Align.LEFT, Palette.PAPER);
    drawClock(pen, stage);
    String keys = (room.scrolls() ? "{look} Look " : "") + "{menu} Menu";
    String aid = Billing.aid(Aid.of(world));
    Caption corner = Caption.reminder(pen, aid + (pen.hasPlayer() ? keys : ""));
    // Long names for keys would run into the clock.
    (corner.width() > CORNER_WIDTH ? Caption.of(pen, aid.isEmpty() ? "{menu}" : aid) : corner)
        .draw(Pen.WIDTH - 3, 0, Align.RIGHT, Palette.QUIET);
    Timeline.draw(pen, keysFor(world));
    if (title != null) {
      drawTitle(pen, room.chapter(), title);
    }
    if (world.hasState(Looking.class)) {
      String note = room.scrolls() ? "Looking around" : "This is the whole room";
      labels.write(note, UNDER_LINE, Pen.WIDTH, Palette.GOLD);
    } else if (Hurry.isOffered(world) && pen.hasPlayer()) {
      labels.write("Hold {down} to hurry", UNDER_LINE, Pen.WIDTH, Palette.PAPER);
    } else if (labels.isZoomedOut() && stage.phase() == Phase.READY) {
      labels.write("Move to begin", UNDER_LINE, Pen.WIDTH, Palette.GOLD);
    }
    if (labels.isZoomedOut()) {
      for (Entity player : world.query(Player.class).entities()) {
        labels.writeOver("You", world.get(player, Position.class), 15, Costume.HERO.color);
      }
    } else {
      pointToExit(pen, labels);
    }
  }

  private static String keysFor(World world) {
    if (world.hasState(Looking.class)) {
      String zoom = world.state(Looking.class).close() ? "{jump} All " : "{jump} Closer ";
      return (Stage.of(world).room().scrolls() ? "{move} Pan " + zoom : "") + "{look} Back";
    }
    Takes takes = Takes.of(world);
    String encore =
        takes.isFull() ? "3 of 3 " : Timeline.isTooSoon(world) ? "" : "{encore} Encore ";
    return encore + (takes.echoes().isEmpty() ? "" : "{undo} Undo ") + "{retry} Retry";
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
  private static void pointToExit(Pen pen, Labels labels) {
    World world = pen.world();
    for (Entity exit : world.query(Exit.class).entities()) {
      Position at = labels.onScreen(world.get(exit, Position.class));
      boolean across = at.x() < 0 || at.x() > Pen.WIDTH;
      if (across || at.y() < HEIGHT || at.y() > Pen.HEIGHT - Timeline.HEIGHT) {
        int x = Maths.round(Maths.clamp(at.x(), 20, Pen.WIDTH - 20));
        int y = Maths.round(Maths.clamp(at.y(), HEIGHT + 3, Pen.HEIGHT - Timeline.HEIGHT - 14));
        String arrow = across ? (at.x() < 0 ? "←" : "→") : at.y() < y ? "↑" : "↓";
        Caption sign = Caption.of(pen, at.x() < 0 ? arrow + " {exit}" : "{exit} " + arrow);
        Bounds box =
            labels.claim(new Position(x, y + Caption.HEIGHT / 2.0), sign.width(), Caption.HEIGHT);
        if (box != null) {
          sign.draw(x, Maths.round(box.top()), Align.CENTER, Palette.PAPER);
        }
      }
    }
  }

  /** Keeps a place for the title of an act, while that shows. */
  static @Nullable Bounds claimTitle(Pen pen, Labels labels) {
    return titleTicksLeft(pen.world()) > 0
        ? labels.claim(new Position(Pen.MIDDLE, 33), 128, 34)
        : null;
  }

  /** It makes way as soon as the player sets off. */
  private static double titleTicksLeft(World world) {
    Stage stage = Stage.of(world);
    return Maths.floorMod(stage.number(), Rooms.IN_A_CHAPTER) == 1
            && Takes.of(world).echoes().isEmpty()
        ? Math.min(TITLE_TICKS - Place.SCENES.age(world), TITLE_FADE_TICKS - stage.tick())
        : 0;
  }

  private static void drawTitle(Pen pen, int chapter, Bounds box) {
    pen.graphics().alpha(titleTicksLeft(pen.world()) / TITLE_FADE_TICKS);
    pen.panel(
        box.left(),
        box.top(),
        box.right() - box.left(),
        box.bottom() - box.top(),
        Palette.GOLD,
        Palette.INK);
    pen.text(Lettering.act(chapter), Pen.MIDDLE, box.top() + 4, Align.CENTER, Palette.GOLD);
    pen.headline(Lettering.chapter(chapter), Pen.MIDDLE, box.top() + 13, Palette.PAPER);
    pen.graphics().alpha(1);
  }
}
