package dev.pekoe.motion;

import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;

/**
 * The system for {@link Timer} and {@link Lifetime}. Both are components, so they rewind with the
 * world.
 */
public final class Timers {
  private Timers() {}

  /** Counts down every timer and lifetime. Each ends on the tick that is nearest to its time. */
  public static void run(World world) {
    double dt = world.dt();
    for (Table table : world.query(Timer.class).tables()) {
      double[] seconds = TimerColumns.of(table).seconds;
      for (int row = 0; row < table.size(); row++) {
        seconds[row] -= dt;
        if (seconds[row] < dt / 2) {
          world.remove(table.entity(row), Timer.class);
          world.emit(new Timer.Rang(table.entity(row)));
        }
      }
    }
    for (Table table : world.query(Lifetime.class).tables()) {
      double[] seconds = LifetimeColumns.of(table).seconds;
      for (int row = 0; row < table.size(); row++) {
        seconds[row] -= dt;
        if (seconds[row] < dt / 2) {
          world.despawn(table.entity(row));
        }
      }
    }
  }
}
