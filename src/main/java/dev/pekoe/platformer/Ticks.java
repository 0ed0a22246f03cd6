package dev.pekoe.platformer;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;

/** What the moves share for going from one tick to the next. */
final class Ticks {
  private Ticks() {}

  /** The nearest whole number of ticks, so that no window hangs on rounding. */
  static int in(World world, double seconds) {
    return Maths.round(Math.min(seconds / world.dt(), Presses.LONG_AGO - 1));
  }

  /** Goes towards a target at a rate for one tick, and no further than the target. */
  static double approach(World world, double value, double target, double rate) {
    double step = rate * world.dt();
    return value < target ? Math.min(target, value + step) : Math.max(target, value - step);
  }

  /** A move's memory, which a body gets when it first needs it. */
  static <T extends Component> T stateOf(World world, Entity body, Class<T> type, T atFirst) {
    return world.has(body, type) ? world.get(body, type) : atFirst;
  }
}
