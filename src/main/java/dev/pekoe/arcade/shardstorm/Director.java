package dev.pekoe.arcade.shardstorm;

import dev.pekoe.app.GameOver;
import dev.pekoe.app.Option;
import dev.pekoe.app.Rewind;
import dev.pekoe.arcade.shardstorm.Arrivals.Hostile;
import dev.pekoe.arcade.shardstorm.Arrivals.Sent;
import dev.pekoe.arcade.shardstorm.Foes.Foe;
import dev.pekoe.arcade.shardstorm.Rocks.Rock;
import dev.pekoe.arcade.shardstorm.Scoring.Progress;
import dev.pekoe.arcade.shardstorm.Scoring.Tally;
import dev.pekoe.arcade.shardstorm.TimeTravel.Charge;
import dev.pekoe.arcade.shardstorm.Upgrade.Build;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.input.Command;
import dev.pekoe.input.InputState;
import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Position;
import dev.pekoe.ui.Dialog;
import dev.pekoe.ui.Numerals;
import dev.pekoe.ui.Widget;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Takes a run from wave to wave, through its upgrades, to its end. */
final class Director {
  static final Option WAVE = new Option("wave", 1, 9999, 1);
  static final Option SCORE = new Option("score", 0, Scoring.MOST, 0);
  static final Option CHAIN = new Option("chain", 0, 99_999, 0);
  static final Option SHIELD = new Option("shield", 0, Harm.FULL_SHIELD, Harm.FULL_SHIELD);
  static final Option CHARGE =
      new Option("charge", 0, TimeTravel.FULL_CHARGE, TimeTravel.FULL_CHARGE / 2);

  /** A {@link Build}'s ranks. With -1, there is one upgrade at random for each wave skipped. */
  static final Option UPGRADES = new Option("upgrades", -1, (1 << 30) - 1, -1);

  /** With 1 the wave is already won, and the run goes on from its upgrade. */
  static final Option WON = new Option("won", 0, 1, 0);

  static final int CLEARED_TICKS = 110;
  private static final int LOST_TICKS = 50;
  private static final double SWEEP_PER_TICK = 32;
  private static final int POINTS_PER_WAVE = 200;

  enum Phase {
    FIGHT,
    CLEARED,
    ENDING,
    CHOOSING,
    LOST
  }

  /** Ticks count from the start of the phase. Unlike the world's, they go back in a rewind. */
  record Run(int seed, int wave, Phase phase, int ticks) implements State {}

  /** How the run stood as the wave began, or as it was won. */
  record Checkpoint(int score, int chain, int shield, int charge, boolean won) implements State {}

  private Director() {}

  static void start(World world) {
    int wave = WAVE.in(world);
    Build build = new Build(Math.max(0, UPGRADES.in(world)));
    int seed = world.random().nextInt();
    for (int skipped = 1; UPGRADES.in(world) < 0 && skipped < wave; skipped++) {
      List<Upgrade> offered = build.offer(world.random());
      build = offered.isEmpty() ? build : build.with(offered.get(0));
    }
    world.setState(build);
    world.setState(new Tally(SCORE.in(world), CHAIN.in(world)));
    world.setState(new Run(seed, wave, Phase.FIGHT, 0));
    Flight.launch(world, SHIELD.in(world));
    TimeTravel.install(world, CHARGE.in(world));
    begin(world, wave);
    if (WON.in(world) == 1) {
      offerWhatIsNext(world);
    }
  }

  static Phase phase(World world) {
    return world.state(Run.class).phase();
  }

  static void enter(World world, Phase phase) {
    Run run = world.state(Run.class);
    world.setState(new Run(run.seed(), run.wave(), phase, 0));
  }

  static void advance(World world) {
    Run run = world.state(Run.class);
    world.setState(new Run(run.seed(), run.wave(), run.phase(), run.ticks() + 1));
    switch (run.phase()) {
      case FIGHT -> {
        if (cleared(world) >= 1) {
          clear(world, run);
        }
      }
      case CLEARED -> {
        sweep(world, run.ticks() * SWEEP_PER_TICK);
        if (run.ticks() == CLEARED_TICKS) {
          offerWhatIsNext(world);
        }
      }
      case ENDING -> celebrate(world, run);
      case CHOOSING -> choose(world, run);
      case LOST -> {
        if (run.ticks() == LOST_TICKS) {
          end(world, run.wave() > Wave.LAST ? "A legend of the storm" : "Lost in the storm");
        }
      }
    }
  }

  /** How much of the wave is done, from 0 to 1. */
  static double cleared(World world) {
    return Math.min(1, world.state(Progress.class).breaks() / Math.max(1, Wave.in(world).quota()));
  }

  static @Nullable Dialog dialog(World world) {
    if (phase(world) == Phase.ENDING) {
      List<Widget.Readout> facts = new ArrayList<>(facts(world));
      facts.add(0, new Widget.Readout("Score", Numerals.grouped(world.state(Tally.class).score())));
      return new Dialog(
          "The storm is broken",
          facts,
          List.of(
              new Dialog.Choice(
                  "Fly on", "Endless waves, each faster than the last.", Upgrade.WELL.icon),
              new Dialog.Choice("Go home", "End the run here, as a winner.", Upgrade.MEND.icon)));
    }
    List<Dialog.Choice> choices = new ArrayList<>();
    if (phase(world) == Phase.CHOOSING) {
      offer(world).forEach(upgrade -> choices.add(upgrade.asChoice(upgrade.rank(world) + 1)));
    }
    return choices.isEmpty() ? null : new Dialog("Choose an upgrade", List.of(), choices);
  }

