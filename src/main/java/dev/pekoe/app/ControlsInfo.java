package dev.pekoe.app;

import dev.pekoe.app.internal.listing.Hint;
import dev.pekoe.app.internal.listing.Listing;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Action;
import dev.pekoe.input.Command;
import dev.pekoe.input.TouchButtons;
import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.motion.Position;
import dev.pekoe.ui.ClickHandler;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The part of {@link GameInfo} that says how it is played: actions, layouts and commands. */
abstract sealed class ControlsInfo extends RecordsInfo permits GameInfo {
  private final List<Action> actions = new ArrayList<>();

  ControlsInfo(String id) {
    super(id);
  }

  /**
   * Tells the page that the game draws its own key prompts. The page's line of keys then takes no
   * space from the picture, and only appears if there is a border to put it in.
   */
  public GameInfo showsOwnKeys() {
    listing.showsOwnKeys = true;
    return self();
  }

  /**
   * Hides the game's controls from the page's line of keys in some runs, such as a mode where they
   * do something else. The test is not called on every tick, so base it on the run's options.
   */
  public GameInfo hideKeysWhen(Predicate<World> hidden) {
    listing.hidesKeys = hidden;
    return self();
  }

  /**
   * Tells the rules about the player's game speed setting, for example to mark a record that was
   * set slowly. They receive a command with this name, whose value is the percentage, on the first
   * tick that the player plays and after each change.
   */
  public GameInfo speedCommand(String name) {
    listing.speedCommand = name;
    return self();
  }

  /**
   * Makes Restart in the pause menu send a command and resume, so that the rules can restart only
   * the current level. If the function returns null, the whole run restarts.
   */
  public GameInfo restartCommand(Function<World, @Nullable Command> command) {
    listing.restartCommand = command;
    return self();
  }

  /**
   * Adds a button to the pause card that sends a command and plays on, such as "Skip this level".
   * The button is left out where the function gives null, and in replays and online matches.
   */
  public GameInfo pauseCommand(String label, Function<World, @Nullable Command> command) {
    listing.pauseCommands.add(new Listing.PauseCommand(label, command));
    return self();
  }

  /**
   * Replaces the touch controls with buttons for each thumb. On a phone that is held sideways they
   * lie over the picture's lower corners, so the picture fills the screen. The function is asked on
   * every frame. Touches on the picture itself then do nothing. For two players who share a screen,
   * see {@link #seatsTouchButtons}.
   */
  public GameInfo touchButtons(Function<World, TouchButtons> buttons) {
    listing.touchButtons = buttons;
    return self();
  }

  /**
   * Replaces the touch controls for two players who share a screen. The left buttons are for one
   * player, and the right ones for the other, so give those {@link Action#otherHalf} actions. They
   * lie beside or below the picture.
   */
  public GameInfo seatsTouchButtons(TouchButtons buttons) {
    listing.seatsTouchButtons = buttons;
    return self();
  }

  /**
   * Changes the words on the usual touch controls, for a button that does something else just now.
   * On every frame, the function receives each control's usual label, and returns the one to show.
   */
  public GameInfo touchLabels(BiFunction<World, String, String> label) {
    listing.touchLabels = label;
    return self();
  }

  /**
   * Makes a click or a tap on the picture send a command, for buttons that the game draws itself.
   * The function receives the position in screen units, and returns null if there is no button
   * there. Replays then contain only the commands, instead of every movement of the pointer.
   */
  public GameInfo clickCommand(BiFunction<World, Position, @Nullable Command> command) {
    return clickCommand((world, at, screen) -> command.apply(world, at));
  }

  /** The same, for buttons whose places depend on the size of a {@link GameInfo#flexibleScreen}. */
  public GameInfo clickCommand(ClickHandler command) {
    listing.clickCommand = command;
    return self();
  }

  /**
   * Makes Enter and a gamepad's A send a command, for the main button of a screen that the game
   * draws itself. The function returns null while there is none. If the player has lately played
   * with that input as one of the game's actions, it sends nothing.
   */
  public GameInfo confirmCommand(Function<World, @Nullable Command> command) {
    listing.confirmCommand = command;
    return self();
  }

  /**
   * Lets a click on the picture choose a {@link #layout}, for a button that the game draws itself.
   * The function receives the position in screen units, and returns the layout's name or null. The
   * rules are not told about the choice.
   */
  public GameInfo clickLayout(BiFunction<World, Position, @Nullable String> layout) {
    listing.clickLayout = layout;
    return self();
  }

  /** Adds actions, and shows their keys under the game with a label. */
  public GameInfo control(String label, Action... shown) {
    listing.add(new Hint(label, List.of(shown)));
    for (Action action : shown) {
      // Layouts may have actions in common.
      if (!listing.hasSeveralLayouts() || !actions.contains(action)) {
        unlisted(action);
      }
    }
    return self();
  }

  /**
   * Adds a {@link #control} whose keys are shown under the game only in a run with one seat. Use it
   * for something that your rules ignore when several people play, on one screen or online.
   */
  public GameInfo soloControl(String label, Action... shown) {
    listing.soloActions.addAll(List.of(shown));
    return control(label, shown);
  }

  /**
   * Starts a layout, which is one of several control schemes that the player can choose between.
   * Controls that you add after this call belong to it, and those that you add before the first
   * layout belong to all layouts. Gamepads and touch can always use every action, and show the
   * hints of the last layout.
   */
  public GameInfo layout(String name) {
    listing.startLayout(name, null, false);
    return self();
  }

  /**
   * Starts a {@link #layout} in which the mouse aims. The page holds the given action down while
   * the player uses this layout, which tells the rules to read the pointer. That action needs no
   * keys.
   */
  public GameInfo mouseLayout(String name, Action pointing) {
    listing.startLayout(name, pointing, false);
    return unlisted(pointing);
  }

  /**
   * Starts the {@link #layout} that applies when two or more people play. It is never offered to a
   * single player, and does not include the controls that the other layouts share. Declare it after
   * them.
   */
  public GameInfo seatsLayout(String name) {
    listing.startLayout(name, null, true);
    return self();
  }

  /** Adds actions that are not listed under the game, such as those that a widget shows. */
  public GameInfo unlisted(Action... added) {
    for (Action action : added) {
      for (Action other : actions) {
        if (other.name().equals(action.name())) {
          throw new IllegalArgumentException(
              id + " has two actions named \"" + action.name() + "\"");
        }
      }
      if (actions.size() == InputFrame.MAX_ACTIONS) {
        throw new IllegalArgumentException(
            id + " may have at most " + InputFrame.MAX_ACTIONS + " actions");
      }
      actions.add(action);
    }
    return self();
  }

  /** All of the game's actions. */
  public List<Action> actions() {
    return List.copyOf(actions);
  }
}
