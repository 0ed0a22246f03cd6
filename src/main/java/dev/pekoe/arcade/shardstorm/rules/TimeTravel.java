package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.app.Rewind;
import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.run.Lessons;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.ship.Build;
import dev.pekoe.arcade.shardstorm.model.ship.Charge;
import dev.pekoe.arcade.shardstorm.model.ship.Doom;
import dev.pekoe.arcade.shardstorm.model.ship.Gathered;
import dev.pekoe.arcade.shardstorm.model.ship.Resumed;
import dev.pekoe.arcade.shardstorm.model.ship.Rewinding;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.ship.Upgrade;
import dev.pekoe.arcade.shardstorm.model.ship.UpgradeTuning;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Effects;
import dev.pekoe.input.InputState;
import dev.pekoe.motion.Position;
import java.util.List;

/** The rewind, and the frozen moment after a fatal hit. */
final class TimeTravel {
  private TimeTravel() {}

  static void install(World world, int charge) {
    world.setState(new Charge(charge, 0));
    world.setState(new Gathered(0));
    Rewind.install(
        world, Charge.FULL * world.dt(), List.of(Charge.class, Rewinding.class, Lessons.class));
  }

  /** The first system. On a tick that runs backwards or stands still, it is also the last. */
  static void run(World world) {
    boolean doomed = world.hasState(Doom.class);
    Rewinding soFar =
        world.hasState(Rewinding.class)
            ? world.state(Rewinding.class)
            : new Rewinding(0, doomed ? Charge.LEAST_ESCAPE : 0);
    boolean allowed = Phase.in(world) == Phase.FIGHT && world.state(Charge.class).ticks() > 0;
    if (allowed && isWanted(InputState.of(world), soFar, doomed) && Rewind.of(world).stepBack()) {
      spend(world, soFar);
      world.skipRestOfTick();
    } else if (doomed) {
      countDown(world);
      world.skipRestOfTick();
    } else {
      runForwards(world, soFar);
    }
  }

  /** Marks the end of a rewind, which with the Echo upgrade is a blast. */
  static void echo(World world) {
    int rank = Build.rank(world, Upgrade.ECHO);
    for (Resumed resumed : world.events(Resumed.class)) {
      Position at = Ship.position(world);
      Effects.of(world).ring(at, 110, Palette.VIOLET);
      if (rank > 0 && resumed.ticksUndone() >= UpgradeTuning.ECHO_LEAST_TICKS) {
        double radius = UpgradeTuning.ECHO_RADIUS + UpgradeTuning.ECHO_RADIUS_PER_RANK * rank;
        Strikes.blast(world, at, radius, Palette.VIOLET, Scoring.startChain(world, true));
      }
    }
  }

  private static boolean isWanted(InputState input, Rewinding soFar, boolean doomed) {
    if (soFar.ticks() > 0) {
      return input.held(Keys.REWIND) || soFar.ticks() < soFar.least();
    }
    // Only a fresh press starts one, or a held key would spend each shard as it came.
    return input.pressed(Keys.REWIND) || (doomed && input.held(Keys.REWIND));
  }

  private static void spend(World world, Rewinding soFar) {
    int ticks = soFar.ticks();
    Charge charge = world.state(Charge.class);
    boolean halfPrice = Build.rank(world, Upgrade.ECHO) > 1;
    int cost = halfPrice ? ticks % 2 : 1;
    world.setState(new Charge(charge.ticks() - cost, charge.paidFor()));
    world.setState(new Rewinding(ticks + 1, soFar.least()));
    if (ticks == 0) {
      Effects.of(world).clear();
    }
    if (ticks % 12 == 0) {
      Sound.REWIND.play(world, Arena.CENTRE, 1, 1 + ticks / (double) Charge.FULL);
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

  private static void runForwards(World world, Rewinding soFar) {
    world.removeState(Rewinding.class);
    if (soFar.ticks() > 0) {
      world.emit(new Resumed(soFar.ticks()));
    }
    if (Phase.in(world) == Phase.FIGHT) {
      Rewind.of(world).record();
    }
  }
}
