package dev.pekoe.lights;

import dev.pekoe.math.DeterminismExempt;
import java.util.Arrays;

/**
 * How far one light gets in each direction: a depth buffer of one dimension, wrapped round it.
 *
 * <p>Directions are spaced evenly along a square about the light, not a circle, so finding one
 * takes a division and no arctangent. A place is as lit as the share of the nearest nine directions
 * that get to it, which makes a shadow's edge softer with distance.
 */
@DeterminismExempt("it only draws, and what it casts is in range")
final class ShadowMap {
  private static final int RAYS = 1024;
  private static final int MASK = RAYS - 1;

  /** Rays from the middle of a side of the square to its corner. */
  private static final int HALF_SIDE = RAYS >> 3;

  /** Rays to either side that soften an edge. Blocks of this many share their bounds. */
  private static final int BLUR = 4;

  private static final int BLOCK_SHIFT = 2;
  private static final int BLOCKS = RAYS >> BLOCK_SHIFT;

  /** In rays. Edges overlap by this much, so that rounding opens no crack between two shapes. */
  private static final double OVERLAP = 1e-6;

  private final double[] rayX = new double[RAYS];
  private final double[] rayY = new double[RAYS];
  private final double[] depths = new double[RAYS];
  private final double[] blockLeast = new double[BLOCKS];
  private final double[] blockMost = new double[BLOCKS];

  /** The least and the most depth in and beside each block. They settle most places at once. */
  private final double[] least = new double[BLOCKS];

  private final double[] most = new double[BLOCKS];

  ShadowMap() {
    for (int ray = 0; ray < RAYS >> 2; ray++) {
      double slope = (double) ray / HALF_SIDE - 1;
      double x = 1 / Math.sqrt(1 + slope * slope);
      double y = slope * x;
      for (int turned = ray; turned < RAYS; turned += RAYS >> 2) {
        rayX[turned] = x;
        rayY[turned] = y;
        y = x;
        x = -rayY[turned];
      }
    }
  }

  /** Works it out for a light. Returns false if no shape is in its reach. */
  boolean cast(ShadowShapes shapes, double x, double y, double radius) {
    double[] edges = shapes.edges;
    boolean any = false;
    for (int at = 0; at < shapes.size; at += 4) {
      double fromX = edges[at] - x;
      double toX = edges[at + 2] - x;
      if ((fromX > radius && toX > radius) || (fromX < -radius && toX < -radius)) {
        continue;
      }
      double fromY = edges[at + 1] - y;
      double toY = edges[at + 3] - y;
      if ((fromY > radius && toY > radius) || (fromY < -radius && toY < -radius)) {
        continue;
      }
      // Only an edge that faces the light blocks it.
      if (toX * fromY - toY * fromX > 0) {
        if (!any) {
          any = true;
          Arrays.fill(depths, radius);
        }
        block(toX, toY, fromX, fromY);
      }
    }
    if (any) {
      findBounds();
    }
    return any;
  }

  /**
   * How much of the light gets to a place at an offset and a distance from it, from 0 to 1. It
   * fades over {@code sink} cells past the edge that blocks it.
   */
  double light(double x, double y, double distance, double sink) {
    int ray = (int) (direction(x, y) + 0.5) & MASK;
    if (distance <= least[ray >> BLOCK_SHIFT]) {
      return 1;
    } else if (distance - sink >= most[ray >> BLOCK_SHIFT]) {
      return 0;
    }
    double sum = 0;
    for (int near = ray - BLUR; near <= ray + BLUR; near++) {
      double left = depths[near & MASK] + sink - distance;
      sum += left >= sink ? sink : left > 0 ? left : 0;
    }
    return sum / (sink * (2 * BLUR + 1));
  }

  /** The ends are in clockwise order, as the light sees them. */
  private void block(double aX, double aY, double bX, double bY) {
    double from = direction(aX, aY);
    double to = direction(bX, bY);
    // No edge spans more than half a turn, so a smaller step back is only rounding.
    to += to < from - HALF_SIDE ? RAYS : 0;
    if (to - from < 100 * OVERLAP) {
      return;
    }
    double area = aX * bY - aY * bX;
    double alongX = bX - aX;
    double alongY = bY - aY;
    int last = (int) (to + OVERLAP);
    for (int i = (int) (from + 1 - OVERLAP); i <= last; i++) {
      int ray = i & MASK;
      double depth = area / (rayX[ray] * alongY - rayY[ray] * alongX);
      if (depth >= 0 && depth < depths[ray]) {
        depths[ray] = depth;
      }
    }
  }

  private void findBounds() {
    for (int block = 0; block < BLOCKS; block++) {
      double low = depths[block << BLOCK_SHIFT];
      double high = low;
      for (int ray = (block << BLOCK_SHIFT) + 1; ray < (block + 1) << BLOCK_SHIFT; ray++) {
        low = lesser(low, depths[ray]);
        high = greater(high, depths[ray]);
      }
      blockLeast[block] = low;
      blockMost[block] = high;
    }
    for (int block = 0; block < BLOCKS; block++) {
      int before = (block - 1) & (BLOCKS - 1);
      int after = (block + 1) & (BLOCKS - 1);
      least[block] = lesser(blockLeast[block], lesser(blockLeast[before], blockLeast[after]));
      most[block] = greater(blockMost[block], greater(blockMost[before], blockMost[after]));
    }
  }

  /** In rays, clockwise from the top right corner of the square. */
  private static double direction(double x, double y) {
    if (x * x > y * y) {
      return HALF_SIDE * ((x > 0 ? 1 : 5) + y / x);
    }
    return y == 0 ? 0 : HALF_SIDE * ((y > 0 ? 3 : 7) - x / y);
  }

  /** Quicker than {@code Math.min}, which must look for NaN and for the sign of 0. */
  private static double lesser(double a, double b) {
    return a < b ? a : b;
  }

  private static double greater(double a, double b) {
    return a > b ? a : b;
  }
}
