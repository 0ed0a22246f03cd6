package dev.pekoe.ui;

import dev.pekoe.graphics.Picture;
import dev.pekoe.input.Action;
import dev.pekoe.input.Command;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A question that is shown over the game, which keeps running. The answer arrives as a {@code
 * Command} whose name is the title, and whose value is the index of the choice, from 0.
 *
 * @param title the question
 * @param facts the values to show above the choices
 * @param choices the possible answers
 * @param body the text under the title, or an empty string
 * @param columns the number of columns in a grid of choices, or 0 for large cards side by side
 * @param first the index of the choice that has the focus when the dialog opens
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
   * One possible answer.
   *
   * @param label its name
   * @param detail a one-line description, or an empty string
   * @param icon the asset key of an image, or an empty string
   * @param locked whether it is shown but cannot be chosen
   * @param value the value that it sends instead of its index, or null
   * @param shortcut an action whose keys and buttons choose it, or null
   * @param picture a drawing that replaces the icon and is redrawn on every frame, or null
   */
  public record Choice(
      String label,
      String detail,
      String icon,
      boolean locked,
      @Nullable Integer value,
      @Nullable Action shortcut,
      @Nullable Picture picture) {
    /** Creates a choice without a picture. */
    public Choice(
        String label,
        String detail,
        String icon,
        boolean locked,
        @Nullable Integer value,
        @Nullable Action shortcut) {
      this(label, detail, icon, locked, value, shortcut, null);
    }

    /** Creates a choice that sends its index, and has no shortcut. */
    public Choice(String label, String detail, String icon, boolean locked) {
      this(label, detail, icon, locked, null, null);
    }

    /** Creates a choice that is not locked. */
    public Choice(String label, String detail, String icon) {
      this(label, detail, icon, false);
    }

    /** Returns a copy that is locked or unlocked. */
    public Choice locked(boolean on) {
      return new Choice(label, detail, icon, on, value, shortcut, picture);
    }

    /** Returns a copy that sends this value instead of its index. */
    public Choice withValue(int own) {
      return new Choice(label, detail, icon, locked, own, shortcut, picture);
    }

    /**
     * Returns a copy that an action can choose. For example, the key that opened a menu can also
     * close it.
     */
    public Choice withShortcut(Action action) {
      return new Choice(label, detail, icon, locked, value, action, picture);
    }

    /**
     * Returns a copy that shows a picture instead of its icon. The picture is drawn on every frame,
     * over the game's background colour, so it can animate with {@code graphics.seconds()}.
     */
    public Choice withPicture(Picture moving) {
      return new Choice(label, detail, icon, locked, value, shortcut, moving);
    }
  }

  /** Throws unless {@code columns} is from 0 to 16. */
  public Dialog {
    if (columns < 0 || columns > MOST_COLUMNS) {
      throw new IllegalArgumentException(
          "A dialog may have from 0 to " + MOST_COLUMNS + " columns, not " + columns);
    }
  }

  /** Creates a dialog whose choices are large cards side by side. */
  public Dialog(String title, List<Widget.Readout> facts, List<Choice> choices) {
    this(title, facts, choices, "", 0, 0);
  }

  /** Returns a copy with text under the title. */
  public Dialog withBody(String text) {
    return new Dialog(title, facts, choices, text, columns, first);
  }

  /**
   * Returns a copy that shows its choices in a grid with this many columns, as for picking a level.
   */
  public Dialog inColumns(int count) {
    return new Dialog(title, facts, choices, body, count, first);
  }

  /** Returns a copy that opens with the focus on the choice at this index. */
  public Dialog startingAt(int choice) {
    return new Dialog(title, facts, choices, body, columns, choice);
  }

  /** Returns the command that the choice at this index sends. */
  public Command answer(int choice) {
    Integer own = choices.get(choice).value();
    return new Command(title, own != null ? own : choice);
  }

  /** Whether there is a choice at this index, and it is not locked. */
  public boolean allows(int choice) {
    return choice >= 0 && choice < choices.size() && !choices.get(choice).locked();
  }
}
