package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.app.GameOver;
import dev.pekoe.app.Mark;
import dev.pekoe.app.Rewind;
import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.hazards.Hulk;
import dev.pekoe.arcade.shardstorm.model.run.Checkpoint;
import dev.pekoe.arcade.shardstorm.model.run.Chooser;
import dev.pekoe.arcade.shardstorm.model.run.Options;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Progress;
import dev.pekoe.arcade.shardstorm.model.run.Run;
import dev.pekoe.arcade.shardstorm.model.run.Sent;
import dev.pekoe.arcade.shardstorm.model.run.Tally;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.arcade.shardstorm.model.ship.Doom;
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
    Opening.setOut(world);
    int wave = Options.WAVE.in(world);
    begin(world, wave);
    if (Options.WON.in(world) == 1) {
      world.setState(Checkpoint.now(world, true));
      if (wave == Waves.LAST) {
        enter(world, Phase.ENDING);
      } else {
        offerTo(world, 0);
      }
    }
  }

  static void advance(World world) {
    Run run = world.state(Run.class);
    world.setState(run.tickLater());
    switch (run.phase()) {
      case FIGHT -> {
        if (run.ticks() == 0) {
          world.emit(new Mark("Wave " + run.wave() + ": " + Waves.in(world).name()));
        }
        if (world.hasState(Doom.class)) {
          // A rewind can be offered only during the fight.
          return;
        } else if (world.query(Hulk.class).count() > 0) {
          enter(world, Phase.DOWNFALL);
        } else if (Progress.share(world) >= 1) {
          clear(world, run);
        }
      }
      // Until its last tick, a downfall lets no later system run.
      case DOWNFALL -> clear(world, run);
      case CLEARED -> sweep(world, run);
      case FINALE -> {
        if (Finale.play(world, run.ticks())) {
          enter(world, Phase.ENDING);
        }
      }
      case ENDING -> {
        Celebration.fireworks(world, run.ticks());
        onAnswer(world, 0, choice -> leaveEnding(world, choice));
      }
      case CHOOSING -> choose(world, run);
      case LOST -> {
        if (run.ticks() == Phase.LOST_TICKS) {
          end(world, run.wave() > Waves.LAST ? "A legend of the storm" : "Lost in the storm");
        }
      }
    }
  }

  private static void begin(World world, int wave) {
    int seed = world.state(Run.class).seed();
    world.random().reseed(seed + wave);
    world.setState(new Run(seed, wave, Phase.FIGHT, 0));
    world.setState(new Progress(0, false));
    world.setState(new Sent(0));
    world.setState(Checkpoint.now(world, false));
    Obstacles.raise(world, Waves.in(world).layout());
    Rewind.of(world).clear();
    Gadgets.fitBlades(world);
  }

  private static void clear(World world, Run run) {
    enter(world, Phase.CLEARED);
    Scoring.add(world, Tally.POINTS_PER_WAVE * run.wave());
    Repairs.afterWave(world);
    Celebration.fanfare(world);
  }

  private static void sweep(World world, Run run) {
    Celebration.sweep(world, run.ticks());
    if (run.ticks() < Phase.clearedTicks(world)) {
      return;
    }
    world.setState(Checkpoint.now(world, true));
    if (run.wave() == Waves.LAST) {
      enter(world, Phase.FINALE);
    } else {
      offerTo(world, 0);
    }
  }

  private static void leaveEnding(World world, int choice) {
    if (choice == Phase.FLY_ON) {
      offerTo(world, 0);
    } else {
      end(world, "You broke the storm");
    }
  }

  /** After the last seat, the next wave begins. */
  private static void offerTo(World world, int seat) {
    if (seat < InputState.seats(world)) {
      world.setState(new Chooser(seat));
      enter(world, Phase.CHOOSING);
    } else {
      begin(world, Math.min(Options.WAVE.max(), world.state(Run.class).wave() + 1));
    }
  }

  private static void choose(World world, Run run) {
    Ship ship = Ship.of(world, world.state(Chooser.class).seat());
    List<Upgrade> offered = run.offer(ship);
    if (offered.isEmpty()) {
      offerTo(world, ship.seat + 1);
    }
    onAnswer(
        world,
        ship.seat,
        choice -> {
          if (choice >= 0 && choice < offered.size()) {
            world.set(ship.entity, ship.build().with(offered.get(choice)));
            Sound.UPGRADE.note(world, Arena.CENTRE, 0);
            Effects.of(world).ring(ship.at(), 160, Palette.GREEN);
            offerTo(world, ship.seat + 1);
          }
        });
  }

  private static void enter(World world, Phase phase) {
    world.setState(world.state(Run.class).entering(phase));
  }

  /** A seat answers for itself. So does the page's card, whose answers come as the first seat's. */
  private static void onAnswer(World world, int seat, IntConsumer taken) {
    List<Command> own = InputState.of(world, seat).commands();
    List<Command> commands = own.isEmpty() ? InputState.of(world).commands() : own;
    if (!commands.isEmpty()) {
      taken.accept(commands.get(0).value());
    }
  }

  private static void end(World world, String headline) {
    world.setState(new GameOver(headline, Numerals.grouped(world.state(Tally.class).score())));
  }
}
