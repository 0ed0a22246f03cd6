package dev.pekoe.arcade.balls;

import dev.pekoe.app.Option;
import dev.pekoe.collision.Bounds;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Action;
import dev.pekoe.motion.Position;
import java.util.List;

/** The numbers, actions and records of the sandbox. */
final class Sandbox {
  static final double SCREEN = 600;
  static final int MOST_BALLS = 200_000;
  static final double SIDE_PER_ROOT_OF_COUNT = 40;
  static final double SMALLEST_RADIUS = 5;
  static final double LARGEST_RADIUS = 15;
  static final double ADDED_RADIUS = 10;
  static final double TOP_SPEED = 200; // pixels a second, on each axis

  static final Option COUNT = new Option("n", 0, MOST_BALLS, 10);
  static final String COUNT_FIELD = "Balls";

  static final Action ADD = new Action("Add a ball", "KeyA");
  static final Action MORE = new Action("Ten times more", "Digit2", "BracketRight");
  static final Action FEWER = new Action("Ten times fewer", "Digit1", "BracketLeft");
  static final Action SOLID = new Action("Solid", "KeyB");
  static final Action GRAVITY = new Action("Gravity", "KeyG");
  static final Action GRID = new Action("Grid", "KeyC");
  static final Action FREEZE = new Action("Freeze", "Space");
  static final Action STEP = new Action("Single step", "Period");
  static final Action ZOOM_IN = new Action("Zoom in", "Equal", "NumpadAdd");
  static final Action ZOOM_OUT = new Action("Zoom out", "Minus", "NumpadSubtract");
  static final Action PAN_LEFT = new Action("Pan left", "ArrowLeft");
  static final Action PAN_RIGHT = new Action("Pan right", "ArrowRight");
  static final Action PAN_UP = new Action("Pan up", "ArrowUp");
  static final Action PAN_DOWN = new Action("Pan down", "ArrowDown");

  record Touching(boolean any) implements Component {}

  record Switches(boolean solid, boolean gravity, boolean grid, boolean frozen) implements State {}

  /** Kept for the panel, which is also shown before the first tick. */
  record Tally(int contacts) implements State {}

  private Sandbox() {}

  static double side(World world) {
    return world.state(Bounds.class).right();
  }

  static List<Table> tables(World world) {
    return world.query(Position.class, CircleCollider.class, Touching.class).tables();
  }
}
