package dev.pekoe.arcade.shardstorm.model.hazards;

import dev.pekoe.ecs.Component;
import java.util.List;

/** A boss that is breaking up, while time is slowed. */
public record Hulk(Kind kind) implements Component {
  /** The rate at which everything else moves. */
  public static final double SLOW_MOTION = 0.12;

  /** The ticks on which a part of it blows off. */
  public static final List<Integer> STAGES = List.of(0, 55, 100, 135, 160);

  /** The tick on which the rest goes. */
  public static final int LAST_TICK = 200;
}
