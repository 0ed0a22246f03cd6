package dev.pekoe.platformer;

import dev.pekoe.ecs.Component;

/** What the last moving ground would add to a jump, and for how many more ticks. */
record LiftSpeed(double dx, double dy, int ticksLeft) implements Component {
  static final LiftSpeed NONE = new LiftSpeed(0, 0, 0);
}
