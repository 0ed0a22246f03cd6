package dev.pekoe.arcade.encore.model;

import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import java.util.ArrayList;
import java.util.List;

/**
 * All that has been recorded in this room.
 *
 * @param echoes the takes that were kept, oldest first
 * @param live the player's own, so far
 */
public record Takes(List<Take> echoes, Take live) implements State {
  public static final int MOST_ECHOES = 3;
  public static final Takes NONE = new Takes(List.of(), Take.EMPTY);

  public static Takes of(World world) {
    return world.state(Takes.class);
  }

  /** The take that a performer plays. */
  public Take playedBy(Performer performer) {
    return performer.isLive() ? live : echoes.get(performer.number() - 1);
  }

  public boolean isFull() {
    return echoes.size() == MOST_ECHOES;
  }

  /** With the live take as the newest echo. */
  public Takes kept() {
    List<Take> more = new ArrayList<>(echoes);
    more.add(live);
    return new Takes(more, Take.EMPTY);
  }

  /** Without the newest echo, if there is one. */
  public Takes undone() {
    return oldest(Math.max(0, echoes.size() - 1));
  }

  /** With only so many echoes, for a fresh try. */
  public Takes oldest(int count) {
    return new Takes(echoes.subList(0, count), Take.EMPTY);
  }

  /** With the same echoes, for a fresh try. */
  public Takes retried() {
    return new Takes(echoes, Take.EMPTY);
  }
}
