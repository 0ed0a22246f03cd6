package dev.pekoe.motion;

import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;

/** The movement system. */
public final class Motion {
  private Motion() {}

  /** Advances each {@link Position} by its {@link Velocity}, and each rotation by its spin. */
  public static void move(World world) {
    double dt = world.dt();
    for (Table table : world.query(Position.class, Velocity.class).tables()) {
      PositionColumns position = PositionColumns.of(table);
      VelocityColumns velocity = VelocityColumns.of(table);
      advance(position.x, velocity.dx, dt, table.size());
      advance(position.y, velocity.dy, dt, table.size());
    }
    for (Table table : world.query(Rotation.class, Spin.class).tables()) {
      advance(RotationColumns.of(table).angle, SpinColumns.of(table).rate, dt, table.size());
    }
  }

  private static void advance(double[] values, double[] rates, double dt, int count) {
    for (int i = 0; i < count; i++) {
      values[i] += rates[i] * dt;
    }
  }
}
