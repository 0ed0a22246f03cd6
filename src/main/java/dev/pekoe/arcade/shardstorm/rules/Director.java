package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.app.GameOver;
import dev.pekoe.app.Rewind;
import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.run.Checkpoint;
import dev.pekoe.arcade.shardstorm.model.run.Options;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Progress;
import dev.pekoe.arcade.shardstorm.model.run.Run;
import dev.pekoe.arcade.shardstorm.model.run.Sent;
import dev.pekoe.arcade.shardstorm.model.run.Tally;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.arcade.shardstorm.model.ship.Build;
import dev.pekoe.arcade.shardstorm.model.ship.Charge;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.ship.Upgrade;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Effects;
import dev.pekoe.input.Command;
import dev.pekoe.input.InputState;
import dev.pekoe.ui.Numerals;
import java.util.List;
import java.util.function.IntConsumer;

/** Takes a run from wave to wave, through its upgrades, to its end. */
final class Director {
  private Director() {}

  static void start(World world) {
    int wave = Options.WAVE.in(world);
    int seed = world.random().nextInt();
    world.setState(firstBuild(world, wave));
    world.setState(new Tally(Options.SCORE.in(world), Options.CHAIN.in(world)));
    world.setState(new Run(seed, wave, Phase.FIGHT, 0));
    Flight.launch(world, Options.SHIELD.in(world));
    TimeTravel.install(world, Options.CHARGE.in(world));
    begin(world, wave);
    if (Options.WON.in(world) == 1) {
      offerWhatIsNext(world);
    }
  }

  static void advance(World world) {
    Run run = world.state(Run.class);
    world.setState(run.tickLater());
    switch (run.phase()) {
      case FIGHT -> {
        if (Progress.share(world) >= 1) {
          clear(world, run);
        }
      }
      case CLEARED -> {
        Celebration.sweep(world, run.ticks());
        if (run.ticks() == Phase.CLEARED_TICKS) {
          offerWhatIsNext(world);
        }
      }
      case ENDING -> {
        Celebration.fireworks(world, run.ticks());
        onAnswer(world, choice -> leaveEnding(world, choice));
      }
      case CHOOSING -> choose(world, run);
      case LOST -> {
        if (run.ticks() == Phase.LOST_TICKS) {
          end(world, run.wave() > Waves.LAST ? "A legend of the storm" : "Lost in the storm");
        }
      }
    }
  }

  private static Build firstBuild(World world, int wave) {
    int ranks = Options.UPGRADES.in(world);
    if (ranks >= 0) {
      return new Build(ranks);
    }
    Build build = new Build(0);
    for (int skipped = 1; skipped < wave; skipped++) {
      List<Upgrade> offered = build.offer(world.random());
      if (!offered.isEmpty()) {
        build = build.with(offered.get(0));
      }
    }
    return build;
  }

  private static void begin(World world, int wave) {
    int seed = world.state(Run.class).seed();
    world.random().reseed(seed + wave);
    world.setState(new Run(seed, wave, Phase.FIGHT, 0));
    world.setState(new Progress(0, false));
    world.setState(new Sent(0));
    markCheckpoint(world, false);
    Rewind.of(world).clear();
    Gadgets.fitBlades(world);
  }

  private static void clear(World world, Run run) {
    enter(world, Phase.CLEARED);
    Scoring.add(world, Tally.POINTS_PER_WAVE * run.wave());
    Repairs.afterWave(world);
    Celebration.fanfare(world);
  }

  private static void offerWhatIsNext(World world) {
    enter(world, world.state(Run.class).wave() == Waves.LAST ? Phase.ENDING : Phase.CHOOSING);
    markCheckpoint(world, true);
  }

  private static void leaveEnding(World world, int choice) {
    if (choice == Phase.FLY_ON) {
      enter(world, Phase.CHOOSING);
    } else {
      end(world, "You broke the storm");
    }
  }

  private static void choose(World world, Run run) {
    Build build = world.state(Build.class);
    List<Upgrade> offered = run.offer(build);
    int next = Math.min(Options.WAVE.max(), run.wave() + 1);
    if (offered.isEmpty()) {
      begin(world, next);
    }
    onAnswer(
        world,
        choice -> {
          if (choice >= 0 && choice < offered.size()) {
            world.setState(build.with(offered.get(choice)));
            Sound.UPGRADE.note(world, Arena.CENTRE, 0);
            Effects.of(world).ring(Ship.position(world), 160, Palette.GREEN);
            begin(world, next);
          }
        });
  }

  private static void markCheckpoint(World world, boolean won) {
    Tally tally = world.state(Tally.class);
    int shield = Ship.hull(world).shield();
    int charge = world.state(Charge.class).ticks();
    world.setState(new Checkpoint(tally.score(), tally.bestChain(), shield, charge, won));
  }

  private static void enter(World world, Phase phase) {
    world.setState(world.state(Run.class).entering(phase));
  }

  private static void onAnswer(World world, IntConsumer taken) {
    List<Command> commands = InputState.of(world).commands();
    if (!commands.isEmpty()) {
      taken.accept(commands.get(0).value());
    }
  }

  private static void end(World world, String headline) {
    world.setState(new GameOver(headline, Numerals.grouped(world.state(Tally.class).score())));
  }
}
