package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.Looking;
import dev.pekoe.arcade.encore.model.Phase;
import dev.pekoe.arcade.encore.model.Place;
import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.arcade.encore.model.Takes;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Camera;
import dev.pekoe.maps.TileMap;
import dev.pekoe.math.Easing;
import dev.pekoe.math.Maths;
import org.jspecify.annotations.Nullable;

/** Shows the whole of a scrolling room until the first take, and while the player looks around. */
final class Survey {
  private static final double ZOOM_SECONDS = 0.3;
  private static final double TOUR_SECONDS = 4;

  /** A tour rests this long at each end. */
  private static final double TOUR_WAIT_SECONDS = 0.8;

  /** How many times larger a tour must show the room. */
  private static final double WORTH_A_TOUR = 1.5;

  /** What the line at the top and the timeline leave of the screen. */
  private static final int FREE_HEIGHT = Pen.HEIGHT - Hud.HEIGHT - Timeline.HEIGHT - 2;

  private int age = Integer.MAX_VALUE;
  private double seconds;
  private boolean begun;

  /** From 0 at the usual size to 1 for the whole room. */
  private double wide;

  /** The camera for this frame, or null for the one that follows the player. */
  static @Nullable Camera cameraFor(Pen pen) {
    return pen.hasPlayer() ? pen.graphics().memory(Survey.class, Survey::new).advance(pen) : null;
  }

  private @Nullable Camera advance(Pen pen) {
    World world = pen.world();
    Stage stage = Stage.of(world);
    boolean arrived = Place.SCENES.age(world) < age;
    age = Place.SCENES.age(world);
    begun =
        (begun && !arrived) || stage.phase() != Phase.READY || !Takes.of(world).echoes().isEmpty();
    Looking looking = world.hasState(Looking.class) ? world.state(Looking.class) : null;
    boolean whole = stage.room().scrolls() && (looking == null ? !begun : !looking.close());
    double step =
        arrived || pen.isCalm() ? 1 : Math.abs(pen.graphics().seconds() - seconds) / ZOOM_SECONDS;
    seconds = pen.graphics().seconds();
    wide = Maths.clamp(wide + (whole ? step : -step), 0, 1);
    if (looking == null && wide == 0) {
      return null;
    }
    Camera near =
        looking == null
            ? Framing.cameraOf(world)
            : new Camera(Maths.round(looking.middle().x()), Maths.round(looking.middle().y()), 1);
    Camera far = whole(stage.room().map());
    if (looking == null && !pen.isCalm()) {
      double since = pen.graphics().seconds() - (world.tick() - age) * world.dt();
      far = tour(stage.room().map(), near, far, since);
    }
    return between(near, far, Easing.IN_OUT.at(wide));
  }

  private static Camera whole(TileMap map) {
    double zoom = Math.min(Pen.WIDTH / map.width(), FREE_HEIGHT / map.height());
    return new Camera(map.width() / 2, map.height() / 2, zoom);
  }

  /**
   * A long room is tiny when it is whole, so the view first travels its length at its full height.
   */
  private static Camera tour(TileMap map, Camera start, Camera whole, double seconds) {
    double zoom = Math.min(1, FREE_HEIGHT / map.height());
    if (zoom < WORTH_A_TOUR * whole.zoom()) {
      return whole;
    }
    double half = Pen.WIDTH / zoom / 2;
    double from = start.x() < whole.x() ? half : map.width() - half;
    double along = eased((seconds - TOUR_WAIT_SECONDS) / TOUR_SECONDS);
    Camera close = new Camera(Maths.lerp(from, map.width() - from, along), whole.y(), zoom);
    return between(close, whole, eased(seconds - 2 * TOUR_WAIT_SECONDS - TOUR_SECONDS));
  }

  private static double eased(double share) {
    return Easing.IN_OUT.at(Maths.clamp(share, 0, 1));
  }

  /** The view's width changes in step with its place, so nothing swings out of sight. */
  private static Camera between(Camera near, Camera far, double share) {
    return new Camera(
        Maths.lerp(near.x(), far.x(), share),
        Maths.lerp(near.y(), far.y(), share),
        1 / Maths.lerp(1 / near.zoom(), 1 / far.zoom(), share));
  }
}
