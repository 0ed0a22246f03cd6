package dev.pekoe.collision.internal.broadphase;

import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.internal.lists.HighWaterMark;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Every collider of the world, in flat arrays by entity index. {@link ShapeSync} fills them. The
 * generations and flags cover every index of the world, and the other arrays only reach the highest
 * that has a collider.
 */
public final class ShapeStore {
  /** The low bits of a shape's flags say what its table has. */
  public static final int ROUND = 1;

  public static final int FAST = 2;
  static final int HAS_LAYERS = 4;
  static final int HAS_VELOCITY = 8;
  public static final int KIND = 15;

  /** The high bits count the syncs that have found it unchanged, up to {@link #AT_REST}. */
  static final int UNCHANGED_ONCE = 16;

  static final int AT_REST = 6 * UNCHANGED_ONCE;

  /** A static grid holds it. */
  static final int STATIC = 7 * UNCHANGED_ONCE;

  /** The bits of {@link #kinds}. */
  public static final int BOXES = 1;

  public static final int CIRCLES = 2;

  /** Four values an entity: centre x, centre y, half width, half height. */
  public double[] boxes = new double[0];

  /** In the same form, the area that each shape covers during the tick. */
  public double[] areas = boxes;

  /** By index, the generation of the entity if it has a collider, and otherwise 0. */
  public int[] generations = new int[0];

  /** Rises whenever {@link #generations} may have changed. */
  public int generationsVersion;

  /** Whether any collider is {@code Fast}. Steps are only read then. */
  public boolean swept;

  /** Whether any collider has {@link CollisionLayers}. They are only read then. */
  public boolean layered;

  /** Never read. Storing it keeps the compiler from dropping {@link #prefetch}. */
  public double prefetched;

  public byte[] flags = new byte[0];

  /** Whether there are {@link #BOXES}, {@link #CIRCLES} or both. */
  int kinds;

  @Nullable World world;
  int[] layersAndMasks = new int[0];
  private double[] steps = new double[0];
  private double[] sweptAreas = new double[0];

  /** Makes room for the world's indexes. Returns whether that has emptied the store. */
  boolean reserve(int indexLimit) {
    boolean grows = generations.length < indexLimit;
    if (grows) {
      generations = new int[withRoom(indexLimit)];
      flags = new byte[generations.length];
    }
    return grows;
  }

  /** Grows or shrinks the arrays of shapes, to hold the indexes below a limit. */
  void fit(int limit) {
    int capacity = boxes.length / 4;
    if (capacity < limit || HighWaterMark.isFarBelow(limit, capacity)) {
      capacity = withRoom(limit);
    }
    boxes = resized(boxes, 4 * capacity);
    // Arrays that are out of use stay, since the last bullet is usually followed by another.
    if (layersAndMasks.length != 2 * capacity && (layered || layersAndMasks.length > 0)) {
      layersAndMasks = Arrays.copyOf(layersAndMasks, 2 * capacity);
    }
    if (swept || steps.length > 0) {
      steps = resized(steps, 2 * capacity);
      sweptAreas = resized(sweptAreas, 4 * capacity);
    }
    areas = swept ? sweptAreas : boxes;
  }

  private static int withRoom(int count) {
    return count + count / 8 + 16;
  }

  private static double[] resized(double[] values, int length) {
    return values.length == length ? values : Arrays.copyOf(values, length);
  }

  /** Writes a table's generations by index, and returns one more than its highest index. */
  static int listGenerations(Table table, int[] out) {
    int highest = -1;
    for (int row = 0, rows = table.size(); row < rows; row++) {
      int index = table.index(row);
      out[index] = table.generation(row);
      highest = index > highest ? index : highest;
    }
    return highest + 1;
  }

  /** For an owner that keeps its own boxes, and has the grids sort them by layer. */
  public void setLayers(int index, int layers, int mask) {
    if (layersAndMasks.length <= 2 * index) {
      layersAndMasks = Arrays.copyOf(layersAndMasks, 4 * index + 32);
    }
    layered |= layers != CollisionLayers.DEFAULT || mask != CollisionLayers.ALL;
    layersAndMasks[2 * index] = layers;
    layersAndMasks[2 * index + 1] = mask;
  }

