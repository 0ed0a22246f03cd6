package dev.pekoe.editor;

import dev.pekoe.graphics.Graphics;
import dev.pekoe.input.Action;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** A control or a line of text, on an editor's {@link Toolbars} or on a {@link Workbench.Card}. */
public sealed interface Tool {
  /** The width of the area that a button's picture is drawn in. */
  int PICTURE_WIDTH = 160;

  /** The height of the area that a button's picture is drawn in. */
  int PICTURE_HEIGHT = 96;

  /** The text that the player sees. */
  String label();

  /** How a button looks. */
  enum State {
    /** An ordinary button. */
    PLAIN,
    /** The primary button, which is emphasised. */
    MAIN,
    /** The selected button of its group. */
    CHOSEN,
    /** A button that cannot be pressed. */
    DISABLED
  }

  /**
   * A button.
   *
   * @param label its text
   * @param press called when it is pressed
   * @param state how it looks
   * @param icon SVG path data, which is stroked in a box of 24 by 24, or an empty string
   * @param picture draws its picture once, when the button first appears, or null
   * @param shortcut the action whose key it shows, or null
   */
  record Button(
      String label,
      Runnable press,
      State state,
      String icon,
      @Nullable Consumer<Graphics> picture,
      @Nullable Action shortcut)
      implements Tool {
    /** Creates a plain button with only a label. */
    public Button(String label, Runnable press) {
      this(label, press, State.PLAIN, "", null, null);
    }

    /** Returns a copy with an icon, given as SVG path data. */
    public Button withIcon(String path) {
      return new Button(label, press, state, path, picture, shortcut);
    }

    /** Returns a copy with a picture. */
    public Button withPicture(Consumer<Graphics> drawing) {
      return new Button(label, press, state, icon, drawing, shortcut);
    }

    /** Returns a copy with a keyboard shortcut. See {@link Workbench#pressShortcuts}. */
    public Button withShortcut(Action action) {
      return new Button(label, press, state, icon, picture, action);
    }

    /** Returns a copy that is shown as the primary button. */
    public Button main() {
      return in(State.MAIN);
    }

    /** Returns a copy that is shown as selected if {@code on} is true. */
    public Button chosen(boolean on) {
      return on ? in(State.CHOSEN) : this;
    }

    /** Returns a copy that is disabled if {@code on} is false. */
    public Button enabled(boolean on) {
      return on ? this : in(State.DISABLED);
    }

    private Button in(State next) {
      return new Button(label, press, next, icon, picture, shortcut);
    }
  }

  /**
   * A slider for a whole number.
   *
   * @param label its name
   * @param value the current value
   * @param min the lowest value
   * @param max the highest value
   * @param step how much one press changes the value
   * @param set called with each new value
   */
  record Slider(String label, int value, int min, int max, int step, IntConsumer set)
      implements Tool {}

  /**
   * A single-line text field. Use it on a card, not on a toolbar.
   *
   * @param label its name
   * @param text its initial text
   * @param mostCharacters its maximum length, in UTF-16 units
   * @param set called with the text after each change
   */
  record Field(String label, String text, int mostCharacters, Consumer<String> set)
      implements Tool {}

  /**
   * A meter that shows how much of a limit has been used.
   *
   * @param label what is being counted
   * @param used the current count
   * @param most the limit
   */
  record Meter(String label, int used, int most) implements Tool {}

  /**
   * A hint or a warning, which screen readers announce when it changes.
   *
   * @param label its text
   * @param warning whether it stands out
   */
  record Note(String label, boolean warning) implements Tool {}

  /**
   * A heading that starts a group on a card.
   *
   * @param label its text
   */
  record Heading(String label) implements Tool {}
}
