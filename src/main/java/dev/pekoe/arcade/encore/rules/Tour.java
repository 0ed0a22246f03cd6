package dev.pekoe.arcade.encore.rules;

import dev.pekoe.app.GameOver;
import dev.pekoe.arcade.encore.model.Assist;
import dev.pekoe.arcade.encore.model.Cue;
import dev.pekoe.arcade.encore.model.Ending;
import dev.pekoe.arcade.encore.model.Intermission;
import dev.pekoe.arcade.encore.model.Keys;
import dev.pekoe.arcade.encore.model.Options;
import dev.pekoe.arcade.encore.model.Pace;
import dev.pekoe.arcade.encore.model.Phase;
import dev.pekoe.arcade.encore.model.Place;
import dev.pekoe.arcade.encore.model.Records;
import dev.pekoe.arcade.encore.model.Rooms;
import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.arcade.encore.model.Takes;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Action;
import dev.pekoe.input.Command;
import dev.pekoe.input.InputState;
import dev.pekoe.math.Maths;
import java.util.List;

/** What lies between the rooms: the map, the menu and the ending. */
final class Tour {
  private Tour() {}

  /** Sets the first state, and says where to begin. */
  static Place start(World world) {
    int chosen = Options.ROOM.in(world);
    Records records = Records.of(world);
    int furthest = Math.max(1, Math.min(Rooms.COUNT, records.reached()));
    point(world, chosen > 0 ? chosen : furthest);
    world.setState(Takes.NONE);
    if (Options.ASSIST.in(world) == 1) {
      world.setState(new Assist());
    }
    return chosen > 0 || furthest == 1 ? Place.ROOM : Place.MAP;
  }

  static void browse(World world) {
    InputState input = InputState.of(world);
    Stage stage = Stage.of(world);
    int step =
        step(input, Keys.LEFT, Keys.RIGHT) + Rooms.IN_A_CHAPTER * step(input, Keys.DOWN, Keys.UP);
    int next = stage.number() + step;
    if (step != 0 && next >= 1 && next <= Rooms.COUNT) {
      point(world, next);
      Cue.Kind.CURSOR.emit(world);
    } else if (input.pressed(Keys.JUMP) && Records.of(world).isOpen(stage.room())) {
      Cue.Kind.CHOOSE.emit(world);
      Place.SCENES.go(world, Place.ROOM);
    } else if (input.pressed(Keys.JUMP)) {
      Cue.Kind.REFUSED.emit(world);
    }
  }

  /** Leaves a room for the next, which it opens. */
  static void goOn(World world) {
    int number = Stage.of(world).number();
    if (number == Rooms.COUNT) {
      world.setState(new Ending(0));
      Place.SCENES.go(world, Place.ENDING);
    } else {
      world.setState(Records.of(world).merge(new Records(number + 1, List.of())));
      world.setState(new Next(number + 1));
      Place.SCENES.go(world, Place.ROOM);
    }
  }

  /** The room to enter once the last has faded out. Until then the stage is still that one's. */
  record Next(int number) implements State {}

  static void end(World world) {
    int ticks = world.state(Ending.class).ticks() + 1;
    world.setState(new Ending(ticks));
    boolean dismissed = ticks >= Ending.SHORTEST && InputState.of(world).pressed(Keys.JUMP);
    if (dismissed || ticks >= Ending.LONGEST) {
      world.setState(
          new GameOver("Bravo!", "The curtain falls. The gems and the gold are waiting."));
    }
  }

  static void intermit(World world) {
    InputState input = InputState.of(world);
    if (!world.hasState(Intermission.class)) {
      if (input.pressed(Keys.MENU) && Place.of(world) != Place.ENDING) {
        world.setState(new Intermission());
      }
      return;
    }
    List<Intermission.Choice> choices = Intermission.choices(world);
    for (Command command : input.commands()) {
      int chosen = Maths.round(command.value());
      if (command.name().equals(Intermission.TITLE) && chosen >= 0 && chosen < choices.size()) {
        world.removeState(Intermission.class);
        choose(world, choices.get(chosen));
        return;
      }
    }
    if (input.pressed(Keys.MENU)) {
      world.removeState(Intermission.class);
    }
  }

  private static void choose(World world, Intermission.Choice choice) {
    switch (choice) {
      case RESUME -> {}
      case START_OVER -> Director.startOver(world);
      case SKIP -> skip(world);
      case ASSIST -> toggleAssist(world);
      case MAP -> Place.SCENES.go(world, Place.MAP);
      case GHOST -> world.setState(Pace.of(world).next());
    }
  }

  private static void skip(World world) {
    world.setState(Stage.of(world).in(Phase.READY));
    goOn(world);
  }

  /** The room starts over, or echoes made with the assist could serve a record without it. */
  private static void toggleAssist(World world) {
    if (Assist.isOn(world)) {
      world.removeState(Assist.class);
    } else {
      world.setState(new Assist());
    }
    if (Place.of(world) == Place.ROOM) {
      Director.startOver(world);
    }
  }

  static void point(World world, int number) {
    world.setState(new Stage(number, Phase.READY, 0, 0));
  }

  private static int step(InputState input, Action back, Action on) {
    return (input.pressed(on) ? 1 : 0) - (input.pressed(back) ? 1 : 0);
  }
}
