package dev.pekoe.arcade.shardstorm;

import dev.pekoe.app.Bot;
import dev.pekoe.app.Session;
import dev.pekoe.arcade.shardstorm.bot.Pilot;
import dev.pekoe.arcade.shardstorm.bot.Skill;
import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.arcade.shardstorm.model.run.Difficulty;
import dev.pekoe.arcade.shardstorm.model.run.Options;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Run;
import dev.pekoe.arcade.shardstorm.model.run.Tally;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.arcade.shardstorm.model.ship.Build;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.ship.Upgrade;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.audio.SoundCue;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Command;
import dev.pekoe.input.Controls;
import dev.pekoe.input.InputState;
import dev.pekoe.input.internal.SentCommand;
import dev.pekoe.math.Rng;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Has bots play many seeds of Shardstorm, prints how they did, and fails if a run gets stuck. */
public final class Balance {
  /** Ten minutes in one wave. */
  private static final int STUCK_TICKS = 36_000;

  /** Upgrades are tried alone on these waves, which have every kind of enemy and one boss. */
  private static final int TRIAL_FROM = 6;

  private static final int TRIAL_TO = 10;

  private static final Skill NOVICE = new Skill(24, 0.2, 2, 0.6, false, false);
  private static final Skill REGULAR = new Skill(16, 0.09, 4, 0.25, true, false);

  private record Outcome(int wave, boolean won, int score, int chain, double minutes, int hits) {}

  private interface BotMaker {
    Bot make(int seat, Rng random);
  }

  private final int seeds;

  private Balance(int seeds) {
    this.seeds = seeds;
  }

  /** Takes the number of seeds, then any of "targets", "skills" and "upgrades". */
  public static void main(String[] args) {
    Balance balance = new Balance(Integer.parseInt(args[0]));
    if (List.of(args).contains("targets")) {
      balance.measureTargets();
    }
    if (List.of(args).contains("skills")) {
      balance.compareSkills();
    }
    if (List.of(args).contains("upgrades")) {
      balance.compareUpgrades();
    }
  }

  /** The three rows that the waves are tuned to. */
  private void measureTargets() {
    printHead("Mode", "Bot", "Wave reached", "Wins", "Score", "Best chain", "Minutes");
    printSkill(Difficulty.NORMAL, "Novice", pilot(NOVICE));
    printSkill(Difficulty.NORMAL, "Regular", pilot(REGULAR));
    printSkill(Difficulty.HARD, "Expert", pilot(Skill.EXPERT));
  }

  private static BotMaker pilot(Skill skill) {
    return (seat, random) -> new Pilot(skill, seat, random);
  }

  private void compareSkills() {
    Skill expert = Skill.EXPERT;
    printHead("Mode", "Bot", "Wave reached", "Wins", "Score", "Best chain", "Minutes");
    printSkill(Difficulty.EASY, "Novice", pilot(NOVICE));
    printSkill(Difficulty.NORMAL, "Expert", pilot(expert));
    printSkill(Difficulty.HARD, "Regular", pilot(REGULAR));
    printRow(
        "Two ships",
        "Novices",
        playAll(Map.of("players", 2), pilot(NOVICE), Waves.LAST, world -> {}));
    printRow(
        "Two ships",
        "Regulars",
        playAll(Map.of("players", 2), pilot(REGULAR), Waves.LAST, world -> {}));
    Map<String, Integer> endless = Map.of("wave", Waves.LAST + 1);
    printRow("Endless", "Expert", playAll(endless, pilot(expert), Options.WAVE.max(), world -> {}));
    Skill spraying =
        new Skill(
            expert.reactionTicks(),
            expert.aimError(),
            expert.attention(),
            expert.lapses(),
            false,
            expert.rewindsHits());
    printSkill(Difficulty.NORMAL, "Expert, spraying", pilot(spraying));
    printSkill(
        Difficulty.NORMAL,
        "Stands still and fires",
        (seat, random) -> {
          Bot pilot = new Pilot(spraying, seat, random);
          return (world, controls) -> {
            Controls wishes =
                new Controls(new ShardstormGame().info().actions(), name -> SentCommand.OWN);
            pilot.play(world, wishes);
            wishes
                .take()
                .commands()
                .forEach(sent -> controls.send(new Command(sent.ownName(), sent.value())));
            controls.hold(Keys.TURN_RIGHT, true);
            controls.hold(Keys.FIRE, true);
          };
        });
  }

  private void printSkill(Difficulty difficulty, String name, BotMaker bot) {
    Map<String, Integer> options = Map.of("difficulty", difficulty.ordinal() + 1);
    printRow(difficulty.label, name, playAll(options, bot, Waves.LAST, world -> {}));
  }

