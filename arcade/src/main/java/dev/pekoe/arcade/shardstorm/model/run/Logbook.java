package dev.pekoe.arcade.shardstorm.model.run;

import dev.pekoe.ecs.State;
import java.util.ArrayList;
import java.util.List;

/**
 * What a player keeps from run to run.
 *
 * @param stars the most that each table of Trick shots has earned, as far as any has
 * @param met a bit for each hazard that they have seen
 */
public record Logbook(List<Integer> stars, int met) implements State {
  public static final Logbook NONE = new Logbook(List.of(), 0);

  /** For a table from 1. Saved data can hold any number, so this keeps it in range. */
  public int starsOf(int table) {
    return table > stars.size() ? 0 : Math.max(0, Math.min(3, stars.get(table - 1)));
  }

  public Logbook withStars(int table, int earned) {
    List<Integer> one = new ArrayList<>();
    for (int number = 1; number <= table; number++) {
      one.add(number == table ? earned : 0);
    }
    return merge(new Logbook(one, 0));
  }

  public Logbook merge(Logbook other) {
    List<Integer> best = new ArrayList<>();
    for (int table = 1; table <= Math.max(stars.size(), other.stars.size()); table++) {
      best.add(Math.max(starsOf(table), other.starsOf(table)));
    }
    return new Logbook(best, met | other.met);
  }
}