  void setStep(int index, double stepX, double stepY) {
    steps[2 * index] = stepX;
    steps[2 * index + 1] = stepY;
    sweptAreas[4 * index] = x(index) - stepX / 2;
    sweptAreas[4 * index + 1] = y(index) - stepY / 2;
    sweptAreas[4 * index + 2] = halfWidth(index) + Math.abs(stepX) / 2;
    sweptAreas[4 * index + 3] = halfHeight(index) + Math.abs(stepY) / 2;
  }

  /** Whether it is still in the world, and unchanged since a static grid took it. */
  boolean isStatic(int index) {
    return flags[index] >= STATIC && generations[index] != 0;
  }

  /** Notes that no static grid holds it any more. */
  void release(int index) {
    flags[index] = (byte) (flags[index] & KIND);
  }

  /** Whether the area that it covers overlaps or touches a box. */
  boolean touchesBox(int index, double left, double top, double right, double bottom) {
    int at = 4 * index;
    return areas[at] - areas[at + 2] <= right
        && areas[at] + areas[at + 2] >= left
        && areas[at + 1] - areas[at + 3] <= bottom
        && areas[at + 1] + areas[at + 3] >= top;
  }

  /**
   * Reads shapes that are about to be tested. With no branch between the reads, the processor waits
   * for many at once instead of for each in turn.
   */
  public void prefetch(int[] indexes, int count) {
    double[] all = boxes;
    double sum = 0;
    for (int i = 0; i < count; i++) {
      sum += all[4 * indexes[i]] + all[4 * indexes[i] + 3];
    }
    prefetched = sum;
  }

  /** Whether all shapes are of one kind, and any two collide exactly when they overlap. */
  public boolean areAllPlain(int kind) {
    return !swept && !layered && kinds == kind;
  }

  public boolean has(int index, int generation) {
    return index < generations.length && generations[index] == generation;
  }

  public double x(int index) {
    return boxes[4 * index];
  }

  public double y(int index) {
    return boxes[4 * index + 1];
  }

  /** Where it is on its straight path, at a share of the tick. */
  public double xAt(int index, double time) {
    return time < 1 ? x(index) - stepX(index) * (1 - time) : x(index);
  }

  public double yAt(int index, double time) {
    return time < 1 ? y(index) - stepY(index) * (1 - time) : y(index);
  }

  public double halfWidth(int index) {
    return boxes[4 * index + 2];
  }

  public double halfHeight(int index) {
    return boxes[4 * index + 3];
  }

  /** The radius, or 0 for a box. Multiplying by the flag spares hot loops a branch. */
  public double radius(int index) {
    return halfWidth(index) * (flags[index] & ROUND);
  }

  public double coreX(int index) {
    return halfWidth(index) - radius(index);
  }

  public double coreY(int index) {
    return halfHeight(index) - radius(index);
  }

  public double stepX(int index) {
    return steps[2 * index];
  }

  public double stepY(int index) {
    return steps[2 * index + 1];
  }

  public int layers(int index) {
    return layered ? layersAndMasks[2 * index] : CollisionLayers.DEFAULT;
  }

  public int mask(int index) {
    return layered ? layersAndMasks[2 * index + 1] : CollisionLayers.ALL;
  }

  public boolean layersMatch(int a, int b) {
    return !layered || ((layers(a) & mask(b)) != 0 && (layers(b) & mask(a)) != 0);
  }

  /** Whether their layers match, and neither ignores the other. */
  public boolean mayCollide(int a, int b) {
    return layersMatch(a, b) && (world == null || !PairFilter.ignores(world, a, b));
  }

  public boolean isFast(int index) {
    return (flags[index] & FAST) != 0;
  }

  public boolean isSwept(int a, int b) {
    return swept && ((flags[a] | flags[b]) & FAST) != 0;
  }
}
