package dev.pekoe.testkit;

import dev.pekoe.app.Game;
import dev.pekoe.app.Session;
import dev.pekoe.app.Stats;
import dev.pekoe.app.internal.listing.OnlineRules;
import dev.pekoe.ecs.World;
import dev.pekoe.tools.check.DeterminismCheck;
import dev.pekoe.tools.check.Divergence;
import dev.pekoe.tools.check.Report;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The checks behind {@link Playtest#assertDeterministic}. */
final class Determinism {
  private static final int TICKS = 1200;
  private static final int STRIDE = 60;
  private static final int SEED = 7;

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
    for (boolean mashing : new boolean[] {false, true}) {
      Supplier<Session> fresh =
          () -> {
            Session session = new Session(game.get(), SEED);
            return mashing ? RandomPlayer.takeEverySeat(session, SEED) : session.autoplay();
          };
      Supplier<Divergence.Run> plain = () -> Divergence.Run.of(fresh.get());
      compare("Two runs differ", plain, plain);
      compare(
          "Drawing, or another method that should only read the world, changes it",
          plain,
          () -> disturbed(fresh.get(), Determinism::draw));
      compare(
          "Going back and playing again differs, so some state is kept outside the world",
          plain,
          () ->
              disturbed(
                  fresh.get(),
                  session -> {
                    int tick = session.world().tick();
                    session.seek(Math.max(session.earliestTick(), tick - STRIDE / 2));
                    session.seek(tick);
                  }));
    }
  }

  static void checkRollback(Supplier<? extends Game> game) {
    OnlineRules online = game.get().info().listing().online;
    Map<String, Integer> options = online == null ? Map.of() : online.twoSeats;
    for (boolean mashing : new boolean[] {false, true}) {
      Supplier<Session> fresh =
          () -> {
            Session session = new Session(game.get(), SEED, options);
            return mashing ? RandomPlayer.takeEverySeat(session, SEED) : session.autoplay();
          };
      compare(
          "A tick that was undone has left a trace, so some state is kept outside the world",
          () -> Divergence.Run.of(fresh.get()),
          () -> new WrongGuesses(fresh.get(), SEED));
    }
  }

  private static Report scan(Class<?> game) {
    try {
      return DeterminismCheck.check(game);
    } catch (IOException e) {
      throw new AssertionError("Cannot read the classes of " + game.getName(), e);
    }
  }

  private static void compare(
      String fault, Supplier<Divergence.Run> first, Supplier<Divergence.Run> second) {
    Divergence.find(first, second, TICKS, STRIDE)
        .ifPresent(
            difference -> {
              throw new AssertionError(fault + ". " + difference);
            });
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

  private static void draw(Session session) {
    BlankSurface.draw(session, (key, kind) -> {});
    Game game = session.game();
    World world = session.world();
    game.widgets(world, new Stats(60, 1, 1));
    game.dialog(world);
    game.music(world);
    game.score(world);
    game.facts(world);
    game.status(world);
    game.checkpoint(world);
  }
}
