package dev.pekoe.platformer;

import dev.pekoe.ecs.Component;

/** Whether a body is sliding down a wall, and for how many ticks it has since its grip was new. */
record WallGrip(boolean sliding, int ticks) implements Component {
  static final WallGrip FRESH = new WallGrip(false, 0);
}
