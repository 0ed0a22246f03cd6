package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.run.Logbook;
import dev.pekoe.arcade.shardstorm.model.run.Options;
import dev.pekoe.arcade.shardstorm.model.run.Tally;
import dev.pekoe.arcade.shardstorm.model.tricks.Attempt;
import dev.pekoe.arcade.shardstorm.model.tricks.Attempt.Step;
import dev.pekoe.arcade.shardstorm.model.tricks.Cue;
import dev.pekoe.arcade.shardstorm.model.tricks.Target;
import dev.pekoe.arcade.shardstorm.model.tricks.Trick;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Path2D;
import dev.pekoe.input.Action;
import dev.pekoe.input.Command;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import org.jspecify.annotations.Nullable;

/** Draws the words and the buttons round a table of Trick shots, and its result. */
public final class TrickHud {
  private static final double MIDDLE = Arena.WIDTH / 2;
  private static final Button TABLES = new Button(1700, 38, 264, 58);
  private static final Button RETRY = new Button(1416, 38, 264, 58);
  private static final Button AGAIN = new Button(MIDDLE - 210, 700, 380, 100);
  private static final Button ON = new Button(MIDDLE + 210, 700, 380, 100);

  /** The last pieces fly for this long before the result covers them. */
  private static final int RESULT_DELAY_TICKS = 30;

  private TrickHud() {}

  public static void draw(World world, Graphics graphics) {
    Attempt attempt = Attempt.of(world);
    if (attempt.step() == Step.CHOOSING) {
      return;
    }
    drawMarks(world, graphics, attempt);
    graphics.onScreen();
    drawStrip(graphics, attempt, world.state(Logbook.class));
    if (showsResult(attempt)) {
      drawResult(world, graphics, attempt);
    } else if (attempt.step() == Step.REWINDING) {
      Banners.drawRewinding(graphics, attempt.ticks());
    } else if (attempt.step() == Step.AIMING) {
      Lettering.line(graphics, attempt.trick().idea(), 992, 36, Palette.WHITE);
      if (!graphics.isWatched()) {
        Lettering.line(graphics, prompt(world, graphics, attempt), 1038, 28, Palette.GOLD);
      }
    }
  }

  /** What a click at a place on the screen asks for, if anything. */
  public static @Nullable Command commandAt(World world, Position at) {
    if (!Options.areTricks(world)) {
      return null;
    }
    Attempt attempt = Attempt.of(world);
    boolean result = showsResult(attempt);
    if (RETRY.contains(at) || (result && AGAIN.contains(at))) {
      return new Command(Attempt.RETRY, 0);
    } else if (result && ON.contains(at)) {
      return new Command(Attempt.TABLE, attempt.next());
    }
    return TABLES.contains(at) ? new Command(Attempt.TABLE, 0) : null;
  }

  /**
   * The words on a touch control. On a table, Rewind is Retry unless there is a shot to take back.
   */
  public static String touchLabel(World world, String usual) {
    boolean table = Options.areTricks(world);
    return switch (usual) {
      case "Rewind" ->
          table && !(world.hasState(Attempt.class) && Attempt.of(world).canRewind())
              ? "Retry"
              : usual;
      case "Fly" -> table ? "Nudge" : usual;
      case "Aim and fire" -> "Aim";
      default -> usual;
    };
  }

  public static String status(World world) {
    Attempt attempt = Attempt.of(world);
    String table = "Table " + attempt.table() + ", " + attempt.trick().name() + ". ";
    String par = ", par " + attempt.trick().par() + ". ";
    return switch (attempt.step()) {
      case CHOOSING -> "Trick shots. " + TableList.total(world) + " stars.";
      case CLEARED ->
          table
              + "Cleared in "
              + TableList.counted(attempt.shots(), "shot")
              + par
              + TableList.counted(attempt.stars(), "star")
              + ".";
      case FAILED -> table + "Out of shots.";
      default ->
          table
              + TableList.counted(attempt.shots(), "shot")
              + par
              + (attempt.step() == Step.AIMING ? left(world) : "");
    };
  }

  private static String left(World world) {
    return TableList.counted(world.query(Target.class).count(), "rock") + " left.";
  }

  private static boolean showsResult(Attempt attempt) {
    return attempt.step() == Step.FAILED
        || (attempt.step() == Step.CLEARED && attempt.ticks() >= RESULT_DELAY_TICKS);
  }

