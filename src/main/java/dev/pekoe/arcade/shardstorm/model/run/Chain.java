package dev.pekoe.arcade.shardstorm.model.run;

import dev.pekoe.ecs.Component;

/** The breaks that follow from one shot or blast. The nth scores n times over, up to a limit. */
public record Chain(int links, boolean heavy) implements Component {
  /** The highest multiplier of a chain that a light shot began. */
  public static final int LIGHT_LIMIT = 3;

  public static final int HEAVY_LIMIT = 99_999;

  /** It ends after this long without a break. */
  public static final double SECONDS = 2.5;

  public Chain longer() {
    return new Chain(Math.min(links + 1, heavy ? HEAVY_LIMIT : LIGHT_LIMIT), heavy);
  }
}
