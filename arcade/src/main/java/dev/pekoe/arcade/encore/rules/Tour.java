package dev.pekoe.arcade.encore.rules;

import dev.pekoe.app.GameOver;
import dev.pekoe.arcade.encore.model.Commands;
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
    Aids.start(world);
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
    } else if (input.pressed(Keys.JUMP)) {
      enter(world);
    }
  }

  /** Goes into the room under the map's cursor, if it is open. */
  private static void enter(World world) {
    if (Records.of(world).isOpen(Stage.of(world).room())) {
      Cue.Kind.CHOOSE.emit(world);
      Place.SCENES.go(world, Place.ROOM);
    } else {
      Cue.Kind.REFUSED.emit(world);
    }
  }

  /** Takes in the page's speed. It runs on every tick, even of a fade, since that is said once. */
  static void hearSpeed(World world) {
    for (Command command : InputState.of(world).commands()) {
      if (command.name().equals(Commands.SPEED)) {
        Aids.noteSpeed(world, command.value() < 100);
      }
    }
  }

  /** Obeys Restart in a room, and a click on the map. */
  static void obeyPage(World world) {
    for (Command command : InputState.of(world).commands()) {
      Place place = Place.of(world);
      int number = command.value();
      if (place == Place.ROOM && command.name().equals(Commands.RESTART)) {
        world.removeState(Intermission.class);
        Director.startOver(world);
      } else if (place == Place.MAP
          && command.name().equals(Commands.ROOM)
          && number >= 1
          && number <= Rooms.COUNT) {
        point(world, number);
        enter(world);
        return;
      }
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
      boolean answers = command.name().equals(Intermission.TITLE);
      if (answers && chosen == Intermission.SWITCH_ASSIST) {
        world.removeState(Intermission.class);
        Aids.switchAssist(world);
        return;
      } else if (answers && chosen >= 0 && chosen < choices.size()) {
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
      case ASSIST -> Aids.flipAssist(world, Takes.NONE);
      case MAP -> Place.SCENES.go(world, Place.MAP);
      case GHOST -> world.setState(Pace.of(world).next());
    }
  }

  private static void skip(World world) {
    if (Stage.of(world).number() == Rooms.COUNT) {
      // The ending has to be earned.
      Place.SCENES.go(world, Place.MAP);
    } else {
      goOn(world);
    }
  }

  static void point(World world, int number) {
    world.setState(new Stage(number, Phase.READY, 0, 0));
  }

  private static int step(InputState input, Action back, Action on) {
    return (input.pressed(on) ? 1 : 0) - (input.pressed(back) ? 1 : 0);
  }
}
