package dev.pekoe.arcade.encore.model;

import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The player's progress, which outlasts a run.
 *
 * @param reached the number of the furthest room that is open
 * @param bests at most two for each room: one with the assist, and one without
 */
public record Records(int reached, List<Best> bests) implements State {
  public static final Records NONE = new Records(1, List.of());

  public static Records of(World world) {
    return world.state(Records.class);
  }

  public boolean isOpen(Room room) {
    return room.number() <= Math.max(1, reached);
  }

  /** The record to show for a room: the one without the assist, if there is one. */
  public @Nullable Best best(Room room) {
    Best unaided = best(room, false);
    return unaided != null ? unaided : best(room, true);
  }

  public @Nullable Best best(Room room, boolean assisted) {
    int place = placeOf(bests, room.id(), assisted);
    return place < 0 ? null : bests.get(place);
  }

  /** The better of two, part by part. */
  public Records merge(Records other) {
    List<Best> merged = new ArrayList<>(bests);
    for (Best best : other.bests) {
      int place = placeOf(merged, best.room(), best.assisted());
      if (place < 0) {
        merged.add(best);
      } else {
        merged.set(place, merged.get(place).merge(best));
      }
    }
    return new Records(Math.max(reached, other.reached), merged);
  }

  private static int placeOf(List<Best> among, String room, boolean assisted) {
    for (int i = 0; i < among.size(); i++) {
      if (among.get(i).room().equals(room) && among.get(i).assisted() == assisted) {
        return i;
      }
    }
    return -1;
  }
}
