package dev.pekoe.arcade.shardstorm;

import dev.pekoe.app.Session;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.arcade.shardstorm.model.tricks.Attempt;
import dev.pekoe.arcade.shardstorm.model.tricks.Cue;
import dev.pekoe.arcade.shardstorm.model.tricks.Target;
import dev.pekoe.arcade.shardstorm.model.tricks.Trick;
import dev.pekoe.arcade.shardstorm.model.tricks.Tricks;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Effects;
import dev.pekoe.input.Command;
import dev.pekoe.input.Controls;
import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Plays tables of Trick shots by the player's own inputs, to find which aims clear them. */
final class TrickSearch {
  private static final int MOST_TICKS_A_SHOT = 900;

  private final Session session;
  private final World world;
  private final Trick trick;

  TrickSearch(int table) {
    session = new Session(new ShardstormGame(), table, Map.of("trick", table));
    world = session.world();
    trick = Tricks.get(table);
    Effects.of(world).mute(true);
    session.step(2);
  }

  /** Retries the table, makes some plays, and returns how it then stands. */
  Attempt play(List<Integer> plays) {
    session.controls().send(new Command(Attempt.RETRY, 0));
    session.step(5);
    for (int play : plays) {
      if (Attempt.of(world).step() == Attempt.Step.AIMING) {
        make(play);
      }
    }
    AudioManager.of(world).drain();
    return Attempt.of(world);
  }

  boolean clears(List<Integer> plays) {
    return play(plays).step() == Attempt.Step.CLEARED;
  }

  int rocksLeft() {
    return world.query(Target.class).count();
  }

  /** Whether the table's solution still clears it with one of its plays at another aim. */
  boolean clearsWith(int place, int aim) {
    List<Integer> plays = new ArrayList<>(trick.solution());
    plays.set(place, Math.floorMod(aim, Cue.STEPS));
    return clears(plays);
  }

  /** The most degrees of neighbouring aims that all work, for one play of the solution. */
  double widestWindow(int place) {
    boolean[] works = new boolean[Cue.STEPS];
    for (int aim = 0; aim < Cue.STEPS; aim++) {
      works[aim] = clearsWith(place, aim);
    }
    int widest = 0;
    for (int first = 0; first < Cue.STEPS; first++) {
      int steps = 0;
      while (steps < Cue.STEPS && works[(first + steps) % Cue.STEPS]) {
        steps++;
      }
      widest = Math.max(widest, steps);
    }
    return widest * 360.0 / Cue.STEPS;
  }

  /**
   * The stars for firing at random until the shots run out. It takes the rewind where there is one.
   */
  int fireBlindly(Rng random) {
    List<Integer> plays = new ArrayList<>();
    for (int shot = 0; shot < trick.mostShots(); shot++) {
      plays.add(random.nextInt(Cue.STEPS));
    }
    if (trick.rule() == Trick.Rule.REWIND) {
      plays.addAll(0, List.of(random.nextInt(Cue.STEPS), Attempt.REWIND));
    }
    Attempt attempt = play(plays);
    return attempt.step() == Attempt.Step.CLEARED ? attempt.stars() : 0;
  }

  /** It aims as a finger does, by touching the table. */
  private void make(int play) {
    Controls controls = session.controls();
    if (play == Attempt.REWIND) {
      controls.tap(Keys.REWIND);
    } else {
      Position at = Geometry.ahead(trick.ship(), play * Maths.TAU / Cue.STEPS, 100);
      controls.point(at.x(), at.y());
      controls.holdPointer(true);
      controls.holdPointer(false);
      controls.tap(Keys.FIRE);
    }
    for (int ticks = 0; ticks < MOST_TICKS_A_SHOT; ticks++) {
      session.step(1);
      Attempt.Step step = Attempt.of(world).step();
      if (step != Attempt.Step.ROLLING && step != Attempt.Step.REWINDING) {
        return;
      }
    }
    throw new AssertionError(
        trick.name() + " never comes to rest after " + Attempt.of(world).plays());
  }
}
