package dev.pekoe.app.internal.shell.viewer;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.listing.ReplayRules;
import dev.pekoe.app.internal.runtime.replay.ReplayBody;
import dev.pekoe.app.internal.runtime.replay.ReplayFile;
import dev.pekoe.app.internal.runtime.replay.ReplayHeader;
import dev.pekoe.app.internal.runtime.replay.ReplayPlayer;
import dev.pekoe.app.internal.runtime.replay.ReplayRecorder;
import dev.pekoe.app.internal.shell.flow.Backlog;
import dev.pekoe.app.internal.shell.flow.Host;
import dev.pekoe.assets.AssetManager;
import dev.pekoe.ecs.World;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Says which of two replays of one score, or of one feat, is the one to keep. */
final class ReplayRanking implements Backlog.Job {
  /** The cost of an excerpt that does not play here, which any that does will beat. */
  private static final double UNPLAYABLE = Double.POSITIVE_INFINITY;

  private final ReplayFile replay;
  private final @Nullable ReplayFile kept;
  private final Host host;

  /** The new replay's and the kept one's, or none if their headers decide. */
  private final List<Costing> costings;

  /** The kept text may be empty. */
  ReplayRanking(ReplayFile replay, String keptText, @Nullable Game game, Host host) {
    this.replay = replay;
    this.host = host;
    kept = readOrNull(keptText);
    ToIntFunction<World> cost = costIn(game);
    costings =
        game == null || cost == null || kept == null || kept.format > ReplayFile.FORMAT
            ? List.of()
            : List.of(new Costing(replay, game, cost), new Costing(kept, game, cost));
  }

  /** What the game ranks its excerpts by, or null if it has not said. */
  static @Nullable ToIntFunction<World> costIn(@Nullable Game game) {
    ReplayRules rules = game == null ? null : game.info().listing().replays;
    return rules == null ? null : rules.excerptCost;
  }

  /** Whether a replay should take the place of a kept text, however long it takes to find out. */
  static boolean beats(ReplayFile replay, String keptText, @Nullable Game game, Host host) {
    ReplayRanking ranking = new ReplayRanking(replay, keptText, game, host);
    ranking.goOn(() -> true);
    return ranking.wins();
  }

  @Override
  public boolean goOn(BooleanSupplier hasTime) {
    for (Costing costing : costings) {
      if (!costing.goOn(hasTime, host)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Once the job has finished, whether the new replay is the one to keep. Without a game that ranks
   * them, the higher score wins, and then the shorter replay.
   */
  boolean wins() {
    if (kept == null || kept.format > ReplayFile.FORMAT) {
      return kept == null;
    } else if (!costings.isEmpty()) {
      return costings.get(0).cost < costings.get(1).cost;
    }
    ReplayHeader mine = replay.header;
    ReplayHeader theirs = kept.header;
    if (mine.rules() != theirs.rules()) {
      return mine.rules() > theirs.rules();
    }
    return mine.points() != theirs.points()
        ? mine.points() > theirs.points()
        : mine.ticks() < theirs.ticks();
  }

  static @Nullable ReplayFile readOrNull(String text) {
    try {
      return ReplayFile.read(text);
    } catch (IllegalArgumentException damage) {
      return null;
    }
  }

  /** Plays a replay through, a few ticks at a time, to find what the game ranks it by. */
  private static final class Costing {
    private final ReplayFile file;
    private final Game game;
    private final ToIntFunction<World> measure;
    private @Nullable ReplayPlayer player;
    private boolean done;
    double cost = UNPLAYABLE;

    Costing(ReplayFile file, Game game, ToIntFunction<World> measure) {
      this.file = file;
      this.game = game;
      this.measure = measure;
      done =
          !file.whyNot(game.info()).isEmpty()
              || file.header.ticks() > ReplayRecorder.LONGEST_EXCERPT;
    }

    boolean goOn(BooleanSupplier hasTime, Host host) {
      if (!done) {
        // It stays so if the replay fails.
        done = true;
        host.attempt(() -> done = play(hasTime), host::log);
      }
      return done;
    }

    private boolean play(BooleanSupplier hasTime) {
      if (player == null) {
        ReplayBody body = file.open(game);
        player = new ReplayPlayer(body, body.run.begin(new AssetManager(warning -> {})));
      }
      while (player.step(1) > 0) {
        if (!hasTime.getAsBoolean()) {
          return false;
        }
      }
      if (player.checker.problem().isEmpty()) {
        cost = measure.applyAsInt(player.session.world());
      }
      player = null;
      return true;
    }
  }
}
