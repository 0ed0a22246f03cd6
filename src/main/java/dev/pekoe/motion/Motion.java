package dev.pekoe.motion;

import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import java.util.List;

/** The movement system. */
public final class Motion {
  private Motion() {}

  /**
   * Moves each {@link Position} by its {@link Velocity}, and turns each {@link Rotation} by its
   * {@link Spin}, for one tick. In a world with physics, it also steps the rigid bodies.
   */
  public static void move(World world) {
    double dt = world.dt();
    Dynamics physics = world.hasService(Dynamics.class) ? world.service(Dynamics.class) : null;
    if (physics != null) {
      physics.step().run(world);
    }
    List<Table> moving = world.query(Position.class, Velocity.class).tables();
    for (int i = 0; i < moving.size(); i++) {
      Table table = moving.get(i);
      if (physics == null || !table.has(physics.body())) {
        advance(PositionColumns.of(table), VelocityColumns.of(table), dt, table.size());
      }
    }
    List<Table> turning = world.query(Rotation.class, Spin.class).tables();
    for (int i = 0; i < turning.size(); i++) {
      Table table = turning.get(i);
      if (physics == null || !table.has(physics.body())) {
        advance(RotationColumns.of(table).angle, SpinColumns.of(table).rate, dt, table.size());
      }
    }
  }

  private static void advance(
      PositionColumns position, VelocityColumns velocity, double dt, int count) {
    double[] xs = position.x;
    double[] ys = position.y;
    double[] dxs = velocity.dx;
    double[] dys = velocity.dy;
    for (int i = 0; i < count; i++) {
      xs[i] += dxs[i] * dt;
      ys[i] += dys[i] * dt;
    }
  }

  private static void advance(double[] values, double[] rates, double dt, int count) {
    for (int i = 0; i < count; i++) {
      values[i] += rates[i] * dt;
    }
  }
}
