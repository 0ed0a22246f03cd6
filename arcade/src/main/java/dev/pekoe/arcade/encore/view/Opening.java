package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.Looking;
import dev.pekoe.arcade.encore.model.Options;
import dev.pekoe.arcade.encore.model.Phase;
import dev.pekoe.arcade.encore.model.Place;
import dev.pekoe.arcade.encore.model.Prologue;
import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.arcade.encore.model.Takes;
import dev.pekoe.arcade.encore.model.things.Door;
import dev.pekoe.arcade.encore.model.things.Switch;
import dev.pekoe.collision.Bounds;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.input.InputState;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import java.util.List;

/**
 * A short play that shows a new player what an echo is, over the first room while that waits for
 * its first key. As a service it remembers when that key came, which no rule reads.
 */
final class Opening {
  static final int TICKS = Prologue.TICKS;

  private static final int FADE_TICKS = 20;
  private static final int FLOOR = 138;
  private static final int START = 56;
  private static final int SWITCH = 108;
  private static final int DOOR = 212;
  private static final int EXIT = 256;
  private static final int DOOR_TICKS = 8;
  private static final double PIXELS_A_TICK = 1.5;

  /** The ticks on which the second and the third take begin. The first is a failure. */
  private static final int RETRY = 215;

  private static final int ENCORE = 345;
  private static final int REWIND_TICKS = 20;
  private static final int BOW = 555;

  /** When the switch goes on, off, on and so on. */
  private static final List<Integer> SWITCHED = List.of(55, 120, RETRY + 55, ENCORE, ENCORE + 75);

  /** From a tick on, someone runs from one place to another, and then stands there. */
  private record Run(int tick, int from, int to) {}

  private static final List<Run> HERO =
      List.of(
          new Run(30, START, SWITCH),
          new Run(110, SWITCH, DOOR - 8),
          new Run(RETRY, START, START),
          new Run(RETRY + 30, START, SWITCH),
          new Run(ENCORE, START, START),
          new Run(ENCORE + 76, START, EXIT));
  private static final List<Run> ECHO = List.of(new Run(ENCORE + 50, START, SWITCH));

  private transient int skippedOn = TICKS;

  static boolean isOn(World world) {
    return world.tick() < world.service(Opening.class).skippedOn
        && Options.ROOM.in(world) == 0
        && Place.of(world) == Place.ROOM;
  }

  /** The system, which hears the key that ends it and plays its sounds. */
  static void run(World world) {
    Opening opening = world.service(Opening.class);
    InputState input = InputState.of(world);
    if (input.anyKeyPressed()
        || Place.of(world) != Place.ROOM
        || Stage.of(world).phase() != Phase.READY
        || !Takes.of(world).echoes().isEmpty()
        || Looking.orInMenu(world)) {
      opening.skippedOn = Math.min(opening.skippedOn, world.tick());
    }
    if (isOn(world)) {
      sound(world, world.tick());
    }
  }

  private static void sound(World world, int tick) {
    int change = SWITCHED.indexOf(tick);
    if (tick == ENCORE) {
      Sound.REWIND.chord(world, 1, 0);
      Sound.BELL.chord(world, 0.6, 2, 6);
    } else if (tick == RETRY) {
      Sound.REFUSED.chord(world, 0.8, 0);
    } else if (tick == BOW) {
      Sound.BELL.chord(world, 0.7, 6, 9, 13);
    } else if (change >= 0) {
      Sound.CLICK.chord(world, 0.8, 0);
      Sound.DOOR.chord(world, 0.8, (change & 1) == 0 ? 2 : -2);
    } else if (tick > BOW) {
      Ovation.clap(world, (double) (TICKS - tick) / (TICKS - BOW));
    }
  }

