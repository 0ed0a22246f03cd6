package dev.pekoe.editor;

import dev.pekoe.graphics.Graphics;
import dev.pekoe.input.Action;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** A control or a line of text, on an editor's {@link Toolbars} or on one of its cards. */
public sealed interface Tool {
  /** The size of the screen that a button's picture is drawn on. */
  int PICTURE_WIDTH = 160;

  /** See {@link #PICTURE_WIDTH}. */
  int PICTURE_HEIGHT = 96;

  /** What the player reads. */
  String label();

  /** How a button shows. */
  enum State {
    /** It can be pressed. */
    PLAIN,
    /** It stands out as the way on. */
    MAIN,
    /** It is the one of its group that is on. */
    CHOSEN,
    /** It cannot be pressed. */
    DISABLED
  }

  /**
   * A button.
   *
   * @param label its name
   * @param press what it does
   * @param state how it shows
   * @param icon the data of an SVG path, stroked in a box of 24 by 24, or nothing
   * @param picture draws a picture for it once, as it first shows, or null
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
    /** One with only a label. */
    public Button(String label, Runnable press) {
      this(label, press, State.PLAIN, "", null, null);
    }

    /** This button with an icon. */
    public Button withIcon(String path) {
      return new Button(label, press, state, path, picture, shortcut);
    }

    /** This button with a picture. */
    public Button withPicture(Consumer<Graphics> drawing) {
      return new Button(label, press, state, icon, drawing, shortcut);
    }

    /** This button with a key. See {@link Workbench#pressShortcuts}. */
    public Button withShortcut(Action action) {
      return new Button(label, press, state, icon, picture, action);
    }

    /** This button as the way on. */
    public Button main() {
      return in(State.MAIN);
    }

    /** This button, marked if it is the one that is on. */
    public Button chosen(boolean on) {
      return on ? in(State.CHOSEN) : this;
    }

    /** This button, disabled unless it can be used. */
    public Button enabled(boolean on) {
      return on ? this : in(State.DISABLED);
    }

    private Button in(State next) {
      return new Button(label, press, next, icon, picture, shortcut);
    }
  }

  /**
   * A whole number in a range.
   *
   * @param label its name
   * @param value what it is now
   * @param min its least value
   * @param max its greatest
   * @param step the change for one press
   * @param set takes each new value
   */
  record Slider(String label, int value, int min, int max, int step, IntConsumer set)
      implements Tool {}

  /**
   * A line of text to type. Put it on a card.
   *
   * @param label its name
   * @param text what it starts with
   * @param mostCharacters its limit, in UTF-16 units
   * @param set takes the text after each change
   */
  record Field(String label, String text, int mostCharacters, Consumer<String> set)
      implements Tool {}

  /**
   * How much of a limit is used.
   *
   * @param label what is counted
   * @param used how many there are
   * @param most how many there may be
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
   * Starts a group on a card.
   *
   * @param label its text
   */
  record Heading(String label) implements Tool {}
}
