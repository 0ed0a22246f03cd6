package dev.pekoe.arcade.balls;

import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.input.InputState;
import dev.pekoe.input.Pointer;
import dev.pekoe.math.Maths;

/**
 * The point of the scene that the pointer has taken hold of. Dragging keeps it under the pointer.
 *
 * @param moved whether it has gone far enough to be no click
 */
record Drag(double x, double y, boolean moved) implements State {
  private static final double LEAST_MOVE = 4; // screen units

  /** The event of a press that was no drag. */
  record Click(double x, double y) {}

  static void follow(World world) {
    Pointer pointer = InputState.of(world).pointer();
    View view = world.state(View.class);
    double side = Sandbox.side(world);
    if (world.hasState(Drag.class)) {
      Drag drag = world.state(Drag.class);
      double byX = drag.x - pointer.x();
      double byY = drag.y - pointer.y();
      if (!pointer.held() || pointer.pressed()) {
        world.removeState(Drag.class);
        if (!drag.moved) {
          world.emit(new Click(drag.x, drag.y));
        }
      } else if (drag.moved || Maths.length(byX, byY) * view.zoom() > LEAST_MOVE) {
        world.setState(new Drag(drag.x, drag.y, true));
        world.setState(view.shifted(byX, byY, side));
      }
    }
    if (pointer.pressed() && view.goalZoom() <= Sandbox.SCREEN / side) {
      // With the whole scene in view there is nowhere to drag it to.
      world.emit(new Click(pointer.x(), pointer.y()));
    } else if (pointer.pressed()) {
      world.setState(new Drag(pointer.x(), pointer.y(), false));
    }
  }
}
