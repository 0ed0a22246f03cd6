package dev.pekoe.lights;

import dev.pekoe.graphics.internal.Surface;
import dev.pekoe.lights.Lamps.Lamp;
import dev.pekoe.math.DeterminismExempt;
import dev.pekoe.math.Maths;
import java.util.Arrays;

/** The light in each cell of a view. One is kept, and used again for every view and frame. */
@DeterminismExempt("it only draws, and what it casts is in range")
final class LightMap {
  /** The share of a cone's spread over which its edge fades. */
  private static final double CONE_EDGE = 0.35;

  /** In cells: how far light gets past an edge in the open, which smooths that edge. */
  private static final double LEAST_SINK = 0.5;

  final Grid grid = new Grid();
  final Lamps lamps = new Lamps(grid);
  final ShadowShapes shapes = new ShadowShapes(grid);

  private final ShadowMap shadows = new ShadowMap();
  private final Coverage coverage = new Coverage();

  /** In the form of {@link Surface#pixels}. */
  private int[] cells = new int[0];

  private int[] doubled = new int[0];

  /** Makes ready for the shapes. Returns whether any lamp needs them. */
  boolean startShapes() {
    shapes.clear();
    boolean needed = false;
    for (int i = 0; i < lamps.count; i++) {
      Lamp lamp = lamps.pool.get(i);
      if (lamp.shadows) {
        needed = true;
        shapes.include(lamp.x, lamp.y);
      }
    }
    return needed;
  }

  /** Sums the lamps over an ambient colour. Light sinks so many cells into what blocks it. */
  void light(int ambient, double sink) {
    int count = grid.columns * grid.rows;
    if (cells.length < count) {
      cells = new int[count];
    }
    Arrays.fill(cells, 0, count, 0xff000000 | swapRedAndBlue(ambient));
    if (shapes.size > 0) {
      coverage.fill(grid, shapes);
    }
    for (int i = 0; i < lamps.count; i++) {
      Lamp lamp = lamps.pool.get(i);
      add(lamp, lamp.shadows && shadows.cast(shapes, lamp.x, lamp.y, lamp.radius), sink);
    }
  }

  /**
   * A canvas with no GPU takes four times as long to stretch an image smoothly as in blocks. So the
   * map is smoothed here to twice its size, at which the blocks are too small to see.
   */
  void drawOn(Surface surface) {
    if (grid.smooth) {
      enlarge();
      int width = 2 * grid.columns - 2;
      surface.blocks(doubled, width, 2 * grid.rows - 2, grid.left, grid.top, grid.side / 2);
    } else {
      surface.blocks(cells, grid.columns, grid.rows, grid.left, grid.top, grid.side);
    }
  }

  private void add(Lamp lamp, boolean shaded, double sink) {
    int[] sums = cells;
    double[] inside = coverage.cells;
    int color = swapRedAndBlue(lamp.color);
    double reach = lamp.radius * lamp.radius;
    double fade = 1 / reach;
    double strength = 256 * lamp.strength;
    boolean cone = lamp.spread < Math.PI;
    double aimX = Maths.cos(lamp.direction);
    double aimY = Maths.sin(lamp.direction);
    double outer = Maths.cos(lamp.spread);
    double sharpness = 1 / (Maths.cos(lamp.spread * (1 - CONE_EDGE)) - outer);
    int endRow = cellAt(lamp.y + lamp.radius, grid.rows);
    for (int row = cellAt(lamp.y - lamp.radius, grid.rows); row < endRow; row++) {
      double y = row + 0.5 - lamp.y;
      double half = Math.sqrt(Math.max(0, reach - y * y));
      int first = cellAt(lamp.x - half, grid.columns);
      int end = row * grid.columns + cellAt(lamp.x + half, grid.columns);
      double x = first + 0.5 - lamp.x;
      for (int at = row * grid.columns + first; at < end; at++, x++) {
        double square = x * x + y * y;
        double distance = Math.sqrt(square);
        double share = 1;
        if (cone) {
          double within = ((x * aimX + y * aimY) / distance - outer) * sharpness;
          if (!(within > 0)) {
            continue;
          }
          share = within >= 1 ? 1 : within * within * (3 - 2 * within);
        }
        if (shaded) {
          double solid = inside[at];
          double deep = LEAST_SINK + (solid <= 0 ? 0 : solid >= 1 ? sink : solid * sink);
          share *= shadows.light(x, y, distance, deep);
        }
        if (share > 0) {
          double near = 1 - square * fade;
          double level = strength * near * near;
          sums[at] = sum(sums[at], scaled(color, (int) (share * (level > 256 ? 256 : level))));
        }
      }
    }
  }

  private void enlarge() {
    int columns = grid.columns;
    int width = 2 * columns - 2;
    if (doubled.length < 4 * columns * grid.rows) {
      doubled = new int[4 * columns * grid.rows];
    }
    int[] from = cells;
    int[] to = doubled;
    for (int row = 0; row < grid.rows - 1; row++) {
      int at = row * columns;
      int upper = from[at];
      int middle = mean(upper, from[at + columns]);
      for (int out = 2 * row * width, end = out + width; out < end; out += 2) {
        int nextUpper = from[++at];
        int nextMiddle = mean(nextUpper, from[at + columns]);
        to[out] = upper;
        to[out + 1] = mean(upper, nextUpper);
        to[out + width] = middle;
        to[out + width + 1] = mean(middle, nextMiddle);
        upper = nextUpper;
        middle = nextMiddle;
      }
    }
  }

  /** The first cell whose middle is past a place. */
  private static int cellAt(double place, int cells) {
    return (int) Maths.clamp(place + 0.5, 0, cells);
  }

  private static int swapRedAndBlue(int color) {
    return (color & 0xff) << 16 | (color & 0xff00) | (color >> 16 & 0xff);
  }

  /** Each channel times a level from 0 to 256. */
  private static int scaled(int color, int level) {
    return (((color & 0xff00ff) * level) >>> 8 & 0xff00ff)
        | (((color & 0xff00) * level) >>> 8 & 0xff00);
  }

  /**
   * The second colour fills its share of what the first lacks of white, as a "screen" blend does. A
   * plain sum would stop one channel before the others, and leave a ring of another hue.
   */
  private static int sum(int a, int b) {
    int red = ((b & 0xff) * (256 - (a & 0xff))) >> 8;
    int green = (((b >> 8) & 0xff) * (256 - ((a >> 8) & 0xff))) & 0xff00;
    int blue = (((b >> 16) * (256 - ((a >> 16) & 0xff))) & 0xff00) << 8;
    return a + red + green + blue;
  }

  private static int mean(int a, int b) {
    return (a & b) + (((a ^ b) & 0xfefefefe) >>> 1);
  }
}
