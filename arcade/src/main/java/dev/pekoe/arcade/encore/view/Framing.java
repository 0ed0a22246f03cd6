package dev.pekoe.arcade.encore.view;

import dev.pekoe.arcade.encore.model.Cue;
import dev.pekoe.arcade.encore.model.Room;
import dev.pekoe.collision.Bounds;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.CameraRig;
import dev.pekoe.input.Player;
import dev.pekoe.maps.Terrain;
import dev.pekoe.motion.Position;

/** Keeps the player in view, in the rooms that scroll. */
final class Framing {
  /** The dead zone is higher than a jump, so that jumping on the spot does not rock the view. */
  private static final CameraRig RIG =
      new CameraRig(Pen.WIDTH, Pen.HEIGHT).deadZone(32, 56).lookAhead(0.45, 0.08).eased(0.09);

  private Framing() {}

  static void follow(World world) {
    Bounds room = Terrain.of(world).map().bounds();
    CameraRig rig =
        RIG.within(
            new Bounds(room.left(), room.top(), room.right(), room.bottom() - Room.HIDDEN_BELOW));
    boolean afresh = false;
    for (Cue cue : world.events(Cue.class)) {
      afresh |= cue.kind() == Cue.Kind.SET;
    }
    for (Entity player : world.query(Player.class).entities()) {
      if (afresh) {
        rig.cutTo(world, player);
      } else {
        rig.follow(world, player);
      }
    }
  }

  static Camera cameraOf(World world) {
    return world.hasState(Camera.class)
        ? world.state(Camera.class)
        : new Camera(Pen.MIDDLE, Pen.HEIGHT / 2.0, 1);
  }

  /** Where a place in the room is on the screen. */
  static Position onScreen(World world, Position place) {
    Camera camera = cameraOf(world);
    return new Position(
        place.x() - camera.x() + Pen.WIDTH / 2.0, place.y() - camera.y() + Pen.HEIGHT / 2.0);
  }
}
