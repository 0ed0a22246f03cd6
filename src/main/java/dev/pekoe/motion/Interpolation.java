package dev.pekoe.motion;

import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import java.util.Arrays;

/**
 * Remembers where entities were, to place them between that moment and now. An entity that is new,
 * or that jumped further than its velocity explains, is placed where it is now, so it never smears.
 */
public final class Interpolation {
  /** World units that a push or a bounce may add to a step before it counts as a jump. */
  private static final double JUMP_ALLOWANCE = 24;

  private static final int X = 0;
  private static final int Y = 1;
  private static final int REACH_SQUARED = 2;
  private static final int ANGLE = 3;
  private static final int STRIDE = 4;

  private double[] earlier = new double[0];
  private int[] generations = new int[0];
  private double progress = 1;
  private double x;
  private double y;

  /** Remembers nothing yet. */
  public Interpolation() {}

  /** Notes where everything is. */
  public void remember(World world) {
    if (generations.length < world.indexLimit()) {
      generations = new int[world.indexLimit() + world.indexLimit() / 2];
      earlier = new double[STRIDE * generations.length];
    }
    forget();
    for (Table table : world.query(Position.class).tables()) {
      if (table.size() > 0) {
        remember(table, world.dt());
      }
    }
  }

  private void remember(Table table, double dt) {
    PositionColumns position = PositionColumns.of(table);
    VelocityColumns velocity = table.has(Velocity.class) ? VelocityColumns.of(table) : null;
    RotationColumns rotation = table.has(Rotation.class) ? RotationColumns.of(table) : null;
    for (int row = 0; row < table.size(); row++) {
      int index = table.index(row);
      double step = velocity == null ? 0 : Maths.length(velocity.dx[row], velocity.dy[row]) * dt;
      double reach = 2 * step + JUMP_ALLOWANCE;
      generations[index] = table.generation(row);
      earlier[STRIDE * index + X] = position.x[row];
      earlier[STRIDE * index + Y] = position.y[row];
      earlier[STRIDE * index + REACH_SQUARED] = reach * reach;
      earlier[STRIDE * index + ANGLE] = rotation == null ? Double.NaN : rotation.angle[row];
    }
  }

  /** Places everything where it is now, until the next {@link #remember}. */
  public void forget() {
    Arrays.fill(generations, 0);
  }

  /** Sets how far to go from the remembered moment, 0, to the present, 1. */
  public void setProgress(double progress) {
    this.progress = progress;
  }

  /** Works out {@link #x} and {@link #y} for the entity that is now at (nowX, nowY). */
  public void locate(int index, int generation, double nowX, double nowY) {
    x = nowX;
    y = nowY;
    if (knows(index, generation)) {
      double dx = nowX - earlier[STRIDE * index + X];
      double dy = nowY - earlier[STRIDE * index + Y];
      if (dx * dx + dy * dy <= earlier[STRIDE * index + REACH_SQUARED]) {
        x -= dx * (1 - progress);
        y -= dy * (1 - progress);
      }
    }
  }

  /** The x that {@link #locate} found. */
  public double x() {
    return x;
  }

  /** The y that {@link #locate} found. */
  public double y() {
    return y;
  }

  /** The angle of the entity that is now at {@code nowAngle}, turning the short way round. */
  public double angle(int index, int generation, double nowAngle) {
    double before = knows(index, generation) ? earlier[STRIDE * index + ANGLE] : Double.NaN;
    return Double.isNaN(before)
        ? nowAngle
        : nowAngle - Maths.wrapAngle(nowAngle - before) * (1 - progress);
  }

  private boolean knows(int index, int generation) {
    return index < generations.length && generations[index] == generation;
  }
}
