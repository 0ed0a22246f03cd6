package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.Button;
import dev.pekoe.arcade.encore.model.Rooms;
import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.arcade.encore.model.Take;
import dev.pekoe.arcade.encore.model.Takes;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.List;

/**
 * A lane for each take, which ends in that take's hat, and a line for the present. The player's
 * lane is the first free one, so an encore is seen to turn it into an echo's.
 */
final class Timeline {
  static final int HEIGHT = 13;

  private static final int TOP = Pen.HEIGHT - HEIGHT;
  private static final int LEFT = 33;
  private static final int HAT = 9;
  private static final int LANE = 3;
  private static final int WIDEST = 136;
  private static final int NARROWEST = 24;

  /** The fewest ticks that it spans, and how many it keeps free after the longest take. */
  private static final int SHORTEST = 360;

  private static final int SPARE = 60;

  private final Pen pen;
  private final int now;
  private final double pixelsPerTick;

  private Timeline(Pen pen, Takes takes, int width) {
    this.pen = pen;
    now = Stage.of(pen.world()).tick();
    int longest = takes.live().length();
    for (Take echo : takes.echoes()) {
      longest = Math.max(longest, echo.length());
    }
    pixelsPerTick = (double) width / Math.max(SHORTEST, longest + SPARE);
  }

  /** Draws it along the bottom of the screen, in the room that a caption leaves. */
  static void draw(Pen pen, String keys) {
    Caption caption = Caption.reminder(pen, pen.hasPlayer() ? keys : "");
    int width = Math.min(WIDEST, Pen.WIDTH - caption.width() - LEFT - HAT - 3);
    pen.box(0, TOP, Pen.WIDTH, HEIGHT, Palette.INK);
    caption.draw(Pen.WIDTH - 3, TOP + 1, Align.RIGHT, Palette.PAPER);
    Takes takes = Takes.of(pen.world());
    if (isTooSoon(pen.world()) || width < NARROWEST) {
      return;
    }
    pen.text("Takes", 4, TOP + 3, Align.LEFT, Palette.QUIET);
    for (int lane = 0; lane <= Takes.MOST_ECHOES; lane++) {
      pen.box(LEFT, topOf(lane), width, 2, pen.isPlain() ? Palette.FAINT : Palette.PANEL);
    }
    new Timeline(pen, takes, width).draw(takes);
  }

  /** Before the first room that needs an echo, a bar that fills would pass for a time limit. */
  static boolean isTooSoon(World world) {
    boolean needed = !Takes.of(world).echoes().isEmpty();
    for (int number = 1; number <= Stage.of(world).number() && !needed; number++) {
      needed = Rooms.numbered(number).echoes() > 0;
    }
    return !needed;
  }

  private void draw(Takes takes) {
    List<Take> all = new ArrayList<>(takes.echoes());
    all.add(takes.live());
    for (int lane = 0; lane < all.size(); lane++) {
      drawLane(all.get(lane), topOf(lane), costumeIn(lane, takes).color);
    }
    pen.box(xOf(now), TOP, 1, HEIGHT, Palette.PAPER);
    List<Integer> places = new ArrayList<>();
    for (int lane = 0; lane < all.size(); lane++) {
      int x = xOf(all.get(lane).length()) + HAT / 2 + 1;
      // The player's hat keeps to the present, so only an echo's makes way.
      while (lane < takes.echoes().size() && isNear(places, x)) {
        x++;
      }
      places.add(x);
      pen.picture(costumeIn(lane, takes).hat, x, Math.min(topOf(lane), Pen.HEIGHT - 4));
    }
  }

  private static boolean isNear(List<Integer> places, int x) {
    boolean near = false;
    for (int place : places) {
      near |= Math.abs(place - x) < HAT;
    }
    return near;
  }

  /** What is still to come is fainter, and each jump or dash is a white notch. */
  private void drawLane(Take take, int top, int color) {
    pen.graphics().alpha(0.5);
    pen.box(LEFT, top, xOf(take.length()) - LEFT, 2, color);
    pen.graphics().alpha(1);
    pen.box(LEFT, top, xOf(Math.min(now, take.length())) - LEFT, 2, color);
    int held = 0;
    for (Take.Change change : take.changes()) {
      int pressed = change.buttons() & ~held;
      held = change.buttons();
      if (Button.JUMP.isIn(pressed) || Button.DASH.isIn(pressed)) {
        pen.box(xOf(change.tick()) - 1, top, 3, 2, Palette.INK);
        pen.box(xOf(change.tick()), top, 1, 2, Palette.PAPER);
      }
    }
  }

  private static Costume costumeIn(int lane, Takes takes) {
    return Costume.of(lane == takes.echoes().size() ? 0 : lane + 1);
  }

  private static int topOf(int lane) {
    return TOP + 1 + LANE * lane;
  }

  private int xOf(int tick) {
    return LEFT + Maths.round(tick * pixelsPerTick);
  }
}
