package dev.pekoe.arcade.shardstorm;

import dev.pekoe.app.Rewind;
import dev.pekoe.arcade.shardstorm.Coach.Lessons;
import dev.pekoe.arcade.shardstorm.Director.Phase;
import dev.pekoe.arcade.shardstorm.Shards.Gathered;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Effects;
import dev.pekoe.input.InputState;
import dev.pekoe.motion.Position;
import java.util.List;

/** The rewind, its charge, and the frozen moment after a fatal hit. */
final class TimeTravel {
  /** Charge is in ticks of rewind. */
  static final int FULL_CHARGE = 180;

  /** Escaping a fatal hit goes back at least this far, or it would only be met again. */
  static final int LEAST_ESCAPE = 60;

  static final int DOOM_TICKS = 210;

  /** A shorter rewind ends in no blast. */
  static final int LEAST_ECHO = 20;

  /**
   * The meter, which a rewind spares.
   *
   * @param ticks the charge
   * @param paidFor the most shards ever gathered, so that one gathered again after a rewind gives
   *     nothing
   */
  record Charge(int ticks, int paidFor) implements State {}

  /** Set while time runs backwards: for how long it has, and how long it must. */
  record Rewinding(int ticks, int least) implements State {}

  /** Set while a fatal hit holds time still. */
  record Doom(int ticksLeft) implements State {}

  /** Time has just begun to run forwards again. */
  record Resumed(int ticksUndone) {}

  private TimeTravel() {}

  static void install(World world, int charge) {
    world.setState(new Charge(charge, 0));
    world.setState(new Gathered(0));
    Rewind.install(
        world, FULL_CHARGE * world.dt(), List.of(Charge.class, Rewinding.class, Lessons.class));
  }

  static void earn(World world, int gathered, int ticks) {
    Charge charge = world.state(Charge.class);
    if (gathered > charge.paidFor()) {
      world.setState(new Charge(Math.min(FULL_CHARGE, charge.ticks() + ticks), gathered));
    }
  }

  /** Freezes time to offer a rewind, and returns false if there is too little charge for one. */
  static boolean offer(World world) {
    boolean enough = world.state(Charge.class).ticks() >= LEAST_ESCAPE;
    if (enough) {
      world.setState(new Doom(DOOM_TICKS));
    }
    return enough;
  }

  /** The first system. On a tick that runs backwards or stands still, it is also the last. */
  static void run(World world) {
    Rewind rewind = Rewind.of(world);
    boolean doomed = world.hasState(Doom.class);
    Rewinding so =
        world.hasState(Rewinding.class)
            ? world.state(Rewinding.class)
            : new Rewinding(0, doomed ? LEAST_ESCAPE : 0);
    InputState input = InputState.of(world);
    // Only a fresh press starts one, or a held key would spend each shard as it came.
    boolean wanted =
        so.ticks() == 0
            ? input.pressed(Keys.REWIND) || (doomed && input.held(Keys.REWIND))
            : input.held(Keys.REWIND) || so.ticks() < so.least();
    if (wanted
        && Director.phase(world) == Phase.FIGHT
        && world.state(Charge.class).ticks() > 0
        && rewind.stepBack()) {
      spend(world, so);
    } else if (doomed) {
      countDown(world);
    } else {
      world.removeState(Rewinding.class);
      if (so.ticks() > 0) {
        world.emit(new Resumed(so.ticks()));
      }
      if (Director.phase(world) == Phase.FIGHT) {
        rewind.record();
      }
      return;
    }
    world.skipRestOfTick();
  }

  static void echo(World world) {
    int rank = Upgrade.ECHO.rank(world);
    for (Resumed resumed : world.events(Resumed.class)) {
      Position at = Flight.position(world);
      Effects.of(world).ring(at, 110, Arena.VIOLET);
      if (rank > 0 && resumed.ticksUndone() >= LEAST_ECHO) {
        Strikes.blast(world, at, 240 + 70 * rank, Arena.VIOLET, Scoring.startChain(world, true));
      }
    }
  }

  private static void spend(World world, Rewinding so) {
    Charge charge = world.state(Charge.class);
    int cost = Upgrade.ECHO.rank(world) > 1 ? so.ticks() % 2 : 1;
    world.setState(new Charge(charge.ticks() - cost, charge.paidFor()));
    world.setState(new Rewinding(so.ticks() + 1, so.least()));
    if (so.ticks() == 0) {
      Effects.of(world).clear();
    }
    if (so.ticks() % 12 == 0) {
      Sound.REWIND.play(world, Arena.CENTRE, 1, 1 + so.ticks() / (double) FULL_CHARGE);
    }
  }

  private static void countDown(World world) {
    int left = world.state(Doom.class).ticksLeft() - 1;
    world.setState(new Doom(left));
    if (left == 0) {
      world.removeState(Doom.class);
      Harm.destroy(world);
    } else if (left % 40 == 30) {
      Sound.DOOM.play(world, Arena.CENTRE);
    }
  }
}
