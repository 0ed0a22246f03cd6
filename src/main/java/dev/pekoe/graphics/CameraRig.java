package dev.pekoe.graphics;

import dev.pekoe.collision.Bounds;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import org.jspecify.annotations.Nullable;

/**
 * A way for the world's {@link Camera} to follow an entity. It holds only settings, and each method
 * that sets one returns a copy.
 */
public final class CameraRig {
  private final double screenWidth;
  private final double screenHeight;
  private double deadWidth;
  private double deadHeight;
  private double secondsAcross;
  private double secondsDown;
  private double share = 1;
  private @Nullable Bounds limits;

  /** A rig that keeps its entity in the very middle of a screen of this size. */
  public CameraRig(double screenWidth, double screenHeight) {
    require(screenWidth > 0 && screenHeight > 0, "a screen's size above 0");
    this.screenWidth = screenWidth;
    this.screenHeight = screenHeight;
  }

  /** The camera stays still while the entity is in a box this large at the middle of the view. */
  public CameraRig deadZone(double width, double height) {
    require(width >= 0 && height >= 0, "a dead zone of 0 or more");
    CameraRig rig = copy();
    rig.deadWidth = width;
    rig.deadHeight = height;
    return rig;
  }

  /** The camera aims where the entity's {@link Velocity} will have it in so many seconds. */
  public CameraRig lookAhead(double secondsAcross, double secondsDown) {
    require(Double.isFinite(secondsAcross + secondsDown), "a finite look-ahead");
    CameraRig rig = copy();
    rig.secondsAcross = secondsAcross;
    rig.secondsDown = secondsDown;
    return rig;
  }

  /** The camera goes only this share of the way on each tick, such as 0.1. */
  public CameraRig eased(double share) {
    require(share > 0 && share <= 1, "an easing share above 0, and at most 1");
    CameraRig rig = copy();
    rig.share = share;
    return rig;
  }

  /** The view shows nothing outside these limits. If they are smaller than it, they are centred. */
  public CameraRig within(Bounds limits) {
    CameraRig rig = copy();
    rig.limits = limits;
    return rig;
  }

  /** Moves the camera for one tick, and keeps its zoom. A world with none gets one. */
  public void follow(World world, Entity target) {
    if (!world.hasState(Camera.class)) {
      cutTo(world, target);
    }
    Camera camera = world.state(Camera.class);
    Position place = world.get(target, Position.class);
    Velocity velocity =
        world.has(target, Velocity.class) ? world.get(target, Velocity.class) : new Velocity(0, 0);
    aim(
        world,
        chase(camera.x(), place.x() + velocity.dx() * secondsAcross, deadWidth),
        chase(camera.y(), place.y() + velocity.dy() * secondsDown, deadHeight));
  }

  /** Puts the camera on an entity at once, as far as the limits allow, as a new room needs. */
  public void cutTo(World world, Entity target) {
    Position place = world.get(target, Position.class);
    aim(world, place.x(), place.y());
  }

  private double chase(double from, double to, double deadZone) {
    double goal = Maths.clamp(from, to - deadZone / 2, to + deadZone / 2);
    return share == 1 ? goal : from + (goal - from) * share;
  }

  private void aim(World world, double x, double y) {
    double zoom = world.hasState(Camera.class) ? world.state(Camera.class).zoom() : 1;
    world.setState(
        limits == null
            ? new Camera(x, y, zoom)
            : new Camera(
                limited(x, limits.left(), limits.right(), screenWidth / zoom),
                limited(y, limits.top(), limits.bottom(), screenHeight / zoom),
                zoom));
  }

  private static double limited(double middle, double from, double to, double view) {
    return to - from <= view
        ? (from + to) / 2
        : Maths.clamp(middle, from + view / 2, to - view / 2);
  }

  private CameraRig copy() {
    CameraRig rig = new CameraRig(screenWidth, screenHeight);
    rig.deadWidth = deadWidth;
    rig.deadHeight = deadHeight;
    rig.secondsAcross = secondsAcross;
    rig.secondsDown = secondsDown;
    rig.share = share;
    rig.limits = limits;
    return rig;
  }

  private static void require(boolean holds, String wanted) {
    if (!holds) {
      throw new IllegalArgumentException("A camera rig needs " + wanted);
    }
  }
}
