package dev.pekoe.arcade.encore.rules;

import dev.pekoe.arcade.encore.model.Cue;
import dev.pekoe.arcade.encore.model.Intermission;
import dev.pekoe.arcade.encore.model.Keys;
import dev.pekoe.arcade.encore.model.Looking;
import dev.pekoe.arcade.encore.model.Place;
import dev.pekoe.arcade.encore.model.Prologue;
import dev.pekoe.arcade.encore.model.Result;
import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Action;
import dev.pekoe.input.InputState;
import dev.pekoe.input.Player;
import dev.pekoe.motion.Position;
import java.util.List;

/** Lets the player stop a room and look around it. */
final class Lookout {
  private static final double PIXELS_A_TICK = 4;

  private Lookout() {}

  static void look(World world) {
    InputState input = InputState.of(world);
    boolean free =
        !world.hasState(Intermission.class)
            && !world.hasState(Prologue.class)
            && !world.hasState(Result.class)
            && !Place.SCENES.isChanging(world);
    if (!world.hasState(Looking.class)) {
      if (free && input.pressed(Keys.LOOK)) {
        Position player = world.get(world.single(Player.class), Position.class);
        world.setState(new Looking(Stage.of(world).room().viewNear(player), false));
        Cue.Kind.CURSOR.emit(world);
      }
    } else if (!free || input.pressed(Keys.LOOK)) {
      world.removeState(Looking.class);
      Cue.Kind.CURSOR.emit(world);
    } else {
      steer(world, input);
    }
  }

  /** A key that was already held for running does not end the view of the whole room. */
  private static void steer(World world, InputState input) {
    Looking before = world.state(Looking.class);
    boolean close = before.close() != input.pressed(Keys.JUMP);
    for (Action way : List.of(Keys.LEFT, Keys.RIGHT, Keys.UP, Keys.DOWN)) {
      close |= input.pressed(way);
    }
    double step = close ? PIXELS_A_TICK : 0;
    Position moved =
        new Position(
            before.middle().x() + step * input.axis(Keys.LEFT, Keys.RIGHT),
            before.middle().y() + step * input.axis(Keys.UP, Keys.DOWN));
    world.setState(new Looking(Stage.of(world).room().viewNear(moved), close));
  }
}
