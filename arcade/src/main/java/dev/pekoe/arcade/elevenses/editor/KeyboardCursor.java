package dev.pekoe.arcade.elevenses.editor;

import dev.pekoe.arcade.elevenses.model.Track;
import dev.pekoe.input.Action;
import dev.pekoe.input.InputState;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lets the keys do all that a pointer does. The arrows move the selection, or else a cursor. */
final class KeyboardCursor {
  /** On the screen, for each tick. It speeds up while an arrow is held. */
  private static final double SLOWEST = 2;

  private static final double FASTEST = 11;
  private static final double GAIN = 0.3;
  private static final double EXACT_SPEED = 0.5;

  /** The cursor pushes the picture along from this near its edges. */
  private static final double MARGIN = 60;

  private final Editing editing;
  private double speed = SLOWEST;
  private boolean carrying;
  private boolean pressing;

  /** Where the keys last left the pointer. */
  private @Nullable Position left;

  KeyboardCursor(Editing editing) {
    this.editing = editing;
  }

  /** Whether the keys have moved the pointer since the mouse did. */
  boolean isShown() {
    return editing.pointer().equals(left);
  }

  void run(InputState input) {
    if (input.pressed(EditorKeys.NEXT) || input.pressed(EditorKeys.PREVIOUS)) {
      selectBeside(input.pressed(EditorKeys.NEXT) ? 1 : -1);
    }
    if (input.pressed(EditorKeys.PRESS)) {
      press();
    }
    double across = way(input, EditorKeys.LEFT, EditorKeys.RIGHT);
    double down = way(input, EditorKeys.UP, EditorKeys.DOWN);
    boolean moving = across != 0 || down != 0;
    if (moving) {
      step(across, down, input.held(EditorKeys.EXACT));
    }
    speed = moving ? Math.min(FASTEST, speed + GAIN) : SLOWEST;
    if ((carrying && !moving) || (pressing && !input.held(EditorKeys.PRESS))) {
      carrying = false;
      pressing = false;
      editing.release();
    }
  }

  /** A press that is over within one tick still counts. */
  private static double way(InputState input, Action less, Action more) {
    double held = input.axis(less, more);
    return held != 0 ? held : (input.pressed(more) ? 1 : 0) - (input.pressed(less) ? 1 : 0);
  }

  private void press() {
    if (editing.selection() != null) {
      editing.release();
      editing.select(null);
    } else {
      Position at = position();
      editing.press(at.x(), at.y(), false);
      pressing = true;
    }
    left = editing.pointer();
  }

  private void step(double across, double down, boolean exact) {
    if (editing.selection() != null && !editing.isPressed()) {
      editing.grabSelection(exact);
      carrying = true;
    }
    Position from = editing.isPressed() ? editing.pointer() : position();
    double x = from.x() + across * (exact ? EXACT_SPEED : speed);
    double y = from.y() + down * (exact ? EXACT_SPEED : speed);
    Position to = within(x, y);
    editing.pan(to.x() - x, to.y() - y);
    editing.move(to.x(), to.y());
    left = editing.pointer();
  }

  /** Where the pointer is, or the middle if it has never been on the picture. */
  private Position position() {
    EditorCamera camera = editing.camera;
    Position at = editing.pointer();
    return at.x() < 0
        ? new Position(camera.width() / 2, camera.height() / 2)
        : within(at.x(), at.y());
  }

  private Position within(double x, double y) {
    EditorCamera camera = editing.camera;
    return new Position(
        Maths.clamp(x, MARGIN, Math.max(MARGIN, camera.width() - MARGIN)),
        Maths.clamp(y, MARGIN, Math.max(MARGIN, camera.height() - 2 * MARGIN)));
  }

  /** With nothing selected, it starts from the cursor. */
  private void selectBeside(int way) {
    editing.cancel();
    Track track = editing.document.track();
    List<Selection> all = Selection.allOf(track);
    Selection selected = editing.selection();
    int index = selected == null ? -1 : all.indexOf(selected) + way;
    if (selected == null) {
      double x = editing.camera.toWorld(position()).x();
      index = way > 0 ? 0 : -1;
      for (Selection each : all) {
        index += each.placeIn(track).x() < x ? 1 : 0;
      }
    }
    Selection next = all.get(Maths.floorMod(index, all.size()));
    Position at = next.placeIn(track);
    editing.select(next);
    editing.camera.reveal(at.x(), at.y());
    Position shown = editing.camera.toScreen(at.x(), at.y());
    editing.move(shown.x(), shown.y());
    left = editing.pointer();
  }
}
