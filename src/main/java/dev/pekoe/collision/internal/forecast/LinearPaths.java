package dev.pekoe.collision.internal.forecast;

import dev.pekoe.collision.internal.broadphase.ColliderKind;
import dev.pekoe.collision.internal.broadphase.ShapeStore;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Velocity;
import dev.pekoe.motion.VelocityColumns;
import java.util.Arrays;

/**
 * The straight path of each shape, and for how long it has kept to it. A shape is on its path while
 * each detection finds it exactly one step on, with the same size and layers. Nothing else is
 * trusted, so a game may move it in any way, and a restore needs no special case.
 */
final class LinearPaths {
  /** A shape that crosses its own size in fewer ticks would crowd a forecast's grid. */
  private static final double MIN_CROSSING_TICKS = Forecast.TICKS / 4.0;

  /** Squares of smaller sizes lose their precision. */
  private static final double MIN_MARGIN = 1e-100;

  static final int X = 0;
  static final int Y = 1;
  static final int HALF_WIDTH = 2;
  static final int HALF_HEIGHT = 3;
  static final int STEP_X = 4;
  static final int STEP_Y = 5;
  static final int STRIDE = 6;

  /**
   * By index, on how many detections in a row it has been on its path. That is 0 for a shape that
   * has no path, because it is gone, {@code Fast} or too quick.
   */
  byte[] ages = new byte[0];

  /** By index, with the fields above. */
  double[] values = new double[0];

  /** How many shapes started a new path on the last detection. */
  int turned;

  private final ShapeStore shapes;
  private byte[] agesBefore = new byte[0];
  private byte[] kinds = new byte[0];
  private int[] layersAndMasks = new int[0];
  private boolean layered;

  LinearPaths(ShapeStore shapes) {
    this.shapes = shapes;
  }

  /**
   * Updates every shape's path, and lists as off their paths those whose age is not above a number.
   */
  void update(World world, int age, IntList offPath) {
    int capacity = shapes.generations.length;
    if (ages.length != capacity || layered != shapes.layered) {
      layered = shapes.layered;
      ages = new byte[capacity];
      agesBefore = new byte[capacity];
      kinds = new byte[capacity];
      values = new double[STRIDE * capacity];
      layersAndMasks = new int[layered ? 2 * capacity : 0];
    }
    byte[] spare = agesBefore;
    agesBefore = ages;
    ages = spare;
    Arrays.fill(ages, (byte) 0);
    turned = 0;
    offPath.size = 0;
    for (ColliderKind kind : ColliderKind.ALL) {
      for (Table table : kind.tables(world)) {
        update(table, world.dt(), age, offPath);
      }
    }
  }

  private void update(Table table, double dt, int maxOffPathAge, IntList offPath) {
    double[] boxes = shapes.boxes;
    double[] all = values;
    byte[] before = agesBefore;
    byte[] now = ages;
    boolean plain = !layered && !shapes.swept;
    for (int row = 0, rows = table.size(); row < rows; row++) {
      int index = table.index(row);
      int at = STRIDE * index;
      double x = boxes[4 * index];
      double y = boxes[4 * index + 1];
      int age = before[index];
      if (age > 0
          && x == all[at + X] + all[at + STEP_X]
          && y == all[at + Y] + all[at + STEP_Y]
          && boxes[4 * index + 2] == all[at + HALF_WIDTH]
          && boxes[4 * index + 3] == all[at + HALF_HEIGHT]
          && (shapes.flags[index] & ShapeStore.KIND) == kinds[index]
          && (plain || hasSameLayersAndStep(index))) {
        age += age < Byte.MAX_VALUE ? 1 : 0;
      } else {
        age = startPath(table, row, dt) ? 1 : 0;
        turned += age;
      }
      all[at + X] = x;
      all[at + Y] = y;
      now[index] = (byte) age;
      if (age <= maxOffPathAge) {
        offPath.add(index);
      }
    }
  }

  /** A fast shape can meet a slow one anywhere on the step that its present velocity implies. */
  private boolean hasSameLayersAndStep(int index) {
    int at = STRIDE * index;
    return (!layered
            || (layersAndMasks[2 * index] == shapes.layers(index)
                && layersAndMasks[2 * index + 1] == shapes.mask(index)))
        && (!shapes.swept
            || (shapes.stepX(index) == values[at + STEP_X]
                && shapes.stepY(index) == values[at + STEP_Y]));
  }

  /** Returns whether the new path is worth forecasting. */
  private boolean startPath(Table table, int row, double dt) {
    int index = table.index(row);
    int at = STRIDE * index;
    VelocityColumns velocity = table.has(Velocity.class) ? VelocityColumns.of(table) : null;
    double stepX = velocity == null ? 0 : velocity.dx[row] * dt;
    double stepY = velocity == null ? 0 : velocity.dy[row] * dt;
    values[at + HALF_WIDTH] = shapes.halfWidth(index);
    values[at + HALF_HEIGHT] = shapes.halfHeight(index);
    values[at + STEP_X] = stepX;
    values[at + STEP_Y] = stepY;
    kinds[index] = (byte) (shapes.flags[index] & ShapeStore.KIND);
    if (layered) {
      layersAndMasks[2 * index] = shapes.layers(index);
      layersAndMasks[2 * index + 1] = shapes.mask(index);
    }
    return !shapes.isFast(index)
        && MIN_CROSSING_TICKS * Math.abs(stepX) <= 2 * shapes.halfWidth(index)
        && MIN_CROSSING_TICKS * Math.abs(stepY) <= 2 * shapes.halfHeight(index);
  }

  /**
   * Lists those of some shapes that have a path, and writes the box that each will sweep on a
   * forecast's ticks and the one before, in the form of {@link ShapeStore#areas}.
   */
  void sweep(IntList among, int ticksToFirst, IntList out, double[] areas) {
    double reach = Forecast.TICKS / 2.0;
    double middle = ticksToFirst - 1 + reach;
    double[] all = values;
    out.size = 0;
    for (int i = 0; i < among.size; i++) {
      int index = among.values[i];
      if (ages[index] > 0) {
        int at = STRIDE * index;
        double margin = margin(index);
        areas[4 * index] = all[at + X] + middle * all[at + STEP_X];
        areas[4 * index + 1] = all[at + Y] + middle * all[at + STEP_Y];
        areas[4 * index + 2] = all[at + HALF_WIDTH] + reach * Math.abs(all[at + STEP_X]) + margin;
        areas[4 * index + 3] = all[at + HALF_HEIGHT] + reach * Math.abs(all[at + STEP_Y]) + margin;
        out.add(index);
      }
    }
  }

  /** Like {@link ShapeStore#prefetch}. */
  void prefetch(int[] indexes, int count) {
    double[] all = values;
    double sum = 0;
    for (int i = 0; i < count; i++) {
      sum += all[STRIDE * indexes[i]] + all[STRIDE * indexes[i] + STEP_Y];
    }
    shapes.prefetched = sum;
  }

  double radius(int index) {
    return values[STRIDE * index + HALF_WIDTH] * (kinds[index] & ShapeStore.ROUND);
  }

  /** Far more than rounding can take a shape off its path. */
  double margin(int index) {
    double[] all = values;
    int at = STRIDE * index;
    double scale =
        Math.abs(all[at + X])
            + Math.abs(all[at + Y])
            + all[at + HALF_WIDTH]
            + all[at + HALF_HEIGHT];
    return scale * 0x1p-40 + MIN_MARGIN;
  }
}
