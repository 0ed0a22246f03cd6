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
import dev.pekoe.math.Easing;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;

/** The end of a room: the result is shown at once, and every take plays once more behind it. */
final class CurtainCall {
  private static final int CARD_WIDTH = 168;
  private static final int CARD_HEIGHT = 52;
  private static final double CARD_TICKS = 10;
  private static final int HIGH = 21;
  private static final int LOW = Pen.HEIGHT - Timeline.HEIGHT - CARD_HEIGHT - 3;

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
    }
    drawCard(pen, stage, result);
    pen.box(0, 0, Pen.WIDTH, Hud.HEIGHT, Palette.INK);
    pen.text(headingOf(stage, result.run()), 4, 2, Align.LEFT, Palette.GOLD);
    drawGap(pen, result, over);
    String sameEchoes = result.run().echoes() > 0 ? "{undo} With echoes " : "";
    boolean takesKeys = stage.phase() != Phase.CLEARED;
    Timeline.draw(pen, takesKeys ? "{retry} Again " + sameEchoes + "{jump} Next" : "");
  }

  private static String headingOf(Stage stage, Best run) {
    if (stage.phase() == Phase.REPLAY) {
      return run.echoes() > 0 ? "Replay of all your takes" : "Replay of your run";
    }
    return "Bravo!";
  }

  /** In the line at the top: how the race went, and afterwards how to send the run. */
  private static void drawGap(Pen pen, Result result, boolean over) {
    Race race = Race.of(pen.world());
    Integer gap = race == null ? null : race.gapOf(result);
    int right = Pen.WIDTH - 3;
    if (race != null && gap != null) {
      String text =
          gap == 0
              ? "Level with " + race.name()
              : Lettering.seconds(Math.abs(gap))
                  + (gap < 0 ? " s ahead of " : " s behind ")
                  + race.name();
      right -= 12 + pen.text(text, right, 2, Align.RIGHT, gap < 0 ? Palette.GOLD : Palette.PAPER);
    }
    if (over && pen.hasPlayer()) {
      pen.text("Pause to send it as a link", right, 2, Align.RIGHT, Palette.QUIET);
    }
  }

  /** How far the lights and curtains have come, from 0 to 1. */
  private static double risen(Stage stage) {
    return stage.phase() == Phase.CLEARED ? (double) stage.phaseTicks() / Phase.CLEARED.ticks : 1;
  }

  private static void drawCard(Pen pen, Stage stage, Result result) {
    Best run = result.run();
    boolean dropping = stage.phase() == Phase.CLEARED && !pen.isCalm();
    double dropped =
        dropping ? Easing.OUT_BACK.at(Math.min(1, stage.phaseTicks() / CARD_TICKS)) : 1;
    int left = (Pen.WIDTH - CARD_WIDTH) / 2;
    int top = Maths.round(Maths.lerp(-CARD_HEIGHT, clearOfExit(stage.room()), dropped));
    pen.box(left + 16, 0, 1, top, Palette.FAINT);
    pen.box(left + CARD_WIDTH - 17, 0, 1, top, Palette.FAINT);
    pen.panel(left, top, CARD_WIDTH, 2, Palette.GOLD, Palette.GOLD);
    pen.panel(left, top + CARD_HEIGHT - 2, CARD_WIDTH, 2, Palette.GOLD, Palette.GOLD);
    // It is a gauze, so the replay shows through.
    pen.shade(left + 1, top + 2, CARD_WIDTH - 2, CARD_HEIGHT - 4);
    Room room = stage.room();
    if (Maths.floorMod(room.number(), Rooms.IN_A_CHAPTER) == 0) {
      pen.panel(Pen.MIDDLE - 40, top - 9, 80, 13, Palette.GOLD, Palette.VELVET);
      String end = "End of " + Lettering.act(room.chapter());
      pen.text(end, Pen.MIDDLE, top - 6, Align.CENTER, Palette.PAPER);
    }
    String medal = Lettering.medal(stage.room().medalFor(run.ticks()));
    pen.graphics().image(Pen.SIGNS + medal, left + 22, top + 15, 24, 24, 0);
    pen.headline(Lettering.seconds(run.ticks()) + " s", left + 70, top + 6, Palette.PAPER);
    String best =
        result.isNewBest() ? "New best!" : "Best " + Lettering.seconds(result.ticksBefore());
    pen.text(
        best,
        left + CARD_WIDTH - 7,
        top + 11,
        Align.RIGHT,
        result.isNewBest() ? Palette.GOLD : Palette.QUIET);
    Caption.of(pen, Billing.feats(run)).draw(Pen.MIDDLE, top + 25, Align.CENTER, Palette.PAPER);
    Caption.of(pen, Billing.targets(stage.room()))
        .draw(Pen.MIDDLE, top + 37, Align.CENTER, Palette.QUIET);
  }

  /** The card hangs low if the cast would bow behind it. */
  private static int clearOfExit(Room room) {
    Position exit = room.map().object("exit").position();
    Position view = room.viewNear(exit);
    boolean high = exit.y() - view.y() + Pen.HEIGHT / 2.0 < HIGH + CARD_HEIGHT + 20;
    return high && Math.abs(exit.x() - view.x()) < CARD_WIDTH / 2.0 + 8 ? LOW : HIGH;
  }
}
