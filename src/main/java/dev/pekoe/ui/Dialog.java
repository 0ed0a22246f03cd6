package dev.pekoe.ui;

import dev.pekoe.graphics.Picture;
import dev.pekoe.input.Action;
import dev.pekoe.input.Command;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A question shown over a game, which keeps running. The answer comes as a {@code Command} that is
 * named after the title, and whose value is the number of the choice, from 0.
 *
 * @param title the question
 * @param facts what to show above the choices
 * @param choices the answers
 * @param body text to show under the title, or nothing
 * @param columns how many choices go in a row of a grid, or 0 for large cards side by side
 * @param first the number of the choice that has the focus when it opens
 */
public record Dialog(
    String title,
    List<Widget.Readout> facts,
    List<Choice> choices,
    String body,
    int columns,
    int first) {
  private static final int MOST_COLUMNS = 16;

  /**
   * One answer.
   *
   * @param label its name
   * @param detail a line about it, or nothing
   * @param icon the key of an image, or nothing
   * @param locked whether it is shown but cannot be chosen
   * @param value what its answer holds in place of its number, or null
   * @param shortcut an action whose keys and buttons choose it, or null
   * @param picture what is drawn on it on every frame, in place of the icon, or null
   */
  public record Choice(
      String label,
      String detail,
      String icon,
      boolean locked,
      @Nullable Integer value,
      @Nullable Action shortcut,
      @Nullable Picture picture) {
    /** One with no moving picture. */
    public Choice(
        String label,
        String detail,
        String icon,
        boolean locked,
        @Nullable Integer value,
        @Nullable Action shortcut) {
      this(label, detail, icon, locked, value, shortcut, null);
    }

    /** One that sends its number, and has no shortcut. */
    public Choice(String label, String detail, String icon, boolean locked) {
      this(label, detail, icon, locked, null, null);
    }

    /** One that can be chosen. */
    public Choice(String label, String detail, String icon) {
      this(label, detail, icon, false);
    }

    /** This choice, locked or not. */
    public Choice locked(boolean on) {
      return new Choice(label, detail, icon, on, value, shortcut, picture);
    }

    /** This choice with a value of its own, which its answer holds wherever the choice stands. */
    public Choice withValue(int own) {
      return new Choice(label, detail, icon, locked, own, shortcut, picture);
    }

    /** This choice with an action that chooses it, as the key that opened a menu shuts it. */
    public Choice withShortcut(Action action) {
      return new Choice(label, detail, icon, locked, value, action, picture);
    }

    /**
     * This choice with a picture in place of its icon. Its drawing runs on every frame, over the
     * game's background colour, so it can move with {@code graphics.seconds()}.
     */
    public Choice withPicture(Picture moving) {
      return new Choice(label, detail, icon, locked, value, shortcut, moving);
    }
  }

  /** Throws if the grid is too wide to read. */
  public Dialog {
    if (columns < 0 || columns > MOST_COLUMNS) {
      throw new IllegalArgumentException(
          "A dialog may have from 0 to " + MOST_COLUMNS + " columns, not " + columns);
    }
  }

  /** One whose choices are large cards side by side. */
  public Dialog(String title, List<Widget.Readout> facts, List<Choice> choices) {
    this(title, facts, choices, "", 0, 0);
  }

  /** This dialog with text under its title. */
  public Dialog withBody(String text) {
    return new Dialog(title, facts, choices, text, columns, first);
  }

  /** This dialog with small choices in a grid, as for picking a level. */
  public Dialog inColumns(int count) {
    return new Dialog(title, facts, choices, body, count, first);
  }

  /** This dialog with the focus on a choice, from 0. */
  public Dialog startingAt(int choice) {
    return new Dialog(title, facts, choices, body, columns, choice);
  }

  /** The command that a choice, from 0, sends. */
  public Command answer(int choice) {
    Integer own = choices.get(choice).value();
    return new Command(title, own != null ? own : choice);
  }

  /** Whether there is a choice with a number, from 0, that is not locked. */
  public boolean allows(int choice) {
    return choice >= 0 && choice < choices.size() && !choices.get(choice).locked();
  }
}
