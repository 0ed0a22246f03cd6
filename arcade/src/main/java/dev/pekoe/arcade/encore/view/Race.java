package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.bot.Chronicle;
import dev.pekoe.arcade.encore.bot.Goal;
import dev.pekoe.arcade.encore.bot.Solution;
import dev.pekoe.arcade.encore.model.Aid;
import dev.pekoe.arcade.encore.model.Best;
import dev.pekoe.arcade.encore.model.Pace;
import dev.pekoe.arcade.encore.model.Performer;
import dev.pekoe.arcade.encore.model.Phase;
import dev.pekoe.arcade.encore.model.Records;
import dev.pekoe.arcade.encore.model.Result;
import dev.pekoe.arcade.encore.model.Room;
import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.arcade.encore.model.Takes;
import dev.pekoe.collision.Bounds;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.input.Player;
import dev.pekoe.motion.Position;
import dev.pekoe.platformer.Stance;
import dev.pekoe.replay.Ghost;
import org.jspecify.annotations.Nullable;

/**
 * The ghost that the player races in a room. Each of their takes is run against its take of the
 * same number.
 *
 * @param ghost a run that clears the room
 * @param name whose it is
 * @param clearedOn its tick at the exit
 * @param own whether it is the player's own best
 */
record Race(Ghost ghost, String name, int clearedOn, boolean own) {
  private static final double ALPHA = 0.95;
  private static final int PALLOR = 0xd0f0ff;
  private static final int NAME_TICKS = 90;
  private static final int LONGEST_NAME = 12;

  /** Null if there is no one to race. */
  static @Nullable Race of(World world) {
    Room room = Stage.of(world).room();
    return switch (Pace.of(world).rival()) {
      case BEST -> {
        Ghost friend = Ghost.rival(world);
        Race race =
            friend == null ? null : against(friend, shortened(friend.player()), room, false);
        yield race != null
            ? race
            : against(
                Ghost.best(world, Chronicle.optionsOf(room, Aid.of(world))),
                "Your best",
                room,
                true);
      }
      case GOLD -> against(gold(world, room), "Gold", room, false);
      case NONE -> null;
    };
  }

  private static @Nullable Ghost gold(World world, Room room) {
    return Ghost.performed(
        world,
        "gold " + room.number(),
        () -> {
          Solution solution = Solution.of(room, Goal.GOLD);
          return solution == null ? null : Chronicle.excerptOf(room, Aid.NONE, solution, false);
        });
  }

  private static @Nullable Race against(
      @Nullable Ghost ghost, String name, Room room, boolean own) {
    int clearedOn = ghost == null ? -1 : ghost.lastMark(Chronicle.cleared(room), ghost.ticks());
    return ghost == null || clearedOn < 0 ? null : new Race(ghost, name, clearedOn, own);
  }

  private static String shortened(String name) {
    if (name.length() <= LONGEST_NAME) {
      return name;
    }
    int end = LONGEST_NAME - 1;
    boolean splitsAPair = name.codePointAt(end - 1) > Character.MAX_VALUE;
    return name.substring(0, splitsAPair ? end - 1 : end) + ".";
  }

  /** Draws the ghost where it was at this moment of the take. */
  void draw(Pen pen, Labels labels) {
    Stage stage = Stage.of(pen.world());
    int tick = stage.tick() - 1;
    int number = Math.min(Takes.of(pen.world()).echoes().size() + 1, takes());
    int end = number < takes() ? startOf(number + 1) - Phase.READY.ticks - 1 : clearedOn;
    Pen other = new Pen(ghost.at(Math.min(startOf(number) + tick, end)), pen.graphics());
    for (Entity body : other.world().query(Player.class).entities()) {
      Position at = ghost.placeOf(body, pen.graphics());
      boolean moving = startOf(number) + tick < end && stage.phase() == Phase.PLAYING;
      at = moving ? at : other.world().get(body, Position.class);
      double feet = at.y() + Performer.HEIGHT / 2;
      drawFigure(
          pen,
          CastView.frameOf(other, body, other.world().get(body, Performer.class)),
          new Position(at.x(), feet - Costume.LIFT),
          other.world().get(body, Stance.class).facing());
      if (tick < NAME_TICKS) {
        drawName(pen, labels, at);
      }
    }
  }

  /** White in a dark outline, since the hero's own red is lost against a curtain. */
  private static void drawFigure(Pen pen, String frame, Position at, int facing) {
    Graphics graphics = pen.graphics();
    graphics.push();
    graphics.alpha(ALPHA);
    graphics.tint(Palette.INK);
    for (int side = -1; side <= 1; side += 2) {
      pen.picture(frame, at.x() + side, at.y(), facing);
      pen.picture(frame, at.x(), at.y() + side, facing);
    }
    graphics.tint(0xffffff);
    graphics.flash(0.75);
    pen.picture(frame, at.x(), at.y(), facing);
    graphics.pop();
  }

  /**
   * It clears the hats of the echoes that start there too. A name is plain text, braces and all.
   */
  private void drawName(Pen pen, Labels labels, Position ghostAt) {
    String label = labelIn(pen.world());
    int width = Lettering.SMALL.width(label) + 6;
    Position at = labels.onScreen(ghostAt);
    double above = 20 + 6 * Takes.of(pen.world()).echoes().size();
    double x = at.x() < 0 ? at.x() : Math.max(width / 2.0, at.x());
    Bounds box = labels.claim(new Position(x, at.y() - above), width, Caption.HEIGHT);
    if (box != null) {
      labels.pinned(
          () -> {
            pen.shade(box.left(), box.top(), width, Caption.HEIGHT);
            pen.text(label, box.left() + 3, box.top() + 2, Align.LEFT, PALLOR);
          });
    }
  }

  /** A best time may have no ghost, and the next clear then stands in for it. */
  private String labelIn(World world) {
    Best best = Records.of(world).best(Stage.of(world).room(), Aid.of(world) != Aid.NONE);
    return own && best != null && best.ticks() <= clearedOn - startOf(takes())
        ? "Your ghost"
        : name;
  }

  /** By how many ticks a result is behind the ghost, or null if there is nothing to say. */
  @Nullable Integer gapOf(Result result) {
    // A new best has already become the ghost.
    int ticks = own ? result.ticksBefore() : ghost.at(clearedOn).state(Result.class).run().ticks();
    return ticks == 0 ? null : result.run().ticks() - ticks;
  }

  /** How many takes it kept: the number of the one that began last. */
  private int takes() {
    int last = 1;
    for (int number = 2; number <= Takes.MOST_ECHOES + 1; number++) {
      last = startOf(number) > startOf(last) ? number : last;
    }
    return last;
  }

  private int startOf(int take) {
    return ghost.lastMark(Chronicle.take(take), clearedOn);
  }
}