  private void printRow(String mode, String name, List<Outcome> runs) {
    System.out.printf(
        Locale.ROOT,
        "| %s | %s | %.0f (%.0f to %.0f) | %d of %d | %,.0f | %.0f | %.1f |%n",
        mode,
        name,
        quantile(runs, Outcome::wave, 0.5),
        quantile(runs, Outcome::wave, 0.25),
        quantile(runs, Outcome::wave, 0.75),
        runs.stream().filter(Outcome::won).count(),
        seeds,
        quantile(runs, Outcome::score, 0.5),
        quantile(runs, Outcome::chain, 0.5),
        quantile(runs, Outcome::minutes, 0.5));
  }

  private void compareUpgrades() {
    printHead(
        "Only upgrade, at rank II",
        "Waves cleared",
        "All five",
        "Score a wave",
        "Seconds a wave",
        "Hits a wave");
    printUpgrade("None", new Build(0));
    for (Upgrade upgrade : Upgrade.values()) {
      printUpgrade(upgrade.title(1), new Build(0).with(upgrade).with(upgrade));
    }
  }

  private void printUpgrade(String name, Build build) {
    List<Outcome> runs =
        playAll(
            Map.of("wave", TRIAL_FROM, "upgrades", build.ranks()),
            pilot(REGULAR),
            TRIAL_TO,
            world -> world.set(Ship.of(world, 0).entity, build));
    double[] cleared =
        runs.stream().mapToDouble(run -> run.wave() - TRIAL_FROM + (run.won() ? 1 : 0)).toArray();
    double mean = Arrays.stream(cleared).sum() / seeds;
    double squares = Arrays.stream(cleared).map(each -> (each - mean) * (each - mean)).sum();
    // The wave that a run is lost in counts as half.
    double waves = mean * seeds + 0.5 * runs.stream().filter(run -> !run.won()).count();
    System.out.printf(
        Locale.ROOT,
        "| %s | %.1f ±%.1f | %d of %d | %,.0f | %.0f | %.1f |%n",
        name,
        mean,
        Math.sqrt(squares / (seeds - 1) / seeds),
        runs.stream().filter(Outcome::won).count(),
        seeds,
        runs.stream().mapToDouble(Outcome::score).sum() / waves,
        60 * runs.stream().mapToDouble(Outcome::minutes).sum() / waves,
        runs.stream().mapToDouble(Outcome::hits).sum() / waves);
  }

  private List<Outcome> playAll(
      Map<String, Integer> options, BotMaker bot, int lastWave, Consumer<World> atEachWave) {
    return IntStream.rangeClosed(1, seeds)
        .parallel()
        .mapToObj(
            seed -> {
              Session session = new Session(new ShardstormGame(), seed, options);
              for (int seat = 0; seat < InputState.seats(session.world()); seat++) {
                session.playedBy(seat, bot.make(seat, new Rng(-seed - 1000 * seat)));
              }
              return play(session, lastWave, atEachWave);
            })
        .toList();
  }

  private static Outcome play(Session session, int lastWave, Consumer<World> atEachWave) {
    World world = session.world();
    int wave = 0;
    int waveStart = 0;
    int hits = 0;
    while (!session.isOver() && !(wave == lastWave && Phase.in(world) == Phase.CLEARED)) {
      session.step(1);
      for (SoundCue cue : AudioManager.of(world).drain()) {
        hits += cue.key().endsWith("/hit.wav") ? 1 : 0;
      }
      if (world.state(Run.class).wave() != wave) {
        wave = world.state(Run.class).wave();
        waveStart = world.tick();
        session.edit(atEachWave);
      } else if (world.tick() - waveStart > STUCK_TICKS) {
        throw new IllegalStateException("Seed " + session.seed() + " is stuck in wave " + wave);
      }
    }
    Tally tally = world.state(Tally.class);
    return new Outcome(
        wave,
        !session.isOver(),
        tally.score(),
        tally.bestChain(),
        world.tick() * world.dt() / 60,
        hits);
  }

  private static double quantile(
      List<Outcome> runs, ToDoubleFunction<Outcome> measure, double share) {
    return runs.stream()
        .mapToDouble(measure)
        .sorted()
        .toArray()[(int) Math.round(share * (runs.size() - 1))];
  }

  private static void printHead(String... cells) {
    System.out.println("\n| " + String.join(" | ", cells) + " |");
    System.out.println("|---".repeat(cells.length) + "|");
  }
}
