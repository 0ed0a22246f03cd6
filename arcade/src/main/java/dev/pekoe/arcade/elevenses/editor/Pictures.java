package dev.pekoe.arcade.elevenses.editor;

import dev.pekoe.arcade.elevenses.model.Chassis;
import dev.pekoe.arcade.elevenses.model.Contraption;
import dev.pekoe.arcade.elevenses.model.ContraptionKind;
import dev.pekoe.arcade.elevenses.model.Course;
import dev.pekoe.arcade.elevenses.model.Ground;
import dev.pekoe.arcade.elevenses.model.GroundPoint;
import dev.pekoe.arcade.elevenses.model.Load;
import dev.pekoe.arcade.elevenses.model.Place;
import dev.pekoe.arcade.elevenses.model.Pose;
import dev.pekoe.arcade.elevenses.model.Surface;
import dev.pekoe.arcade.elevenses.model.Track;
import dev.pekoe.arcade.elevenses.view.Palette;
import dev.pekoe.arcade.elevenses.view.TrackView;
import dev.pekoe.editor.Tool;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Path2D;
import dev.pekoe.graphics.View;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.List;

/** The small pictures on the editor's cards. */
final class Pictures {
  private static final double WIDTH = Tool.PICTURE_WIDTH;
  private static final double HEIGHT = Tool.PICTURE_HEIGHT;
  private static final View WHOLE = new View(0, 0, 0, WIDTH, HEIGHT);

  /** Far enough from the start and the table that neither shows. */
  private static final int STAGE_X = 3000;

  /** Both the white of a draught and the ink of an outline show against it. */
  private static final int PLAIN = 0x9cc4e4;

  private Pictures() {}

  static void contraption(Graphics graphics, Place place, ContraptionKind kind) {
    Track flat =
        NewTrack.titled("")
            .withPlace(place)
            .withGround(
                List.of(
                    new GroundPoint(0, 0, false, Surface.FLOOR),
                    new GroundPoint(2 * STAGE_X, 0, false, Surface.FLOOR)));
    Contraption it = kind.at(STAGE_X, 0);
    Extent box = Extent.of(it.parts());
    double zoom = Math.min(WIDTH / (box.width() + 100), HEIGHT / (box.height() + 90));
    Track track = ContraptionEdits.add(GroundEdits.courseOf(flat), 0, it);
    Course course = GroundEdits.courseOf(track);
    Camera camera = new Camera(box.x(), box.y(), zoom);
    graphics.fill(PLAIN);
    graphics.view(
        WHOLE.withoutBackground(),
        camera,
        () -> TrackView.drawBare(graphics, course, camera, WIDTH, HEIGHT));
  }

  static void place(Graphics graphics, Place place) {
    scene(graphics, NewTrack.titled("").withPlace(place), new Camera(150, -170, 0.16));
  }

  static void load(Graphics graphics, Load load) {
    List<Pose> parts = new ArrayList<>(Chassis.parts(0, 0));
    parts.addAll(load.pieces(0, -Chassis.TRAY));
    Extent box = Extent.of(parts);
    graphics.fill(skyOf(Place.GARDEN));
    graphics.view(
        WHOLE.withoutBackground(),
        new Camera(0, box.y(), HEIGHT / (box.height() + 20)),
        () -> parts.forEach(part -> TrackView.drawPart(graphics, Place.GARDEN, part)));
  }

  static void track(Graphics graphics, Track track) {
    graphics.translate(WIDTH / 2, HEIGHT / 2);
    profile(graphics, GroundEdits.courseOf(track), WIDTH, HEIGHT);
  }

  /**
   * A whole track from the side, about the origin. Its hills are made higher, so that they show.
   */
  static void profile(Graphics graphics, Course course, double width, double height) {
    Place place = course.track().place();
    Extent box = Extent.of(course);
    double across = width / box.width();
    double down = Math.min(6 * across, 0.5 * height / (box.height() + 1));
    double middle = 0.12 * height;
    graphics.box(0, 0, width, height, skyOf(place));
    Path2D land = new Path2D();
    for (Ground.Stretch stretch : course.ground().stretches()) {
      if (stretch.surface() != Surface.GAP) {
        land.moveTo((stretch.first().x() - box.x()) * across, height);
        for (Position corner : stretch.corners()) {
          land.lineTo((corner.x() - box.x()) * across, middle + (corner.y() - box.y()) * down);
        }
        land.lineTo((stretch.last().x() - box.x()) * across, height).close();
      }
    }
    graphics.fill(land, landOf(place));
    for (Contraption it : course.track().contraptions()) {
      double x = (Extent.of(it.parts()).x() - box.x()) * across;
      graphics.circle(x, middle + (it.y() - box.y()) * down - 3, 3, Palette.RED);
    }
  }

  private static void scene(Graphics graphics, Track track, Camera camera) {
    Course course = GroundEdits.courseOf(track);
    graphics.view(
        WHOLE, camera, () -> TrackView.drawAtRest(graphics, course, camera, WIDTH, HEIGHT));
  }

  private static int skyOf(Place place) {
    return switch (place) {
      case GARDEN -> 0xcfeaf5;
      case MANOR -> 0x3b3160;
      case WILLOW -> 0xf4f6fb;
    };
  }

  private static int landOf(Place place) {
    return switch (place) {
      case GARDEN -> 0x5fa85a;
      case MANOR -> 0xc08a55;
      case WILLOW -> Palette.COBALT;
    };
  }
}
