package dev.pekoe.arcade.elevenses.model;

import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.input.InputState;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The player's progress, which outlasts a run.
 *
 * @param reached the number of the furthest track that is open
 * @param bests at most two for each track: one at full speed, and one slowed
 */
public record Records(int reached, List<Best> bests) implements State {
  public static final Records NONE = new Records(1, List.of());

  public static Records of(World world) {
    return world.state(Records.class);
  }

  /** Whether a track can be chosen. In a race, all can. */
  public static boolean isOpen(World world, int track) {
    return InputState.seats(world) > 1 || track <= Math.max(1, of(world).reached);
  }

  /** The record to show for a track: the one at full speed, if there is one. */
  public @Nullable Best best(int track) {
    Best full = best(track, false);
    return full != null ? full : best(track, true);
  }

  public @Nullable Best best(int track, boolean slowed) {
    for (Best best : bests) {
      if (best.track() == track && best.slowed() == slowed) {
        return best;
      }
    }
    return null;
  }

  /** The better of two, track by track. */
  public Records merge(Records other) {
    List<Best> merged = new ArrayList<>(bests);
    for (Best theirs : other.bests) {
      Best ours = new Records(reached, merged).best(theirs.track(), theirs.slowed());
      if (ours == null) {
        merged.add(theirs);
      } else {
        merged.set(merged.indexOf(ours), ours.merge(theirs));
      }
    }
    return new Records(Math.max(reached, other.reached), merged);
  }
}
