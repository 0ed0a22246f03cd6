package dev.pekoe.arcade.balls;

import dev.pekoe.app.Stats;
import dev.pekoe.arcade.balls.Sandbox.Switches;
import dev.pekoe.arcade.balls.Sandbox.Tally;
import dev.pekoe.collision.CircleColliderColumns;
import dev.pekoe.collision.Space;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Swarm;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Interpolation;
import dev.pekoe.motion.PositionColumns;
import dev.pekoe.ui.Numerals;
import dev.pekoe.ui.Widget;
import java.util.List;

/** Draws the sandbox and describes its panel. */
final class BallsView {
  private static final int BLACK = 0x000000;
  private static final int RED = 0xff0000;
  private static final int GRID = 0x2f7de1;
  private static final double BORDER = 2;

  /** Smaller than this on screen, the index's cells would be a blur. */
  private static final double SMALLEST_CELL_SHOWN = 6;

  private BallsView() {}

  static void draw(World world, Graphics graphics) {
    graphics.swarm(swarm -> addBalls(world, graphics.interpolation(), swarm));
    double zoom = world.state(View.class).zoom();
    double side = Sandbox.side(world);
    graphics.outline(side / 2, side / 2, side, side, BORDER / zoom, BLACK);
    if (world.state(Switches.class).grid()) {
      drawGrid(world, graphics, zoom);
    }
  }

  private static void addBalls(World world, Interpolation between, Swarm swarm) {
    for (Table table : Sandbox.tables(world)) {
      double[] x = PositionColumns.of(table).x;
      double[] y = PositionColumns.of(table).y;
      double[] radius = CircleColliderColumns.of(table).radius;
      boolean[] touching = TouchingColumns.of(table).any;
      for (int row = 0, rows = table.size(); row < rows; row++) {
        between.locate(table.index(row), table.generation(row), x[row], y[row]);
        swarm.dot(between.x(), between.y(), radius[row], touching[row] ? RED : BLACK);
      }
    }
  }

  private static void drawGrid(World world, Graphics graphics, double zoom) {
    if (2 * Sandbox.LARGEST_RADIUS * zoom < SMALLEST_CELL_SHOWN) {
      graphics.onScreen();
      graphics.box(Sandbox.SCREEN / 2, 30, 230, 32, GRID);
      graphics.text("Zoom in to see the grid", Sandbox.SCREEN / 2, 31, 15, Align.CENTER, 0xffffff);
      return;
    }
    graphics.alpha(0.6);
    Space.of(world)
        .forEachCell(
            (left, top, width, height) -> {
              if (graphics.isVisible(left + width / 2, top + height / 2, width, height)) {
                graphics.outline(
                    left + width / 2, top + height / 2, width, height, graphics.pixel(), GRID);
              }
            });
  }

  static List<Widget> widgets(World world, Stats stats) {
    Switches switches = world.state(Switches.class);
    return List.of(
        new Widget.Readout("Frame rate", Maths.round(stats.fps()) + " fps"),
        new Widget.Readout("Contacts", Numerals.grouped(world.state(Tally.class).contacts())),
        new Widget.Readout("Tick", Numerals.oneDecimal(stats.tickMs()) + " ms"),
        new Widget.Readout("Draw", Numerals.oneDecimal(stats.drawMs()) + " ms"),
        new Widget.NumberField(Sandbox.COUNT_FIELD, world.entityCount(), 0, Sandbox.MOST_BALLS),
        new Widget.Button("÷ 10", Sandbox.FEWER),
        new Widget.Button("× 10", Sandbox.MORE),
        new Widget.Toggle("Solid", Sandbox.SOLID, switches.solid()),
        new Widget.Toggle("Gravity", Sandbox.GRAVITY, switches.gravity()),
        new Widget.Toggle("Freeze", Sandbox.FREEZE, switches.frozen()),
        new Widget.Button("Step", Sandbox.STEP),
        new Widget.Toggle("Grid", Sandbox.GRID, switches.grid()),
        new Widget.Button("Add one", Sandbox.ADD),
        new Widget.Button("Zoom out", Sandbox.ZOOM_OUT),
        new Widget.Button("Zoom in", Sandbox.ZOOM_IN),
        new Widget.Button("Left", Sandbox.PAN_LEFT),
        new Widget.Button("Right", Sandbox.PAN_RIGHT),
        new Widget.Button("Up", Sandbox.PAN_UP),
        new Widget.Button("Down", Sandbox.PAN_DOWN));
  }
}
