package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Arena;
import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.tricks.Cue;
import dev.pekoe.ecs.World;
import dev.pekoe.input.InputState;
import dev.pekoe.input.Pointer;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;

/** Aims the ship on a table: by steps with keys or the left stick, and at once by pointing. */
final class Aiming {
  /** The right stick aims only near its edge, since it wanders on its way back. */
  private static final double STICK_EDGE = 0.85;

  /** What the player does with the pointer on this tick fires a shot. */
  record Clicked() {}

  private Aiming() {}

  static void run(World world) {
    InputState input = InputState.of(world);
    Cue cue = world.state(Cue.class);
    Ship ship = Ship.of(world, 0);
    Pointer pointer = input.pointer();
    Position at = new Position(pointer.x(), pointer.y());
    // The pointer has a place from the start, which the player has not chosen.
    boolean moved = world.tick() > 1 && !at.equals(cue.pointer());
    boolean hovers = cue.hovers() || (moved && !pointer.held() && !cue.dragging());
    boolean points =
        (moved || pointer.pressed()) && Arena.depth(at) > 0 && input.commands().isEmpty();
    double turn = Maths.clamp(Keys.turn(input) + Keys.flight(input).dx(), -1, 1);
    boolean tapped =
        input.pressed(Keys.TURN_LEFT)
            || input.pressed(Keys.TURN_RIGHT)
            || input.pressed(Keys.FLY_LEFT)
            || input.pressed(Keys.FLY_RIGHT);
    int turnTicks = turn == 0 || tapped ? 0 : cue.turnTicks() + 1;
    Cue next = new Cue(cue.aim(), turnTicks, at, pointer.held(), hovers);
    if (turn != 0) {
      int steps = (turn > 0 ? 1 : -1) * next.turnSteps(Math.abs(turn));
      next = next.aimedAt(Maths.floorMod(cue.aim() + steps, Cue.STEPS));
    } else if (Keys.aim(input).speed() > STICK_EDGE) {
      next = next.aimedAt(Cue.aimOf(Geometry.direction(Keys.aim(input))));
    } else if (points && (moved || !hovers)) {
      next = next.aimedAt(Cue.aimOf(Geometry.direction(ship.at(), at)));
    }
    if (points && pointer.pressed() && hovers) {
      world.emit(new Clicked());
    }
    world.setState(next);
    world.set(ship.entity, new Rotation(Maths.wrapAngle(next.heading() + Math.PI / 2)));
  }
}
