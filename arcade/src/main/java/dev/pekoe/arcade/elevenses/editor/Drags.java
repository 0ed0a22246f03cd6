package dev.pekoe.arcade.elevenses.editor;

import dev.pekoe.arcade.elevenses.model.Contraption;
import dev.pekoe.arcade.elevenses.model.ContraptionKind;
import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.Ground;
import dev.pekoe.arcade.elevenses.model.GroundPoint;
import dev.pekoe.arcade.elevenses.model.Surface;
import dev.pekoe.arcade.elevenses.model.Track;
import dev.pekoe.motion.Position;
import java.util.List;

/** The drags that change a track. Each starts from the track as it was at the press. */
final class Drags {
  /** These are on the screen. A thing goes to the ground from so near, and stays until so far. */
  private static final double SNAP = 12;

  private static final double LIFT_OFF = 44;
  private static final double LEVEL_SNAP = 5;
  private static final double STROKE_TOLERANCE = 3;

  /** What a tap covers with a surface, in the world. The trolley can jump a gap of this. */
  private static final double PATCH = 160;

  private final Document document;
  private final EditorCamera camera;

  Drags(Document document, EditorCamera camera) {
    this.document = document;
    this.camera = camera;
  }

  Drag draw(Position start, boolean straight, Runnable tapped) {
    Course base = document.settled();
    Stroke stroke = new Stroke(start, Math.max(4, STROKE_TOLERANCE / camera.zoom()));
    return new Drag() {
      @Override
      public void to(Position at) {
        stroke.extendTo(at);
        List<GroundPoint> points = stroke.points(Surface.FLOOR, straight);
        document.preview(() -> ContraptionEdits.followStroke(base, GroundEdits.lay(base, points)));
      }

      @Override
      public void tap() {
        tapped.run();
      }
    };
  }

  void addPoint(Position at) {
    Course base = document.settled();
    document.preview(
        () -> ContraptionEdits.follow(base, GroundEdits.addPoint(base, at.x(), at.y())));
  }

  Drag paint(Position start, Surface surface) {
    Course base = document.settled();
    return new Drag() {
      @Override
      public void to(Position at) {
        document.preview(() -> GroundEdits.paint(base, start.x(), at.x(), surface));
      }

      @Override
      public void tap() {
        for (Ground.Stretch stretch : base.ground().stretches()) {
          double from = stretch.first().x();
          double to = stretch.last().x();
          if (from <= start.x() && start.x() < to) {
            boolean whole = stretch.surface() != Surface.FLOOR;
            double left = whole ? from : start.x() - PATCH / 2;
            double right = whole ? to : start.x() + PATCH / 2;
            if (stretch.surface() != surface) {
              document.preview(() -> GroundEdits.paint(base, left, right, surface));
            }
          }
        }
      }
    };
  }

  /** Shows a new contraption with its middle at a place. Returns false if there is no room. */
  boolean place(Contraption model, Position at) {
    Course base = document.settled();
    double x = at.x() - (Extent.of(model.parts()).x() - model.x());
    Contraption it = ContraptionEdits.movedTo(model, x, at.y());
    boolean overGap = base.ground().surfaceAt(at.x()) == Surface.GAP;
    boolean floats =
        it.kind() == ContraptionKind.SHELF || (it.kind() == ContraptionKind.FAN && overGap);
    Contraption placed =
        floats && !snaps(it, base, LIFT_OFF) ? it : ContraptionEdits.stood(it, base);
    return document.preview(
        () -> ContraptionEdits.add(base, base.track().contraptions().size(), placed));
  }

  /** With {@code exact}, nothing snaps. */
  Drag move(Selection what, Position start, boolean exact) {
    Course base = document.settled();
    return what.isPoint()
        ? movePoint(base.track(), what.index(), start, exact)
        : moveContraption(what.index(), start, exact);
  }

  /** Moves a point of a track, which may be one that the press has only just added. */
  Drag movePoint(Track track, int index, Position start, boolean exact) {
    Course base = document.settled();
    GroundPoint point = track.ground().get(index);
    return at -> {
      double x = point.x() + at.x() - start.x();
      double y = point.y() + at.y() - start.y();
      double snap = exact ? 0 : LEVEL_SNAP / camera.zoom();
      document.preview(
          () -> ContraptionEdits.follow(base, GroundEdits.movePoint(track, index, x, y, snap)));
    };
  }

  private Drag moveContraption(int index, Position start, boolean exact) {
    Course base = document.settled();
    Contraption old = base.track().contraptions().get(index);
    boolean stood = ContraptionEdits.stands(old, base);
    return at ->
        document.preview(
            () -> {
              Course without = GroundEdits.courseOf(ContraptionEdits.remove(base.track(), index));
              double down = at.y() - start.y();
              Contraption it =
                  ContraptionEdits.movedTo(old, old.x() + at.x() - start.x(), old.y() + down);
              boolean stays = stood && Math.abs(down) * camera.zoom() < (exact ? 0.1 : LIFT_OFF);
              boolean stands = stays || (!exact && snaps(it, without, SNAP));
              return ContraptionEdits.add(
                  without, index, stands ? ContraptionEdits.stood(it, without) : it);
            });
  }

  /** Whether it is near the ground, or buried in it. */
  private boolean snaps(Contraption it, Course course, double within) {
    double above = (Footing.groundFor(it, course) - it.y()) * camera.zoom();
    boolean overGap = course.ground().surfaceAt(it.x()) == Surface.GAP;
    return above < within && (above > -within || !overGap);
  }
}
