package dev.pekoe.arcade.toybox;

import static dev.pekoe.arcade.toybox.ToyboxGame.BLAST;
import static dev.pekoe.arcade.toybox.ToyboxGame.DOWN;
import static dev.pekoe.arcade.toybox.ToyboxGame.LEFT;
import static dev.pekoe.arcade.toybox.ToyboxGame.NEXT;
import static dev.pekoe.arcade.toybox.ToyboxGame.PREVIOUS;
import static dev.pekoe.arcade.toybox.ToyboxGame.REWIND;
import static dev.pekoe.arcade.toybox.ToyboxGame.RIGHT;
import static dev.pekoe.arcade.toybox.ToyboxGame.TIDY;
import static dev.pekoe.arcade.toybox.ToyboxGame.TOOL;
import static dev.pekoe.arcade.toybox.ToyboxGame.UP;
import static dev.pekoe.arcade.toybox.ToyboxGame.USE;

import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.input.InputState;
import dev.pekoe.input.Pointer;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import org.jspecify.annotations.Nullable;

/**
 * The player's hand, in screen units. The pointer, the keys and a stick all move it, and a rewind
 * leaves it alone.
 *
 * @param pointer where the pointer last was, since only a pointer that moves takes the hand
 * @param pace how fast the keys are moving it, from 0 to 1
 * @param down whether it is closed
 * @param onRewind whether it closed on the Rewind button
 * @param uses how often it has been used on the scene
 */
record Hand(
    Position at,
    Position pointer,
    double pace,
    Button tool,
    boolean down,
    boolean onRewind,
    boolean rewinding,
    int uses)
    implements State {

  /** The event of a button being pressed, by the hand or by its key. */
  record Chosen(Button button) {}

  /** The event of a tool being used where the hand is. */
  record Used(Button tool) {}

  static final Hand AT_REST =
      new Hand(new Position(330, 400), new Position(0, 0), 0, Button.GRAB, false, false, false, 0);

  private static final double SLOWEST = 260; // screen units a second
  private static final double FASTEST = 1150;
  private static final double SECONDS_TO_FASTEST = 0.45;

  static void follow(World world) {
    InputState input = InputState.of(world);
    Hand old = world.state(Hand.class);
    Pointer pointer = input.pointer();
    Position pointed = new Position(pointer.x(), pointer.y());
    double x = input.axis(LEFT, RIGHT);
    double y = input.axis(UP, DOWN);
    double pace = x == 0 && y == 0 ? 0 : Math.min(1, old.pace + world.dt() / SECONDS_TO_FASTEST);
    double step = Maths.lerp(SLOWEST, FASTEST, pace) * world.dt() / Math.max(1, Maths.length(x, y));
    Position goal =
        pointer.pressed() || !pointed.equals(old.pointer)
            ? pointed
            : new Position(old.at.x() + x * step, old.at.y() + y * step);
    Position at =
        new Position(
            Maths.clamp(goal.x(), 0, Framing.WIDTH), Maths.clamp(goal.y(), 0, Framing.HEIGHT));

    boolean closes = pointer.pressed() || input.pressed(USE);
    boolean down = pointer.held() || input.held(USE);
    Button chosen = closes ? Button.at(at.x(), at.y()) : null;
    if (chosen == null) {
      chosen = byKey(input, old.tool);
    }
    int uses = old.uses;
    if (chosen != null) {
      world.emit(new Chosen(chosen));
      Sounds.ofButton(world, chosen);
    } else if (input.pressed(BLAST) || (closes && at.y() <= Framing.FLOOR + 4)) {
      world.emit(new Used(input.pressed(BLAST) ? Button.BOMB : old.tool));
      uses++;
    }
    boolean onRewind = down && (closes ? chosen == Button.REWIND : old.onRewind);
    Button tool = chosen != null && chosen.isTool() ? chosen : old.tool;
    world.setState(
        new Hand(at, pointed, pace, tool, down, onRewind, onRewind || input.held(REWIND), uses));
  }

  private static @Nullable Button byKey(InputState input, Button tool) {
    if (input.pressed(TOOL)) {
      return tool.nextTool();
    } else if (input.pressed(NEXT)) {
      return Button.NEXT;
    } else if (input.pressed(PREVIOUS)) {
      return Button.PREVIOUS;
    } else if (input.pressed(REWIND)) {
      return Button.REWIND;
    }
    return input.pressed(TIDY) ? Button.TIDY : null;
  }
}
