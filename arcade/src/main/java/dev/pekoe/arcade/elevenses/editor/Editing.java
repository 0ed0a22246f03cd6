package dev.pekoe.arcade.elevenses.editor;

import dev.pekoe.arcade.elevenses.model.Contraption;
import dev.pekoe.arcade.elevenses.model.ContraptionKind;
import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.Surface;
import dev.pekoe.arcade.elevenses.model.Track;
import dev.pekoe.editor.Gestures;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The mode and the selection, and what a press on the picture does with them. */
final class Editing implements Gestures {
  /** How far a press may miss a point, and may wander and still be a tap, on the screen. */
  private static final double MOUSE_REACH = 13;

  private static final double FINGER_REACH = 26;

  /** A drag scrolls the picture from this near its edge. */
  private static final double EDGE = 36;

  private static final double SCROLL_SPEED = 9;

  final Document document;
  final EditorCamera camera;
  final Drags drags;

  /** The choices of the modes. */
  boolean straight;

  Surface surface = Surface.GAP;

  private Mode mode = Mode.DRAW;
  private Contraption model = ContraptionKind.BRIDGE.at(0, 0);
  private @Nullable Selection selection;
  private @Nullable Drag drag;
  private boolean dragged;
  private boolean byFinger;
  private double covered;

  /** On the screen. */
  private Position pointer = new Position(-1, -1);

  private Position pressedAt = pointer;

  Editing(Document document, EditorCamera camera) {
    this.document = document;
    this.camera = camera;
    drags = new Drags(document, camera);
  }

  Mode mode() {
    return mode;
  }

  @Nullable Selection selection() {
    return selection;
  }

  Position pointer() {
    return pointer;
  }

  boolean isPressed() {
    return drag != null;
  }

  /** What the next press puts down, in the mode that adds. */
  Contraption model() {
    return model;
  }

  void setMode(Mode next) {
    cancel();
    mode = next;
    selection = null;
  }

  /** Starts to add one like this, which shows at the middle until the pointer moves. */
  void startAdding(Contraption like) {
    setMode(Mode.ADD);
    model = like;
    move(camera.width() / 2, camera.height() / 2);
  }

  void select(@Nullable Selection next) {
    setMode(Mode.MOVE);
    selection = next;
  }

  /** Undoes or redoes. The selection stays only if it must still be the same thing. */
  void travel(Runnable step) {
    cancel();
    Track before = document.track();
    step.run();
    Track after = document.track();
    Selection selected = selection;
    if (selected != null
        && (selected.isPoint()
            ? before.ground().size() != after.ground().size()
            : before.contraptions().size() != after.contraptions().size())) {
      selection = null;
    }
  }

  boolean canDelete() {
    return selection != null && (!selection.isPoint() || document.track().ground().size() > 2);
  }

  void delete() {
    cancel();
    Selection doomed = selection;
    if (doomed != null && canDelete()) {
      selection = null;
      Course base = document.settled();
      document.apply(
          track ->
              doomed.isPoint()
                  ? ContraptionEdits.follow(base, GroundEdits.removePoint(track, doomed.index()))
                  : ContraptionEdits.remove(track, doomed.index()));
    }
  }

  @Override
  public void press(double x, double y, boolean finger) {
    cancel();
    pointer = new Position(x, y);
    pressedAt = pointer;
    byFinger = finger;
    dragged = false;
    Position at = camera.toWorld(pointer);
    if (Overview.holds(camera, pointer)) {
      drag = scrolling(() -> Overview.scrollTo(camera, document.course(), pointer), () -> {});
      drag.to(at);
      return;
    }
    drag =
        switch (mode) {
          case DRAW -> drags.draw(at, straight, () -> tapWhileDrawing(at));
          case SURFACE -> drags.paint(at, surface);
          case ADD -> to -> drags.place(model, to);
          case MOVE -> grab(at);
        };
    if (mode == Mode.ADD) {
      drag.to(at);
    }
  }

