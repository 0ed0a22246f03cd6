package dev.pekoe.replay;

import dev.pekoe.app.Game;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.progress.ProgressKind;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.runtime.replay.ReplayBody;
import dev.pekoe.app.internal.runtime.replay.ReplayChecker;
import dev.pekoe.app.internal.runtime.replay.ReplayFile;
import dev.pekoe.app.internal.runtime.replay.ReplayHeader;
import dev.pekoe.app.internal.runtime.replay.TapeCursor;
import dev.pekoe.app.internal.runtime.sim.TickMode;
import dev.pekoe.assets.AssetManager;
import dev.pekoe.ecs.SystemFailure;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** One check of a replay under a policy. It throws what it refuses, before playing where it can. */
final class Verification {
  private static final List<Integer> DAYS_IN_MONTH =
      List.of(31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31);

  private final ReplayPolicy policy;
  private final ReplayBody replayBody;
  private long entityTicks;

  Verification(ReplayFile file, Game game, ReplayPolicy policy) {
    this.policy = policy;
    if (file.whyNot(game.info()).isEmpty() && file.header.ticks() > policy.maxTicks) {
      throw refusal(
          "It has " + file.header.ticks() + " ticks, and the limit is " + policy.maxTicks + ".");
    }
    replayBody = file.open(game);
    RunConfig run = replayBody.run;
    if (!policy.anyOptions && run.data().length > 0) {
      throw refusal("It starts from data of its own, such as a level that a player has made.");
    } else if (!policy.anyOptions && run.board().isEmpty()) {
      List<String> options = new ArrayList<>();
      replayBody
          .chosenOptions()
          .forEach(each -> options.add(each.name() + " " + replayBody.valueOf(each)));
      throw refusal(
          "It is not one of the game's modes from its start"
              + (options.isEmpty() ? "." : ": it has " + String.join(", ", options) + "."));
    } else if (!policy.anyOptions && run.mode().daily() && !isDate(run.seed())) {
      throw refusal("It is a daily run, but its seed " + run.seed() + " is not a date.");
    }
  }

  Verdict verdict() {
    RunConfig run = replayBody.run;
    Session session = begin(run);
    ReplayChecker checker = new ReplayChecker(replayBody, session);
    TapeCursor inputs = replayBody.inputs();
    while (!checker.isDone()) {
      try {
        tick(session, inputs);
        checker.inspect();
      } catch (SystemFailure e) {
        checker.fail(String.valueOf(Objects.requireNonNull(e.getCause()).getMessage()));
      }
    }
    boolean failed = session.hasFailed();
    if (checker.problem().isEmpty() && !failed && !policy.anyProgress && hasProgress(run)) {
      requireSameForNewPlayer(session);
    }
    return new Verdict(
        checker.problem(),
        checker.result(),
        failed ? 0 : run.game().score(session.world()),
        run.board().isEmpty() ? "" : run.mode().label(),
        run.seed(),
        run.options(),
        ReplayHeader.remarks(checker.flags()),
        session.world().hash());
  }

  private static boolean hasProgress(RunConfig run) {
    ProgressKind<?> kind = run.game().info().listing().progress;
    return kind != null && !kind.orFresh(run.progress()).equals(kind.orFresh(null));
  }

  /** Nothing can show that progress was earned, so the result must not have needed it. */
  private void requireSameForNewPlayer(Session played) {
    Session fresh = begin(replayBody.run.after(null));
    TapeCursor inputs = replayBody.inputs();
    int ticks = played.world().tick();
    boolean same;
    try {
      while (fresh.world().tick() < ticks && !fresh.isOver()) {
        tick(fresh, inputs);
      }
      same =
          fresh.world().tick() == ticks
              && fresh.game().score(fresh.world()) == replayBody.header.points()
              && ReplayChecker.resultOf(fresh).equals(ReplayChecker.resultOf(played));
    } catch (SystemFailure e) {
      same = false;
    }
    if (!same) {
      throw refusal("Its result depends on progress from earlier runs, which cannot be checked.");
    }
  }

  private void tick(Session session, TapeCursor inputs) {
    entityTicks += session.world().entityCount();
    if (entityTicks > policy.maxEntityTicks) {
      throw refusal(
          "By tick "
              + session.world().tick()
              + " it is past the limit of "
              + policy.maxEntityTicks
              + " entity-ticks.");
    }
    session.simulation().tick(inputs.next(), TickMode.SILENT);
  }

  private static Session begin(RunConfig run) {
    return run.begin(new AssetManager(warning -> {}));
  }

  private static boolean isDate(int day) {
    int month = day / 100 % 100;
    return day / 10_000 >= 2000
        && day / 10_000 <= 9999
        && month >= 1
        && month <= 12
        && day % 100 >= 1
        && day % 100 <= DAYS_IN_MONTH.get(month - 1);
  }

  private static IllegalArgumentException refusal(String reason) {
    return new IllegalArgumentException("This replay is not accepted. " + reason);
  }
}
