package dev.pekoe.testkit;

import dev.pekoe.app.Game;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.listing.Mode;
import dev.pekoe.app.internal.listing.OnlineRules;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.tools.check.DeterminismCheck;
import dev.pekoe.tools.check.Divergence;
import dev.pekoe.tools.check.Report;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The checks behind {@link Playtest#assertDeterministic}. */
final class Determinism {
  private static final int TICKS = 1200;
  private static final int STRIDE = 60;
  private static final List<Integer> SEEDS = List.of(7, 1_234_567_890, -48_271, 2);
  private static final int A_DATE = 20_270_130;

  private static final String READING =
      "Drawing, or another method that should only read the world, changes it";
  private static final String SEEKING =
      "Going back and playing again differs, so some state is kept outside the world";
  private static final String UNDOING =
      "A tick that was undone has left a trace, so some state is kept outside the world";

  /** One start, played by the game's bot or by random input. */
  private record Trial(Supplier<? extends Game> game, Mode mode, int seed, boolean mashing) {
    Session start() {
      Session session = new Session(game.get(), seed, mode.options());
      return mashing ? RandomPlayer.takeEverySeat(session, seed) : session.autoplay();
    }

    void failIf(String fault, Optional<String> difference) {
      if (difference.isPresent()) {
        String player = mashing ? "random input" : "the bot";
        throw new AssertionError(
            fault
                + ". "
                + difference.get()
                + "\n(In "
                + mode.label()
                + ", on seed "
                + seed
                + ", with "
                + player
                + ".)");
      }
    }
  }

  private Determinism() {}

  static void check(Supplier<? extends Game> game) {
    Report report = scan(game.get().getClass());
    if (!report.unproven().isEmpty()) {
      System.err.println(String.join("\n", report.unproven()) + "\n" + report.summary());
    }
    if (!report.differing().isEmpty()) {
      throw new AssertionError(
          "These differ between runtimes:\n" + String.join("\n", report.differing()));
    }
    List<Mode> modes = new ArrayList<>(game.get().info().listing().modes());
    if (modes.stream().noneMatch(mode -> RunConfig.isChosen(game.get().info(), mode, Map.of()))) {
      modes.add(0, new Mode("the preset options", Map.of(), false));
    }
    for (int round = 0; round < Math.max(SEEDS.size(), modes.size()); round++) {
      Mode mode = modes.get(round % modes.size());
      for (boolean mashing : new boolean[] {false, true}) {
        int seed =
            mode.daily()
                ? A_DATE + (mashing ? 1 : 0)
                : SEEDS.get((round + (mashing && round > 0 ? 1 : 0)) % SEEDS.size());
        check(new Trial(game, mode, seed, mashing));
      }
    }
  }

  /** One run that suffers everything settles most trials. Only a fault is then taken apart. */
  private static void check(Trial trial) {
    Supplier<Divergence.Run> plain = () -> Divergence.Run.of(trial.start());
    Consumer<Session> seek = Determinism::seekBackAndForth;
    Consumer<Session> both = seek.andThen(Readers::callAll);
    Optional<String> difference = find(plain, () -> disturbed(trial.start(), both));
    if (difference.isPresent()) {
      trial.failIf("Two runs differ", find(plain, plain));
      trial.failIf(READING, find(plain, () -> disturbed(trial.start(), Readers::callAll)));
    }
    trial.failIf(SEEKING, ServiceCheck.find(trial::start, TICKS, STRIDE, difference));
  }

  static void checkRollback(Supplier<? extends Game> game) {
    OnlineRules online = game.get().info().listing().online;
    Mode mode =
        online == null
            ? new Mode("the preset options", Map.of(), false)
            : new Mode("online play", online.twoSeats(), false);
    for (boolean mashing : new boolean[] {false, true}) {
      Trial trial = new Trial(game, mode, SEEDS.get(0), mashing);
      Optional<String> difference =
          find(
              () -> Divergence.Run.of(trial.start()),
              () -> new WrongGuesses(trial.start(), trial.seed()));
      trial.failIf(UNDOING, ServiceCheck.find(trial::start, TICKS, STRIDE, difference));
    }
  }

  private static Report scan(Class<?> game) {
    try {
      return DeterminismCheck.check(game);
    } catch (IOException e) {
      throw new AssertionError("Cannot read the classes of " + game.getName(), e);
    }
  }

  private static Optional<String> find(
      Supplier<Divergence.Run> first, Supplier<Divergence.Run> second) {
    return Divergence.find(first, second, TICKS, STRIDE);
  }

  private static void seekBackAndForth(Session session) {
    int tick = session.world().tick();
    session.seek(Math.max(session.earliestTick(), tick - STRIDE / 2));
    session.seek(tick);
  }

  private static Divergence.Run disturbed(Session session, Consumer<Session> disturb) {
    return new Divergence.Run() {
      @Override
      public String step(int ticks) {
        session.step(ticks);
        disturb.accept(session);
        return session.world().hash();
      }

      @Override
      public List<String> dump() {
        return session.world().dump();
      }
    };
  }
}
