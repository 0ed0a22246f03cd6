package dev.pekoe.arcade.elevenses.rules;

import dev.pekoe.arcade.elevenses.model.Commands;
import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.GhostChoice;
import dev.pekoe.arcade.elevenses.model.Keys;
import dev.pekoe.arcade.elevenses.model.Phase;
import dev.pekoe.arcade.elevenses.model.Records;
import dev.pekoe.arcade.elevenses.model.Slowed;
import dev.pekoe.arcade.elevenses.model.Stage;
import dev.pekoe.arcade.elevenses.model.TeaBreak;
import dev.pekoe.arcade.elevenses.model.Tracks;
import dev.pekoe.arcade.elevenses.model.Troubles;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Command;
import dev.pekoe.input.InputState;
import dev.pekoe.ui.Dialog;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The game's two dialogs, and the keys and commands that leave a try. */
public final class Menus {
  /** The titles are also the names of the answers, which replays hold. */
  public static final String TRACKS = "Where to?";

  public static final String TEA_BREAK = "Tea break";

  /** Replays hold the ordinal. */
  private enum Choice {
    PLAY_ON,
    RETRY,
    SKIP,
    TRACKS,
    GHOST
  }

  private Menus() {}

  /** The dialog that is open, or null. The function gives the key of each track's picture. */
  public static @Nullable Dialog dialog(World world, Function<Integer, String> icons) {
    List<Dialog.Choice> buttons = new ArrayList<>();
    if (Stage.of(world).phase() == Phase.MENU) {
      for (int number = 1; number <= Tracks.COUNT; number++) {
        String title = number + ". " + Course.of(world, number).track().title();
        buttons.add(
            new Dialog.Choice(title, Reports.record(world, number), icons.apply(number))
                .locked(!Records.isOpen(world, number)));
      }
      return new Dialog(TRACKS, List.of(), buttons)
          .inColumns(Tracks.IN_A_PLACE)
          .startingAt(Stage.of(world).number() - 1);
    } else if (world.hasState(TeaBreak.class)) {
      for (Choice choice : choices(world)) {
        buttons.add(buttonFor(world, choice).withValue(choice.ordinal()));
      }
      return new Dialog(TEA_BREAK, List.of(), buttons).inColumns(3);
    }
    return null;
  }

  /** What skips the track that is on, or null if it cannot be skipped. */
  public static @Nullable Command skipCommand(World world) {
    boolean allowed = offers(world, Choice.SKIP) && Stage.of(world).phase() != Phase.RESULT;
    return allowed ? new Command(Commands.SKIP, 0) : null;
  }

  /** What goes to the menu of tracks, or null if this run has none to go to. */
  public static @Nullable Command tracksCommand(World world) {
    return offers(world, Choice.TRACKS) ? new Command(Commands.TRACKS, 0) : null;
  }

  /** What goes on from a result or the ending, or null if neither has been on show for a moment. */
  public static @Nullable Command nextCommand(World world) {
    Stage stage = Stage.of(world);
    boolean shown =
        stage.phase() == Phase.RESULT
            ? !world.hasState(TeaBreak.class)
            : stage.phase() == Phase.ENDING && stage.ticks() >= Stage.PAUSE;
    return shown ? new Command(Commands.NEXT, 0) : null;
  }

  private static boolean offers(World world, Choice choice) {
    return InputState.seats(world) == 1
        && Stage.of(world).phase().hasTrack()
        && choices(world).contains(choice);
  }

  private static List<Choice> choices(World world) {
    List<Choice> choices = new ArrayList<>(List.of(Choice.values()));
    int number = Stage.of(world).number();
    // The ending has to be earned.
    if (number == 0 || number == Tracks.COUNT) {
      choices.remove(Choice.SKIP);
    }
    if (number == 0) {
      choices.remove(Choice.TRACKS);
    }
    return choices;
  }

  private static Dialog.Choice buttonFor(World world, Choice choice) {
    return switch (choice) {
      case PLAY_ON -> new Dialog.Choice("Play on", "", "").withShortcut(Keys.MENU);
      case RETRY -> new Dialog.Choice("Try again", "With fresh china", "");
      case SKIP -> new Dialog.Choice("Skip this track", "You can come back to it", "");
      case TRACKS -> new Dialog.Choice("All tracks", "Times and medals", "");
      case GHOST ->
          switch (GhostChoice.next(world).kind()) {
            case BEST -> new Dialog.Choice("Race your best", "Or a friend, from their link", "");
            case GOLD -> new Dialog.Choice("Race the gold run", "As a ghost. It shows the way", "");
            case NONE -> new Dialog.Choice("Hide the ghost", "", "");
          };
    };
  }

  static void hearSpeed(World world) {
    Integer percent = valueSent(world, Commands.SPEED);
    if (percent != null) {
      world.setState(new Slowed(percent < 100, world.state(Slowed.class).inThisTry()));
    }
  }

  /** Returns true if that has used the tick up. */
  static boolean obey(World world) {
    Phase phase = Stage.of(world).phase();
    InputState input = InputState.of(world);
    boolean alone = InputState.seats(world) == 1;
    if (phase == Phase.MENU) {
      Integer chosen = valueSent(world, TRACKS);
      if (chosen == null
          || chosen < 0
          || chosen >= Tracks.COUNT
          || !Records.isOpen(world, chosen + 1)) {
        return false;
      }
      Director.enter(world, chosen + 1);
    } else if (phase == Phase.ENDING) {
      return false;
    } else if (wasSent(world, Commands.RETRY) || (alone && input.pressed(Keys.RETRY))) {
      choose(world, Choice.RETRY);
    } else if (phase == Phase.RESULT && wasSent(world, Commands.LEAVE)) {
      Director.leave(world);
    } else if (wasSent(world, Commands.SKIP) && skipCommand(world) != null) {
      choose(world, Choice.SKIP);
    } else if (wasSent(world, Commands.TRACKS) && tracksCommand(world) != null) {
      choose(world, Choice.TRACKS);
    } else if (world.hasState(TeaBreak.class)) {
      answer(world);
    } else if (alone && input.pressed(Keys.MENU)) {
      if (phase == Phase.RESULT && choices(world).contains(Choice.TRACKS)) {
        choose(world, Choice.TRACKS);
      } else {
        world.setState(new TeaBreak());
      }
    } else {
      return false;
    }
    return true;
  }

  private static void answer(World world) {
    Integer chosen = valueSent(world, TEA_BREAK);
    for (Choice choice : choices(world)) {
      if (chosen == null
          ? choice == Choice.PLAY_ON && InputState.of(world).pressed(Keys.MENU)
          : chosen == choice.ordinal()) {
        choose(world, choice);
      }
    }
  }

  private static void choose(World world, Choice choice) {
    world.removeState(TeaBreak.class);
    switch (choice) {
      case PLAY_ON -> {}
      case RETRY -> {
        Troubles.add(world);
        Director.retry(world);
      }
      case SKIP -> Director.goOn(world);
      case TRACKS -> Director.clear(world, Phase.MENU);
      case GHOST -> world.setState(GhostChoice.next(world));
    }
  }

  static boolean wasSent(World world, String name) {
    return valueSent(world, name) != null;
  }

  private static @Nullable Integer valueSent(World world, String name) {
    for (Command command : InputState.of(world).commands()) {
      if (command.name().equals(name)) {
        return command.value();
      }
    }
    return null;
  }
}
