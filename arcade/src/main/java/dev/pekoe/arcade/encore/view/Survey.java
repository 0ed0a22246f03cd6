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
    return between(near, stage.room().map(), Easing.IN_OUT.at(wide));
  }

  /** The view's width changes in step with its place, so nothing swings out of sight. */
  private static Camera between(Camera near, TileMap map, double share) {
    double shrunk = Math.max(map.width() / Pen.WIDTH, map.height() / FREE_HEIGHT);
    return new Camera(
        Maths.lerp(near.x(), map.width() / 2, share),
        Maths.lerp(near.y(), map.height() / 2, share),
        1 / Maths.lerp(1, shrunk, share));
  }
}
