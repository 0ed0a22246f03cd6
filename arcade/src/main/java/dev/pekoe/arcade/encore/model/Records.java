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
 * @param bests at most two for each room: one with an {@link Aid}, and one without
 * @param assistSwitches odd while the player wants the assist. It only ever grows, so that an idle
 *     tab or an old backup does not undo a later choice
 */
public record Records(int reached, List<Best> bests, int assistSwitches) implements State {
  public static final Records NONE = new Records(1, List.of());

  public Records(int reached, List<Best> bests) {
    this(reached, bests, 0);
  }

  public static Records of(World world) {
    return world.state(Records.class);
  }

  public boolean isOpen(Room room) {
    return room.number() <= Math.max(1, reached);
  }

  public boolean wantsAssist() {
    return (assistSwitches & 1) == 1;
  }

  public Records wantingAssist(boolean on) {
    return new Records(reached, bests, assistSwitches + (on == wantsAssist() ? 0 : 1));
  }

  /** The medal of a room's assisted record, if it beats the unaided one. */
  public @Nullable Medal assistedMedal(Room room) {
    Best assisted = best(room, true);
    if (assisted == null) {
      return null;
    }
    Best unaided = best(room, false);
    Medal medal = room.medalFor(assisted.ticks());
    return unaided == null || medal.compareTo(room.medalFor(unaided.ticks())) > 0 ? medal : null;
  }

  /** Whether only the assisted record of a room has its gem. */
  public boolean hasAssistedGem(Room room) {
    Best assisted = best(room, true);
    Best unaided = best(room, false);
    return assisted != null && assisted.gem() && (unaided == null || !unaided.gem());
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
    return new Records(
        Math.max(reached, other.reached), merged, Math.max(assistSwitches, other.assistSwitches));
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