  static void draw(Pen pen) {
    int tick = pen.world().tick();
    Graphics graphics = pen.graphics();
    // The room's own effects belong under the stage.
    graphics.effects();
    graphics.onScreen();
    Theatre.drawStage(pen, FLOOR);
    drawSet(pen, tick);
    drawCast(pen, tick);
    Theatre.drawConfetti(pen, Math.max(0, tick - BOW));
    pen.picture(Pen.SIGNS + "logo", Pen.MIDDLE, 40);
    Theatre.drawCurtains(pen, 1, 0);
    Theatre.drawAudience(pen, Pen.HEIGHT);
    String line = lineAt(tick);
    int width = Lettering.SMALL.width(line) + 14;
    pen.panel(Pen.MIDDLE - width / 2, 66, width, 16, Palette.GOLD, Palette.INK);
    pen.text(line, Pen.MIDDLE, 70, Align.CENTER, Palette.PAPER);
    if (pen.hasPlayer()) {
      pen.shade(Pen.MIDDLE - 66, Pen.HEIGHT - 13, 132, 13);
      pen.text(
          "Press any key, or tap, to play",
          Pen.MIDDLE,
          Pen.HEIGHT - 10,
          Align.CENTER,
          Palette.GOLD);
    }
    if (tick > TICKS - FADE_TICKS) {
      graphics.alpha(1 - (double) (TICKS - tick) / FADE_TICKS);
      graphics.fill(Palette.INK);
      graphics.alpha(1);
    }
  }

  private static String lineAt(int tick) {
    if (tick < RETRY) {
      return "Someone has to hold the switch.";
    } else if (tick < ENCORE + REWIND_TICKS) {
      return "So stand on it, and call an encore...";
    }
    return tick < BOW ? "...and your echo repeats what you did." : "24 rooms. Your co-star is you.";
  }

  private static void drawSet(Pen pen, int tick) {
    boolean on = false;
    int since = DOOR_TICKS;
    for (int change : SWITCHED) {
      if (change <= tick) {
        on = !on;
        since = tick - change;
      }
    }
    double moved = Math.min(1, (double) since / DOOR_TICKS);
    Bounds plate = new Bounds(SWITCH - 12, FLOOR - 4, SWITCH + 12, FLOOR);
    Bounds door = new Bounds(DOOR - 4, FLOOR - 40, DOOR + 4, FLOOR);
    Wiring.drawWire(
        pen, MachineryView.signOver(plate), new Position(DOOR, FLOOR - 20), Suit.DIAMONDS, on);
    MachineryView.drawSwitch(pen, plate, new Switch(0, Switch.LEAST_LINGER, on ? 1 : 0));
    MachineryView.drawDoor(pen, door, new Door(0, false, on, on ? moved : 1 - moved));
    pen.picture(Pen.THINGS + "exit 0", EXIT, FLOOR - 20);
  }

  private static void drawCast(Pen pen, int tick) {
    int rewound = tick - ENCORE;
    if (rewound >= 0 && rewound < REWIND_TICKS) {
      double x = Maths.lerp(SWITCH, START, (double) rewound / REWIND_TICKS);
      drawActor(pen, Costume.TOPPER, Math.min(SWITCH, x + 10), "run");
      drawActor(pen, Costume.HERO, x, "run");
      return;
    }
    if (rewound >= 0) {
      drawActor(pen, Costume.TOPPER, ECHO, tick, tick > ENCORE + 150 ? "freeze" : "idle");
    }
    drawActor(pen, Costume.HERO, HERO, tick, "idle");
  }

  private static void drawActor(Pen pen, Costume costume, List<Run> part, int tick, String atRest) {
    Run now = part.get(0);
    for (Run run : part) {
      now = run.tick() <= tick ? run : now;
    }
    double x = Maths.clamp(now.from() + PIXELS_A_TICK * (tick - now.tick()), now.from(), now.to());
    drawActor(
        pen, costume, x, tick >= BOW ? "bow" : x > now.from() && x < now.to() ? "run" : atRest);
  }

  private static void drawActor(Pen pen, Costume costume, double x, String move) {
    if (!pen.isPlain()) {
      Theatre.drawSpot(pen, x, FLOOR);
    }
    pen.picture(costume.key(move), x, FLOOR - Costume.LIFT);
  }
}
