package dev.pekoe.platformer;

import dev.pekoe.ecs.Component;

/** The way that a wall jump steers a body, and for how many more ticks. */
record WallKick(int way, int ticksLeft) implements Component {
  static final WallKick NONE = new WallKick(0, 0);
}
