package dev.pekoe.app.internal.shell.viewer;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.listing.ReplayRules;
import dev.pekoe.app.internal.runtime.replay.ReplayBody;
import dev.pekoe.app.internal.runtime.replay.ReplayFile;
import dev.pekoe.app.internal.runtime.replay.ReplayHeader;
import dev.pekoe.app.internal.runtime.replay.ReplayPlayer;
import dev.pekoe.app.internal.runtime.replay.ReplayRecorder;
import dev.pekoe.app.internal.shell.flow.Host;
import dev.pekoe.assets.AssetManager;
import dev.pekoe.ecs.World;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Says which of two replays of one score, or of one feat, is the one to keep. */
final class ReplayRanking {
  /** The cost of an excerpt that does not play here, which any that does will beat. */
  private static final double UNPLAYABLE = Double.POSITIVE_INFINITY;

  private ReplayRanking() {}

  /** What the game ranks its excerpts by, or null if it has not said. */
  static @Nullable ToIntFunction<World> costIn(@Nullable Game game) {
    ReplayRules rules = game == null ? null : game.info().listing().replays;
    return rules == null ? null : rules.excerptCost;
  }

  /**
   * Whether a replay should take the place of a kept text, which may be empty. Without a game that
   * ranks them, the higher score wins, and then the shorter replay.
   */
  static boolean beats(ReplayFile replay, String keptText, @Nullable Game game, Host host) {
    ReplayFile kept = readOrNull(keptText);
    if (kept == null || kept.format > ReplayFile.FORMAT) {
      return kept == null;
    }
    ToIntFunction<World> cost = costIn(game);
    if (game != null && cost != null) {
      return costOf(replay, game, cost, host) < costOf(kept, game, cost, host);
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

  private static double costOf(ReplayFile file, Game game, ToIntFunction<World> cost, Host host) {
    double[] found = {UNPLAYABLE};
    if (file.whyNot(game.info()).isEmpty()
        && file.header.ticks() <= ReplayRecorder.LONGEST_EXCERPT) {
      host.attempt(
          () -> {
            ReplayBody replayBody = file.open(game);
            ReplayPlayer player =
                new ReplayPlayer(replayBody, replayBody.run.begin(new AssetManager(warning -> {})));
            player.step(replayBody.header.ticks());
            if (player.checker.problem().isEmpty()) {
              found[0] = cost.applyAsInt(player.session.world());
            }
          },
          host::log);
    }
    return found[0];
  }
}
