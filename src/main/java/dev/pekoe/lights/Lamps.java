package dev.pekoe.lights;

import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.ShrinkPolicy;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Interpolation;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.RotationColumns;
import java.util.ArrayList;
import java.util.List;

/**
 * The lights of one frame. You can add lights here that belong to no entity and do not affect the
 * hash.
 */
public final class Lamps {
  /** The most that flicker takes from a light's strength. */
  private static final double DEEPEST_DIP = 0.25;

  /** In radians a second. Both are under the three flashes a second that WCAG allows. */
  private static final double SLOW_WAVE = 1.13 * Maths.TAU;

  private static final double QUICK_WAVE = 2.71 * Maths.TAU;

  /** A light that reaches the grid, measured in its cells. */
  static final class Lamp {
    double x;
    double y;
    double radius;
    int color;
    double strength;
    double spread;
    double direction;
    boolean shadows;
  }

  /** Those of this frame come first. The rest wait to be used again. */
  List<Lamp> pool = new ArrayList<>();

  int count;

  private final Grid grid;
  private final ShrinkPolicy shrinkPolicy = new ShrinkPolicy();
  private double seconds;
  private boolean steady;
  private int added;

  Lamps(Grid grid) {
    this.grid = grid;
  }

  /** Adds a light at this world position, for this frame only. */
  public void add(Light light, double x, double y) {
    if (!Double.isFinite(x + y)) {
      throw new IllegalArgumentException("A light cannot be at " + x + ", " + y);
    }
    Lamp lamp = place(x, y, light.radius(), light.strength() * waver(light.flicker(), --added));
    lamp.color = light.color();
    lamp.spread = light.spread();
    lamp.direction = light.direction();
    lamp.shadows = light.shadows();
  }

  /** Starts a frame with the lights of a world's entities. */
  void gather(World world, Graphics graphics) {
    if (shrinkPolicy.shouldShrink(count, pool.size(), 1)) {
      pool = new ArrayList<>();
    }
    count = 0;
    added = 0;
    seconds = graphics.seconds();
    steady = graphics.display().reducedMotion();
    for (Table table : world.query(Position.class, Light.class).tables()) {
      gather(table, graphics.interpolation());
    }
  }

  private void gather(Table table, Interpolation between) {
    PositionColumns position = PositionColumns.of(table);
    LightColumns light = LightColumns.of(table);
    RotationColumns rotation = table.has(Rotation.class) ? RotationColumns.of(table) : null;
    for (int row = 0; row < table.size(); row++) {
      int index = table.index(row);
      int generation = table.generation(row);
      between.locate(index, generation, position.x[row], position.y[row]);
      double strength = light.strength[row] * waver(light.flicker[row], index);
      Lamp lamp = place(between.x(), between.y(), light.radius[row], strength);
      lamp.color = light.color[row];
      lamp.spread = light.spread[row];
      lamp.direction =
          light.direction[row]
              + (rotation == null ? 0 : between.angle(index, generation, rotation.angle[row]));
      lamp.shadows = light.shadows[row];
    }
  }

  /** The next lamp of the pool, which counts only if it lights some of the grid. */
  private Lamp place(double x, double y, double radius, double strength) {
    if (count == pool.size()) {
      pool.add(new Lamp());
    }
    Lamp lamp = pool.get(count);
    lamp.x = grid.column(x);
    lamp.y = grid.row(y);
    lamp.radius = radius * grid.scale;
    lamp.strength = strength;
    double awayX = lamp.x - Maths.clamp(lamp.x, 0, grid.columns);
    double awayY = lamp.y - Maths.clamp(lamp.y, 0, grid.rows);
    count += strength > 0 && Maths.length(awayX, awayY) < lamp.radius ? 1 : 0;
    return lamp;
  }

  /** It goes by the game's time alone, so it pauses and rewinds. */
  private double waver(double flicker, int phase) {
    if (flicker == 0 || steady) {
      return 1;
    }
    double wave =
        0.6 * Maths.sin(seconds * SLOW_WAVE + 2.4 * phase)
            + 0.4 * Maths.sin(seconds * QUICK_WAVE + 4.1 * phase);
    return 1 - DEEPEST_DIP * flicker * (1 + wave) / 2;
  }
}
