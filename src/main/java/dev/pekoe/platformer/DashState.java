package dev.pekoe.platformer;

import dev.pekoe.ecs.Component;

/** A body's last dash, how many ticks ago it began, and whether the body has another. */
record DashState(double dx, double dy, int age, boolean underWay, boolean charged)
    implements Component {
  static final DashState READY = new DashState(0, 0, Presses.LONG_AGO, false, true);
}
