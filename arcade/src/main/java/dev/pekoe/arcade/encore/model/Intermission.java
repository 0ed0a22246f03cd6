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

  /**
   * What the choice of the assist answers. Its place in the menu is taken: in the replays of
   * version 0.2.0, that switches the assist for one run and drops every echo.
   */
  public static final int SWITCH_ASSIST = 100;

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
    if (Place.of(world) != Place.ROOM) {
      return List.of(Choice.RESUME, Choice.ASSIST);
    }
    List<Choice> choices = new ArrayList<>(List.of(Choice.values()));
    if (world.hasState(Result.class)) {
      choices.remove(Choice.SKIP);
    }
    return choices;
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

  private static Dialog.Choice assistButton(World world) {
    int echoes = Place.of(world) == Place.ROOM ? Takes.of(world).echoes().size() : 0;
    if (!Assist.isOn(world)) {
      String detail = "Slower, no deaths, and records kept apart";
      return new Dialog.Choice(
          "Turn the assist on", detail + (echoes > 0 ? ". Your echoes stay" : ""), "");
    }
    int lost = echoes - UnaidedEchoes.in(world);
    String detail = "Full speed, and the usual records";
    if (lost > 0) {
      detail += ". You lose the " + (lost == 1 ? "echo" : lost + " echoes") + " made with it";
    }
    return new Dialog.Choice("Turn the assist off", detail, "");
  }

  private static Dialog.Choice buttonFor(Choice choice, World world) {
    return switch (choice) {
      case RESUME -> new Dialog.Choice("Play on", "", "").withShortcut(Keys.MENU);
      case START_OVER -> new Dialog.Choice("Start over", "Without your echoes", "");
      case SKIP -> new Dialog.Choice("Skip this room", "You can come back to it", "");
      case ASSIST -> assistButton(world).withValue(SWITCH_ASSIST);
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
