package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.Intermission;
import dev.pekoe.arcade.encore.model.Performer;
import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.audio.Song;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Effects;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.platformer.Moved;
import dev.pekoe.platformer.Stance;

/** The sound and the dust of each move. An echo's are quieter, and higher. */
final class Footwork {
  private static final double DUST_SECONDS = 0.24;
  private static final double TRAIL_SECONDS = 0.15;
  private static final int TICKS_A_STEP = 13;
  private static final int TICKS_A_SCRAPE = 5;
  private static final int TICKS_A_TRAIL = 3;

  private final World world;
  private final Performer performer;
  private final Position at;
  private final Stance stance;

  private Footwork(World world, Entity body) {
    this.world = world;
    performer = world.get(body, Performer.class);
    at = world.get(body, Position.class);
    stance = world.get(body, Stance.class);
  }

  static void answer(World world) {
    for (Moved moved : world.events(Moved.class)) {
      if (world.has(moved.body(), Performer.class)) {
        new Footwork(world, moved.body()).begin(moved.kind());
      }
    }
    Stage stage = Stage.of(world);
    if (stage.isRolling() && !world.hasState(Intermission.class)) {
      for (Entity body : world.query(Performer.class).entities()) {
        new Footwork(world, body).goOn(stage.tick());
      }
    }
  }

  private void begin(Moved.Kind move) {
    double feet = Performer.HEIGHT / 2;
    switch (move) {
      case JUMP -> {
        play(Sound.JUMP);
        dust("jump", 0, feet + 2);
      }
      case WALL_JUMP -> {
        play(Sound.KICK);
        dust("kick", -5, 2);
      }
      case DASH -> {
        play(Sound.DASH);
        dust("kick", -4, 1);
        Effects.of(world).shake(performer.isLive() ? 0.8 : 0);
      }
      case LAND -> {
        play(Sound.LAND);
        dust("land", 0, feet);
      }
      default -> play(Sound.STEP);
    }
  }

  private void goOn(int tick) {
    if (performer.condition() != Performer.Condition.ACTING) {
      return;
    }
    Stance.Pose pose = stance.pose();
    if (pose == Stance.Pose.RUNNING && tick % TICKS_A_STEP == 0) {
      play(Sound.STEP);
      dust("step", -3, Performer.HEIGHT / 2);
    } else if (pose == Stance.Pose.WALL_SLIDING && tick % TICKS_A_SCRAPE == 0) {
      play(Sound.SLIDE);
      dust("step", 4, -2);
    } else if (pose == Stance.Pose.DASHING && tick % TICKS_A_TRAIL == 0) {
      animate("trail", -6, Performer.HEIGHT / 2 - Costume.LIFT, TRAIL_SECONDS);
    }
  }

  private void play(Sound sound) {
    sound.play(world, at, performer.isLive() ? 1 : 0.4, Song.pitch(2 * performer.number()));
  }

  private void dust(String name, double ahead, double down) {
    animate(name, ahead, down, DUST_SECONDS);
  }

  private void animate(String name, double ahead, double down, double seconds) {
    Position place =
        new Position(Maths.round(at.x() + ahead * stance.facing()), Maths.round(at.y() + down));
    Effects.of(world).animate(place, Pen.DUST + name, seconds, stance.facing());
  }
}
