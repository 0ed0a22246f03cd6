package dev.pekoe.arcade.encore.model;

import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.ui.Dialog;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Set while the game's own menu is open. Everything waits. */
public record Intermission() implements State {
  public static final String TITLE = "Intermission";

  /** What the menu can offer. */
  public enum Choice {
    RESUME,
    START_OVER,
    SKIP,
    ASSIST,
    MAP,
    GHOST
  }

  /** What it offers now, in order. */
  public static List<Choice> choices(World world) {
    return Place.of(world) == Place.ROOM
        ? List.of(Choice.values())
        : List.of(Choice.RESUME, Choice.ASSIST);
  }

  /** The menu, or null while it is shut. */
  public static @Nullable Dialog dialog(World world) {
    if (!world.hasState(Intermission.class)) {
      return null;
    }
    List<Dialog.Choice> buttons = new ArrayList<>();
    for (Choice choice : choices(world)) {
      buttons.add(buttonFor(choice, world));
    }
    return new Dialog(TITLE, List.of(), buttons).inColumns(3);
  }

  private static Dialog.Choice buttonFor(Choice choice, World world) {
    return switch (choice) {
      case RESUME -> new Dialog.Choice("Play on", "", "");
      case START_OVER -> new Dialog.Choice("Start over", "Without your echoes", "");
      case SKIP -> new Dialog.Choice("Skip this room", "You can come back to it", "");
      case ASSIST ->
          Assist.isOn(world)
              ? new Dialog.Choice("Assist off", "Full speed, for unmarked records", "")
              : new Dialog.Choice("Assist on", "Slower, and no deaths. Records are marked", "");
      case MAP -> new Dialog.Choice("Map of rooms", "Times, medals and gems", "");
      case GHOST ->
          switch (Pace.of(world).next().rival()) {
            case BEST -> new Dialog.Choice("Race your best", "Or a friend, from their link", "");
            case GOLD -> new Dialog.Choice("Race the gold run", "As a ghost. It shows the way", "");
            case NONE -> new Dialog.Choice("Hide the ghost", "", "");
          };
    };
  }
}
