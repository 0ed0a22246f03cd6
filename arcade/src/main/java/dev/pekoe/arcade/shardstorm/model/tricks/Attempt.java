package dev.pekoe.arcade.shardstorm.model.tricks;

import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import java.util.ArrayList;
import java.util.List;

/**
 * How a try at a table stands.
 *
 * @param table from 1
 * @param ticks since the step began
 * @param plays the aim of each shot so far, and {@link #REWIND} for a rewind
 */
public record Attempt(int table, Step step, int ticks, List<Integer> plays) implements State {
  public static final int REWIND = -1;

  /**
   * The commands of the buttons that are drawn. That of a table has its number, or 0 for the list.
   */
  public static final String RETRY = "Retry";

  public static final String TABLE = "Table";

  public enum Step {
    CHOOSING,
    AIMING,
    /** Something is still in flight. */
    ROLLING,
    REWINDING,
    CLEARED,
    FAILED
  }

  public static Attempt of(World world) {
    return world.state(Attempt.class);
  }

  public Trick trick() {
    return Tricks.get(table);
  }

  /** The shots that count. A rewind gives one back. */
  public int shots() {
    return plays.size() - (plays.contains(REWIND) ? 2 : 0);
  }

  public int stars() {
    return trick().starsFor(shots());
  }

  /** Whether the rewind key would rewind. Otherwise it starts the table again. */
  public boolean canRewind() {
    return trick().rule() == Trick.Rule.REWIND
        && plays.size() == 1
        && (step == Step.AIMING || step == Step.ROLLING);
  }

  /** The table after this one, or 0 after the last. */
  public int next() {
    return table < Tricks.COUNT ? table + 1 : 0;
  }

  public Attempt entering(Step next) {
    return new Attempt(table, next, 0, plays);
  }

  public Attempt tickLater() {
    return new Attempt(table, step, ticks + 1, plays);
  }

  public Attempt playing(int play, Step next) {
    List<Integer> all = new ArrayList<>(plays);
    all.add(play);
    return new Attempt(table, next, 0, all);
  }
}
