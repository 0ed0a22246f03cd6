package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.app.Rewind;
import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.run.Lessons;
import dev.pekoe.arcade.shardstorm.model.run.Lessons.Lesson;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Run;
import dev.pekoe.arcade.shardstorm.model.run.Tally;
import dev.pekoe.arcade.shardstorm.model.ship.Charge;
import dev.pekoe.arcade.shardstorm.model.ship.Doom;
import dev.pekoe.arcade.shardstorm.model.ship.Gathered;
import dev.pekoe.arcade.shardstorm.model.ship.Hull;
import dev.pekoe.arcade.shardstorm.model.ship.Refusal;
import dev.pekoe.arcade.shardstorm.model.ship.Resumed;
import dev.pekoe.arcade.shardstorm.model.ship.Rewinding;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.ship.Upgrade;
import dev.pekoe.arcade.shardstorm.model.ship.UpgradeTuning;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Effects;
import dev.pekoe.input.InputState;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The rewind, and the frozen moment after a fatal hit. Two ships share one meter and one time, so
 * either player can turn it back for both, even from a wreck.
 */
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
    Rewinding soFar = world.hasState(Rewinding.class) ? world.state(Rewinding.class) : begun(world);
    if (soFar != null && goesOn(world, soFar) && Rewind.of(world).stepBack()) {
      spend(world, soFar);
      world.skipRestOfTick();
    } else if (world.hasState(Doom.class)) {
      countDown(world);
      world.skipRestOfTick();
    } else {
      if (soFar != null) {
        resume(world, soFar);
      }
      if (Phase.in(world) == Phase.FIGHT) {
        Rewind.of(world).record();
      }
    }
  }

  /** Marks the end of a rewind, which with the Echo upgrade is a blast. */
  static void echo(World world) {
    for (Resumed resumed : world.events(Resumed.class)) {
      for (Ship ship : Ship.flying(world)) {
        int rank = ship.rank(Upgrade.ECHO);
        Effects.of(world).ring(ship.at(), 110, Palette.VIOLET);
        if (rank > 0 && resumed.ticksUndone() >= UpgradeTuning.ECHO_LEAST_TICKS) {
          double radius = UpgradeTuning.ECHO_RADIUS + UpgradeTuning.ECHO_RADIUS_PER_RANK * rank;
          Entity chain = Scoring.startChain(world, ship.seat, true);
          Strikes.blast(world, ship.at(), radius, Palette.VIOLET, chain);
        }
      }
    }
  }

  /** The rewind that is asked for on this tick, if any. */
  private static @Nullable Rewinding begun(World world) {
    boolean doomed = world.hasState(Doom.class);
    // Only a fresh press starts one, or a held key would spend each shard as it came.
    boolean asked =
        anyone(world, input -> input.pressed(Keys.REWIND) || (doomed && input.held(Keys.REWIND)));
    if (!asked || Phase.in(world) != Phase.FIGHT) {
      return null;
    }
    boolean taught =
        world.state(Lessons.class).has(Lesson.REWIND)
            || world.state(Run.class).wave() > Lessons.LAST_WAVE_TAUGHT;
    Rewinding.Reason unforced = taught ? Rewinding.Reason.CHOICE : Rewinding.Reason.PRACTICE;
    return new Rewinding(
        doomed ? Rewinding.Reason.ESCAPE : unforced, 0, world.state(Tally.class).score());
  }

  private static boolean goesOn(World world, Rewinding soFar) {
    return soFar.reason() == Rewinding.Reason.CHOICE
        ? world.state(Charge.class).ticks() > 0 && anyone(world, input -> input.held(Keys.REWIND))
        : soFar.ticks() < Charge.LEAST_ESCAPE;
  }

  private static boolean anyone(World world, Predicate<InputState> does) {
    return Ship.all(world).stream().anyMatch(ship -> does.test(ship.input()));
  }

  private static void spend(World world, Rewinding soFar) {
    int ticks = soFar.ticks();
    world.setState(new Rewinding(soFar.reason(), ticks + 1, soFar.score()));
    if (soFar.reason() == Rewinding.Reason.PRACTICE) {
      world.setState(new Tally(soFar.score(), world.state(Tally.class).bestChain()));
    } else {
      Charge charge = world.state(Charge.class);
      world.setState(new Charge(charge.ticks() - 1, charge.paidFor()));
    }
    if (ticks == 0) {
      Effects.of(world).clear();
    }
    if (ticks % 12 == 0) {
      Sound.REWIND.play(world, Arena.CENTRE, 1, 1 + ticks / (double) Charge.FULL);
    }
  }

  private static void countDown(World world) {
    Doom doom = world.state(Doom.class);
    int left = doom.ticksLeft() - 1;
    world.setState(new Doom(doom.seat(), left));
    if (left == 0) {
      world.removeState(Doom.class);
      Harm.destroy(world, Ship.of(world, doom.seat()));
    } else if (left % 40 == 30) {
      Sound.DOOM.play(world, Arena.CENTRE);
    }
  }

  private static void resume(World world, Rewinding ended) {
    world.removeState(Rewinding.class);
    if (ended.ticks() > 0) {
      world.emit(new Resumed(ended.ticks()));
    }
    if (ended.reason() == Rewinding.Reason.ESCAPE) {
      for (Ship ship : Ship.flying(world)) {
        Hull hull = ship.hull();
        int safeTicks = Math.max(hull.safeTicks(), Charge.SAFE_TICKS_AFTER_ESCAPE);
        world.set(ship.entity, new Hull(hull.shield(), safeTicks, hull.bites()));
      }
    } else if (ended.reason() == Rewinding.Reason.CHOICE
        && world.state(Charge.class).ticks() == 0) {
      world.setState(new Refusal(world.tick()));
      Sound.EMPTY.play(world, Arena.CENTRE);
    }
  }
}
