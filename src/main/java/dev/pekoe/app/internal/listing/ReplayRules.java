package dev.pekoe.app.internal.listing;

import dev.pekoe.ecs.World;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** What a game has said about its replays. */
public final class ReplayRules {
  public final int version;

  /** The label of the button that races a replay, or nothing if the game draws no ghost. */
  public String raceLabel = "";

  public Predicate<World> assisted = world -> false;

  /** Ranks an excerpt by its last world, the lowest first. Null if the game has not said. */
  public @Nullable ToIntFunction<World> excerptCost;

  public ReplayRules(int version) {
    this.version = version;
  }
}