  /** Takes hold of the selection wherever it is, as the arrow keys do. */
  void grabSelection(boolean exact) {
    Selection selected = Objects.requireNonNull(selection);
    Position at = selected.placeIn(document.track());
    camera.reveal(at.x(), at.y());
    pointer = camera.toScreen(at.x(), at.y());
    drag = drags.move(selected, at, exact);
    dragged = true;
  }

  @Override
  public void move(double x, double y) {
    pointer = new Position(x, y);
    if (drag != null) {
      dragged |= Maths.length(x - pressedAt.x(), y - pressedAt.y()) > reach() / 3;
      if (dragged) {
        drag.to(camera.toWorld(pointer));
      }
    } else if (mode == Mode.ADD) {
      drags.place(model, camera.toWorld(pointer));
    }
  }

  @Override
  public void release() {
    Drag ended = drag;
    drag = null;
    if (ended == null) {
      return;
    } else if (!dragged) {
      ended.tap();
    }
    int count = document.settled().track().contraptions().size();
    document.commit();
    if (document.track().contraptions().size() > count) {
      select(new Selection(false, count));
    }
  }

  @Override
  public void cancel() {
    drag = null;
    int points = document.track().ground().size();
    document.revert();
    // The point may be one that the drag had added.
    if (selection != null && selection.isPoint() && points != document.track().ground().size()) {
      selection = null;
    }
  }

  @Override
  public void pan(double right, double down) {
    camera.pan(right, down);
    camera.keepNear(document.course());
  }

  @Override
  public void zoom(double x, double y, double times) {
    camera.zoomAbout(new Position(x, y), times);
    camera.keepNear(document.course());
  }

  /** Call it on each tick. A drag at an edge of the picture scrolls it. */
  void scrollAtEdge() {
    if (drag != null && dragged && drag.scrolls()) {
      double right = push(pointer.x(), camera.width());
      double down = push(pointer.y(), camera.height());
      if (right != 0 || down != 0) {
        pan(-right, -down);
        move(pointer.x(), pointer.y());
      }
    }
  }

  /** Call it on each tick. On a phone, options that have grown may hide what they adjust. */
  void uncoverSelection() {
    if (drag == null && covered != camera.covered()) {
      covered = camera.covered();
      if (selection != null) {
        camera.uncover(selection.placeIn(document.track()));
      }
    }
  }

  private static double push(double at, double size) {
    double past = at - Maths.clamp(at, EDGE, size - EDGE);
    return SCROLL_SPEED * Maths.clamp(past / EDGE, -1, 1);
  }

  private double reach() {
    return byFinger ? FINGER_REACH : MOUSE_REACH;
  }

  private void tapWhileDrawing(Position at) {
    Selection tapped = Selection.contraptionAt(document.track(), at, reach() / 2 / camera.zoom());
    if (tapped != null) {
      select(tapped);
    } else {
      drags.addPoint(at);
    }
  }

  /** Takes hold of a thing, or else of the ground, or else of the picture. */
  private Drag grab(Position at) {
    Course course = document.course();
    double reach = reach() / camera.zoom();
    Selection found = Selection.at(course, at, reach);
    if (found != null) {
      selection = found;
      return drags.move(found, at, false);
    }
    int x = GroundEdits.clampX(at.x());
    double ground = course.ground().heightAt(x);
    if (Maths.length(at.x() - x, at.y() - ground) < reach
        && course.ground().surfaceAt(x) != Surface.GAP
        && document.preview(() -> GroundEdits.addPoint(course, x, ground))) {
      int index = GroundEdits.indexNear(document.track().ground(), x);
      selection = new Selection(true, index);
      return drags.movePoint(document.track(), index, at, false);
    }
    Runnable follow =
        () -> {
          Position held = camera.toScreen(at.x(), at.y());
          pan(pointer.x() - held.x(), pointer.y() - held.y());
        };
    return scrolling(follow, () -> selection = null);
  }

  private static Drag scrolling(Runnable follow, Runnable tapped) {
    return new Drag() {
      @Override
      public void to(Position at) {
        follow.run();
      }

      @Override
      public void tap() {
        tapped.run();
      }

      @Override
      public boolean scrolls() {
        return false;
      }
    };
  }
}
