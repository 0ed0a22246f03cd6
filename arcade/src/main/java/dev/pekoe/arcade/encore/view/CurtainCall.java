package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.Best;
import dev.pekoe.arcade.encore.model.Performer;
import dev.pekoe.arcade.encore.model.Phase;
import dev.pekoe.arcade.encore.model.Records;
import dev.pekoe.arcade.encore.model.Result;
import dev.pekoe.arcade.encore.model.Room;
import dev.pekoe.arcade.encore.model.Rooms;
import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.collision.Bounds;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.input.Player;
import dev.pekoe.math.Easing;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;

/** The end of a room: every take plays once more in a spotlight, and then the result is shown. */
final class CurtainCall {
  private static final int CARD_WIDTH = 168;
  private static final int CARD_HEIGHT = 70;
  private static final double CARD_TICKS = 14;

  private CurtainCall() {}

  /** Dims the backdrop, and lights each performer. */
  static void drawLights(Pen pen) {
    if (pen.isPlain()) {
      return;
    }
    double risen = risen(Stage.of(pen.world()));
    pen.graphics().alpha(0.5 * risen);
    pen.graphics().fill(Palette.INK);
    pen.graphics().alpha(risen);
    for (Entity body : pen.world().query(Performer.class).entities()) {
      Bounds box = pen.boxOf(body);
      Theatre.drawSpot(pen, Pen.middleOf(box), box.bottom());
    }
    pen.graphics().alpha(1);
  }

  static void draw(Pen pen) {
    World world = pen.world();
    Stage stage = Stage.of(world);
    Result result = world.state(Result.class);
    Records saved = pen.graphics().savedProgress(Records.class);
    if (saved != null) {
      result = result.against(saved.best(stage.room(), result.run().assisted()));
    }
    boolean over = stage.phase() == Phase.APPLAUSE;
    // The curtains come only part of the way in, since an exit is often near the edge.
    Theatre.drawCurtains(pen, 0.2 * risen(stage), 16);
    if (over) {
      Theatre.drawConfetti(pen, stage.phaseTicks());
      drawCard(pen, stage, result);
    }
    drawGap(pen, result);
    pen.box(0, 0, Pen.WIDTH, Hud.HEIGHT, Palette.INK);
    pen.text(headingOf(stage, result.run()), 4, 2, Align.LEFT, Palette.GOLD);
    Caption.of(pen, Billing.feats(result.run()) + " " + Billing.time(stage.room(), result.run()))
        .draw(Pen.WIDTH - 3, 0, Align.RIGHT, Palette.PAPER);
    String sameEchoes = over && result.run().echoes() > 0 ? "{undo} With echoes " : "";
    boolean takesKeys = stage.phase() != Phase.CLEARED;
    Timeline.draw(pen, takesKeys ? "{retry} Again " + sameEchoes + "{jump} Next" : "");
  }

  private static String headingOf(Stage stage, Best run) {
    if (stage.phase() == Phase.REPLAY) {
      return run.echoes() > 0 ? "Replay of all your takes" : "Replay of your run";
    }
    return "Bravo!";
  }

  /** Under the line at the top: how the race went. */
  private static void drawGap(Pen pen, Result result) {
    Race race = Race.of(pen.world());
    Integer gap = race == null ? null : race.gapOf(result);
    if (race != null && gap != null) {
      String text =
          gap == 0
              ? "Level with " + race.name()
              : Lettering.seconds(Math.abs(gap))
                  + (gap < 0 ? " s ahead of " : " s behind ")
                  + race.name();
      int width = Lettering.SMALL.width(text) + 10;
      pen.panel(Pen.MIDDLE - width / 2, Hud.HEIGHT + 6, width, 13, Palette.INK, Palette.INK);
      pen.text(
          text, Pen.MIDDLE, Hud.HEIGHT + 9, Align.CENTER, gap < 0 ? Palette.GOLD : Palette.PAPER);
    }
  }

  /** How far the lights and curtains have come, from 0 to 1. */
  private static double risen(Stage stage) {
    return stage.phase() == Phase.CLEARED ? (double) stage.phaseTicks() / Phase.CLEARED.ticks : 1;
  }

  private static void drawCard(Pen pen, Stage stage, Result result) {
    Best run = result.run();
    double dropped = pen.isCalm() ? 1 : Easing.OUT_BACK.at(stage.phaseTicks() / CARD_TICKS);
    int left = (Pen.WIDTH - CARD_WIDTH) / 2;
    int top = Maths.round(Maths.lerp(-CARD_HEIGHT, clearOfPlayer(pen.world()), dropped));
    pen.box(left + 16, 0, 1, top, Palette.FAINT);
    pen.box(left + CARD_WIDTH - 17, 0, 1, top, Palette.FAINT);
    pen.panel(left - 1, top - 1, CARD_WIDTH + 2, CARD_HEIGHT + 2, Palette.INK, Palette.INK);
    pen.panel(left, top, CARD_WIDTH, CARD_HEIGHT, Palette.GOLD, Palette.PANEL);

    Room room = stage.room();
    if (Maths.floorMod(room.number(), Rooms.IN_A_CHAPTER) == 0) {
      pen.panel(Pen.MIDDLE - 40, top - 9, 80, 13, Palette.GOLD, Palette.VELVET);
      String end = "End of " + Lettering.act(room.chapter());
      pen.text(end, Pen.MIDDLE, top - 6, Align.CENTER, Palette.PAPER);
    }
    String medal = Lettering.medal(stage.room().medalFor(run.ticks()));
    pen.graphics().image(Pen.SIGNS + medal, left + 22, top + 16, 24, 24, 0);
    pen.headline(Lettering.seconds(run.ticks()) + " s", left + 70, top + 7, Palette.PAPER);
    String best =
        result.isNewBest() ? "New best!" : "Best " + Lettering.seconds(result.ticksBefore());
    pen.text(
        best,
        left + CARD_WIDTH - 7,
        top + 11,
        Align.RIGHT,
        result.isNewBest() ? Palette.GOLD : Palette.QUIET);
    Caption.of(pen, Billing.feats(run)).draw(Pen.MIDDLE, top + 28, Align.CENTER, Palette.PAPER);
    Caption.of(pen, Billing.targets(stage.room()))
        .draw(Pen.MIDDLE, top + 42, Align.CENTER, Palette.QUIET);
    pen.text("Pause to send it as a link", Pen.MIDDLE, top + 57, Align.CENTER, Palette.QUIET);
  }

  /** The card hangs low if the player bows where it would be. */
  private static int clearOfPlayer(World world) {
    Position at = Framing.onScreen(world, world.get(world.single(Player.class), Position.class));
    return at.y() < 120 && Math.abs(at.x() - Pen.MIDDLE) < CARD_WIDTH / 2.0 + 8 ? 94 : 40;
  }
}
