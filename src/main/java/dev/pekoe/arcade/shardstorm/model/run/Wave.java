package dev.pekoe.arcade.shardstorm.model.run;

import dev.pekoe.arcade.shardstorm.model.hazards.Kind;
import java.util.List;

/**
 * What one wave holds. {@link Waves} lists them.
 *
 * @param rubble the rock that is kept in the arena: a large one counts 4, a medium one 2 and a
 *     small one 1
 * @param quota the breaks that clear it; 0 where a boss must fall instead
 * @param mites the size that its swarm grows to
 * @param foes its enemies in order of arrival
 * @param surge multiplies speed and boss health in the endless waves
 */
public record Wave(int rubble, int quota, int mites, List<Kind> foes, double surge) {
  /** The arena fills quickly at first. Later, each rock waits for the longer time. */
  public static final int TICKS_BETWEEN_FIRST_ROCKS = 5;

  public static final int TICKS_BETWEEN_ROCKS = 80;

  /** One more large rock is kept for each such stretch, so that hiding cannot last. */
  public static final double TICKS_TO_THICKEN = 1200;

  public static final int MOST_EXTRA_ROCKS = 20;
  public static final int TICKS_BETWEEN_FOES = 20;

  /** Enemies come with the player's progress, or by this tick if there is none. */
  public static final double ALL_SENT_BY_TICK = 3000;

  public static final int SWARM_TICK = 180;

  Wave against(Kind... inOrder) {
    return new Wave(rubble, quota, mites, List.of(inOrder), surge);
  }

  public boolean hasBoss() {
    return quota == 0;
  }

  /** The share of the wave that is done when one of its enemies is due. They count from 0. */
  public double dueAt(int foe) {
    return hasBoss() ? 0.02 : 0.05 + 0.75 * foe / foes.size();
  }
}
