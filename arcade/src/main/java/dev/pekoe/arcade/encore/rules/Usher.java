package dev.pekoe.arcade.encore.rules;

import dev.pekoe.arcade.encore.model.Button;
import dev.pekoe.arcade.encore.model.Commands;
import dev.pekoe.arcade.encore.model.Options;
import dev.pekoe.arcade.encore.model.Place;
import dev.pekoe.arcade.encore.model.Prologue;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Command;
import dev.pekoe.input.InputState;

/** Keeps the key that skips the opening from making an echo or starting the clock. */
final class Usher {
  private Usher() {}

  static void admit(World world) {
    InputState input = InputState.of(world);
    if (world.tick() == 1 && isNewPlayer(world, input)) {
      world.setState(new Prologue(false));
    }
    if (!world.hasState(Prologue.class)) {
      return;
    }
    int held = Button.heldIn(input);
    boolean pressing = held != 0 || input.anyKeyPressed();
    boolean over = world.state(Prologue.class).skipped() || world.tick() >= Prologue.TICKS;
    // Someone who holds a direction means to run, and should not have to press it twice.
    if (Button.LEFT.isIn(held) || Button.RIGHT.isIn(held) || (over && !pressing)) {
      world.removeState(Prologue.class);
    } else if (pressing) {
      world.setState(new Prologue(true));
    }
  }

  /**
   * The page tells its speed only to a run that a person plays. The replays of version 0.2.0 do not
   * hold that command, so their first key still counts, as it did when they were recorded.
   */
  private static boolean isNewPlayer(World world, InputState input) {
    boolean told = false;
    for (Command command : input.commands()) {
      told |= command.name().equals(Commands.SPEED);
    }
    return told && Options.ROOM.in(world) == 0 && Place.of(world) == Place.ROOM;
  }
}