  static List<Widget.Readout> facts(World world) {
    Tally tally = world.state(Tally.class);
    return List.of(
        new Widget.Readout("Wave", Integer.toString(world.state(Run.class).wave())),
        new Widget.Readout("Best chain", "×" + Math.max(1, tally.bestChain())),
        new Widget.Readout("Build", world.state(Build.class).describe()));
  }

  static Map<String, Integer> checkpoint(World world) {
    Checkpoint saved = world.state(Checkpoint.class);
    int wave = world.state(Run.class).wave();
    return (wave == 1 && !saved.won()) || phase(world) == Phase.LOST
        ? Map.of()
        : Map.of(
            WON.name(),
            saved.won() ? 1 : 0,
            WAVE.name(),
            wave,
            SCORE.name(),
            saved.score(),
            CHAIN.name(),
            saved.chain(),
            SHIELD.name(),
            saved.shield(),
            CHARGE.name(),
            saved.charge(),
            UPGRADES.name(),
            world.state(Build.class).ranks());
  }

  /**
   * It follows from the seed and the wave, so it needs no state and is alike for all in a daily
   * run.
   */
  static List<Upgrade> offer(World world) {
    Run run = world.state(Run.class);
    return world.state(Build.class).offer(new Rng(run.seed() - run.wave()));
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

  private static void offerWhatIsNext(World world) {
    enter(world, world.state(Run.class).wave() == Wave.LAST ? Phase.ENDING : Phase.CHOOSING);
    markCheckpoint(world, true);
  }

  private static void markCheckpoint(World world, boolean won) {
    Tally tally = world.state(Tally.class);
    world.setState(
        new Checkpoint(
            tally.score(),
            tally.bestChain(),
            Harm.hull(world).shield(),
            world.state(Charge.class).ticks(),
            won));
  }

  private static void clear(World world, Run run) {
    enter(world, Phase.CLEARED);
    Position ship = Flight.position(world);
    Scoring.add(world, POINTS_PER_WAVE * run.wave());
    Harm.repair(world, Wave.in(world).hasBoss() ? Harm.FULL_SHIELD : Difficulty.in(world).repair);
    Effects.of(world).ring(ship, 900, Arena.CYAN);
    Effects.of(world).flash(Arena.CYAN);
    Sound.CLEAR.note(world, Arena.CENTRE, 0);
  }

  /** Pops what is left of a wave, outwards from the ship. */
  private static void sweep(World world, double radius) {
    Position ship = Flight.position(world);
    world
        .query(Position.class)
        .with(Hostile.class)
        .forEach(
            (entity, at) -> {
              if (Arena.distance(ship, at) < radius) {
                if (world.has(entity, Rock.class) || world.has(entity, Foe.class)) {
                  Effects.of(world).burst(at, new Burst(14, 300, 6, 0.7, Arena.CYAN));
                  Sound.CRACK.play(world, at, 0.3, 1.6);
                }
                world.despawn(entity);
              }
            });
  }

  private static void celebrate(World world, Run run) {
    if (run.ticks() % 25 == 0) {
      Position at = Arena.ahead(Arena.CENTRE, 2.4 * run.ticks(), 760);
      Position inside = new Position(at.x(), Maths.clamp(at.y(), 100, Arena.HEIGHT - 100));
      Effects.of(world)
          .burst(
              inside, new Burst(90, 800, 9, 1.5, run.ticks() % 2 == 0 ? Arena.GOLD : Arena.CYAN));
      Effects.of(world).ring(inside, 260, 0xffffff);
      Sound.CHAIN.note(world, inside, 2 * (run.ticks() / 25 % 5));
    }
    answer(
        world,
        choice -> {
          if (choice == 0) {
            enter(world, Phase.CHOOSING);
          } else {
            end(world, "You broke the storm");
          }
        });
  }

  private static void choose(World world, Run run) {
    List<Upgrade> offered = offer(world);
    if (offered.isEmpty()) {
      begin(world, Math.min(WAVE.max(), run.wave() + 1));
    }
    answer(
        world,
        choice -> {
          if (choice >= 0 && choice < offered.size()) {
            world.setState(world.state(Build.class).with(offered.get(choice)));
            Sound.UPGRADE.note(world, Arena.CENTRE, 0);
            Effects.of(world).ring(Flight.position(world), 160, Arena.GREEN);
            begin(world, Math.min(WAVE.max(), run.wave() + 1));
          }
        });
  }

  private static void answer(World world, IntConsumer taken) {
    List<Command> commands = InputState.of(world).commands();
    if (!commands.isEmpty()) {
      taken.accept(commands.get(0).value());
    }
  }

  private static void end(World world, String headline) {
    world.setState(new GameOver(headline, Numerals.grouped(world.state(Tally.class).score())));
  }
}
