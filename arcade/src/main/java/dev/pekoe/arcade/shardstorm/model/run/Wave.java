package dev.pekoe.arcade.shardstorm.model.run;

import dev.pekoe.arcade.shardstorm.model.arena.Layout;
import dev.pekoe.arcade.shardstorm.model.arena.Sector;
import dev.pekoe.arcade.shardstorm.model.hazards.Kind;
import java.util.List;

/**
 * What one wave holds. {@link Waves} lists them.
 *
 * @param rubble the rock that is kept in the arena: a large one counts 4, a medium one 2 and a
 *     small one 1
 * @param special the share of rocks that are of the sector's special kind
 * @param quota the breaks that clear it; 0 where a boss must fall instead
 * @param pace multiplies the speed of all that is hostile
 * @param mites the size that its swarm grows to
 * @param foes its enemies in order of arrival
 */
public record Wave(
    String name,
    Sector sector,
    Layout layout,
    int rubble,
    double special,
    int quota,
    double pace,
    int mites,
    List<Kind> foes) {
  /** The arena fills quickly at first. Later, each rock waits for the longer time. */
  public static final int TICKS_BETWEEN_FIRST_ROCKS = 5;

  public static final int TICKS_BETWEEN_ROCKS = 40;

  /** One more large rock is kept for each such stretch, so that hiding cannot last. */
  public static final double TICKS_TO_THICKEN = 1200;

  public static final int MOST_EXTRA_ROCKS = 20;
  public static final int TICKS_BETWEEN_FOES = 20;

  /** Enemies come with the player's progress, or by this tick if there is none. */
  public static final double ALL_SENT_BY_TICK = 3000;

  public static final int SWARM_TICK = 180;

  public boolean hasBoss() {
    return quota == 0;
  }

  /** The share of the wave that is done when one of some enemies is due. They count from 0. */
  public double dueAt(int foe, int of) {
    return hasBoss() ? 0.02 + (double) foe / of : 0.05 + 0.75 * foe / of;
  }
}