  /** The aim in degrees, and the ring of the rock that a rewind brings back. */
  private static void drawMarks(World world, Graphics graphics, Attempt attempt) {
    Trick trick = attempt.trick();
    graphics.inWorld();
    graphics.alpha(1);
    if (trick.rule() == Trick.Rule.REWIND
        && !attempt.plays().contains(Attempt.REWIND)
        && !showsResult(attempt)) {
      Trick.Ball ball = trick.balls().get(0);
      Path2D ring = new Path2D().circle(ball.at().x(), ball.at().y(), ball.size().radius + 24);
      graphics.stroke(ring.dashed(16, 14, 0), 6, Palette.VIOLET);
    }
    if (attempt.step() == Step.AIMING) {
      Cue cue = world.state(Cue.class);
      double below = Maths.sin(cue.heading()) > 0.5 ? -78 : 78;
      Lettering.write(
          graphics, cue.bearing(), trick.ship().x(), trick.ship().y() + below, 30, Palette.CYAN);
    }
  }

  private static void drawStrip(Graphics graphics, Attempt attempt, Logbook logbook) {
    Trick trick = attempt.trick();
    graphics.text(
        attempt.table() + ". " + trick.name(), 88, 40, 44, Align.LEFT, trick.sector().color);
    Stars.draw(graphics, 640, 40, 19, logbook.starsOf(attempt.table()));
    graphics.text("PAR " + trick.par(), MIDDLE - 20, 40, 36, Align.RIGHT, Palette.WHITE);
    // The shots of the par are large, and those over it small.
    for (int shot = 0; shot < trick.mostShots(); shot++) {
      double x = MIDDLE + 24 + 48 * shot;
      double radius = shot < trick.par() ? 17 : 10;
      graphics.ring(x, 40, radius, 3, 0x7f89b0);
      if (shot >= attempt.shots()) {
        graphics.circle(x, 40, radius + 2, shot < trick.par() ? Palette.GOLD : Palette.WHITE);
      }
    }
    if (!graphics.isWatched()) {
      RETRY.draw(graphics, "Retry", attempt.canRewind() ? "" : key(graphics, Keys.REWIND), false);
      String down = key(graphics, Keys.BRAKE);
      TABLES.draw(graphics, "Tables", down.isEmpty() ? key(graphics, Keys.FLY_DOWN) : down, false);
    }
  }

  /** On a touch screen the buttons are tapped, and name no key. */
  private static String key(Graphics graphics, Action action) {
    return Hints.isTouch(graphics) ? "" : graphics.keyName(action);
  }

  private static String prompt(World world, Graphics graphics, Attempt attempt) {
    if (attempt.canRewind()) {
      return "Now rewind with " + graphics.label(Keys.REWIND);
    } else if (attempt.shots() >= attempt.trick().par()) {
      String retry =
          Hints.isTouch(graphics) ? "tap Retry" : "retry with " + graphics.label(Keys.REWIND);
      return left(world) + " Play on for fewer stars, or " + retry;
    } else if (Hints.isTouch(graphics)) {
      return "Drag on the table to aim, nudge with the left stick, and tap Fire";
    }
    String turn = graphics.label(Keys.TURN_LEFT, Keys.TURN_RIGHT);
    return "Aim with "
        + (turn.isEmpty() ? graphics.label(Keys.FLY_LEFT, Keys.FLY_RIGHT) : turn)
        + " (a tap is half a degree) or by pointing. Fire with "
        + graphics.label(Keys.FIRE);
  }

  private static void drawResult(World world, Graphics graphics, Attempt attempt) {
    boolean cleared = attempt.step() == Step.CLEARED;
    int ticks = attempt.ticks() - (cleared ? RESULT_DELAY_TICKS : 0);
    graphics.alpha(0.82 * Math.min(1, (ticks + 1) / 8.0));
    graphics.roundedBox(MIDDLE, 540, 920, 600, 30, 0x04060f);
    graphics.alpha(1);
    int over = attempt.shots() - attempt.trick().par();
    String headline = !cleared ? "OUT OF SHOTS" : over > 0 ? over + " OVER PAR" : "TRICK SHOT!";
    Lettering.line(graphics, headline, 325, 84, cleared ? Palette.GOLD : Palette.WHITE);
    double grown = graphics.display().reducedMotion() ? Trick.MOST_STARS : ticks / 12.0;
    Stars.draw(graphics, MIDDLE, 465, 62, cleared ? Math.min(attempt.stars(), grown) : 0);
    String chain =
        "Chain ×"
            + world.state(Tally.class).bestChain()
            + " in "
            + TableList.counted(attempt.shots(), "shot");
    Lettering.line(graphics, cleared ? chain : left(world), 585, 38, Palette.WHITE);
    if (!graphics.isWatched()) {
      AGAIN.draw(graphics, "Retry", key(graphics, Keys.REWIND), !cleared);
      String on = attempt.next() == 0 ? "Tables" : cleared ? "Next" : "Skip";
      ON.draw(graphics, on, cleared ? key(graphics, Keys.FIRE) : "", cleared);
      if (cleared) {
        Lettering.line(
            graphics, "For a link to it, pause and choose Replay", 795, 26, Palette.WHITE);
      }
    }
  }
}
