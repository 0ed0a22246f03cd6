package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.Ending;
import dev.pekoe.arcade.encore.model.Records;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import java.util.List;

/** The whole company runs on and bows, to a full house. */
final class EndingScreen {
  private static final int FLOOR = 138;

  /** Where each costume stops, in their order. */
  private static final List<Integer> PLACES = List.of(178, 142, 214, 106);

  private static final double PIXELS_A_TICK = 1.5;
  private static final int TICKS_APART = 24;
  private static final int ROSES = 14;
  private static final int ROSE_FLIGHT_TICKS = 40;

  private EndingScreen() {}

  static void draw(Pen pen) {
    World world = pen.world();
    int ticks = world.hasState(Ending.class) ? world.state(Ending.class).ticks() : 0;
    pen.graphics().onScreen();
    Theatre.drawStage(pen, FLOOR);
    for (Costume costume : Costume.values()) {
      drawPerformer(pen, costume, ticks);
    }
    drawRoses(pen, ticks - Ending.SHORTEST / 2);
    Theatre.drawConfetti(pen, ticks - Ending.SHORTEST / 2);
    pen.picture(Pen.SIGNS + "logo", Pen.MIDDLE, 44);
    Theatre.drawCurtains(pen, 1, 0);
    Theatre.drawAudience(pen, Pen.HEIGHT - 4);
    pen.box(0, Pen.HEIGHT - 4, Pen.WIDTH, 4, 0x0d0916);
    if (ticks >= Ending.SHORTEST) {
      String assisted = Billing.assistedTotals(Records.of(world));
      pen.shade(Pen.MIDDLE - 88, 68, 176, assisted.isEmpty() ? 30 : 44);
      Caption.of(pen, assisted).drawAssisted(Pen.MIDDLE, 97, Align.CENTER);
      pen.text(
          "You, and you, and you, and you. Bravo!", Pen.MIDDLE, 73, Align.CENTER, Palette.GOLD);
      Caption.of(pen, Billing.totals(Records.of(world)))
          .draw(Pen.MIDDLE, 84, Align.CENTER, Palette.PAPER);
      Caption.of(pen, pen.hasPlayer() ? "{jump} The end" : "The end")
          .draw(Pen.MIDDLE, Pen.HEIGHT - 13, Align.CENTER, Palette.PAPER);
    }
  }

  /** The echoes come on first, and the hero last. */
  private static void drawPerformer(Pen pen, Costume costume, int ticks) {
    int place = PLACES.get(costume.ordinal());
    int facing = place < Pen.MIDDLE ? 1 : -1;
    int arrives = Ending.SHORTEST - TICKS_APART * (2 + costume.ordinal());
    double x = place - facing * PIXELS_A_TICK * Math.max(0, arrives - ticks);
    if (!pen.isPlain()) {
      Theatre.drawSpot(pen, x, FLOOR);
    }
    String move = ticks < arrives ? "run" : ticks < Ending.SHORTEST ? "idle" : "bow";
    pen.picture(costume.key(move), x, FLOOR - Costume.LIFT, facing);
  }

  private static void drawRoses(Pen pen, int ticks) {
    Rng random = new Rng(3);
    for (int i = 0; i < ROSES; i++) {
      double to = random.between(70, Pen.WIDTH - 70);
      double from = to + random.between(-40, 40);
      double rest = FLOOR + random.between(1, 7);
      double flown = (double) (ticks - 17 * i) / ROSE_FLIGHT_TICKS;
      if (flown >= (pen.isCalm() ? 1 : 0)) {
        double share = Math.min(1, flown);
        double y = Maths.lerp(Pen.HEIGHT, rest, share) - 200 * share * (1 - share);
        pen.picture(
            Pen.SIGNS + "rose",
            Maths.round(Maths.lerp(from, to, share)),
            Maths.round(y),
            i % 2 - 1);
      }
    }
  }
}
