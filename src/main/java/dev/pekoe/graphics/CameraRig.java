package dev.pekoe.graphics;

import dev.pekoe.collision.Bounds;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Velocity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes the world's {@link Camera} follow an entity, or keep several in view. A rig only holds
 * settings, and each method that changes one returns a copy, so it can be a constant.
 */
public final class CameraRig {
  /** An eased zoom stops this close to its goal, since a tile map is quickest at a steady one. */
  private static final double ZOOM_SETTLES = 0.002;

  private double screenWidth;
  private double screenHeight;
  private double deadWidth;
  private double deadHeight;
  private double secondsAcross;
  private double secondsDown;
  private double share = 1;
  private @Nullable Bounds limits;
  private @Nullable View view;
  private boolean turns;
  private double turnOffset;
  private double margin;
  private double leastZoom = Double.MIN_NORMAL;
  private double mostZoom = 1;

  /** A rig that keeps its entity exactly at the centre of a screen of this size. */
  public CameraRig(double screenWidth, double screenHeight) {
    require(screenWidth > 0 && screenHeight > 0, "a screen's size above 0");
    this.screenWidth = screenWidth;
    this.screenHeight = screenHeight;
  }

  /** A rig that moves a view's camera, and keeps its entity exactly at the centre of that view. */
  public CameraRig(View view) {
    this(view.width(), view.height());
    this.view = view;
  }

  /** The camera stays still while the entity is in a box this large at the middle of the view. */
  public CameraRig deadZone(double width, double height) {
    require(width >= 0 && height >= 0, "a dead zone of 0 or more");
    CameraRig rig = copy();
    rig.deadWidth = width;
    rig.deadHeight = height;
    return rig;
  }

  /**
   * The camera aims at where the entity will be after this long at its current {@link Velocity}.
   */
  public CameraRig lookAhead(double secondsAcross, double secondsDown) {
    require(Double.isFinite(secondsAcross + secondsDown), "a finite look-ahead");
    CameraRig rig = copy();
    rig.secondsAcross = secondsAcross;
    rig.secondsDown = secondsDown;
    return rig;
  }

  /** The camera moves only this fraction of the way to its target on each tick, such as 0.1. */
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

  /**
   * Returns a copy that moves a view's camera instead of the world's, and uses the view's size as
   * the screen size.
   */
  public CameraRig in(View view) {
    CameraRig rig = copy();
    rig.view = view;
    rig.screenWidth = view.width();
    rig.screenHeight = view.height();
    return rig;
  }

  /**
   * The camera's angle follows the entity's {@link Rotation} plus an offset. With a quarter turn,
   * an entity that faces right at angle 0 always faces up the screen.
   */
  public CameraRig turning(double offset) {
    require(Double.isFinite(offset), "a finite angle");
    CameraRig rig = copy();
    rig.turns = true;
    rig.turnOffset = offset;
    return rig;
  }

  /** {@link #frame} leaves this many world units around each entity. */
  public CameraRig margin(double units) {
    require(units >= 0 && Double.isFinite(units), "a margin of 0 or more");
    CameraRig rig = copy();
    rig.margin = units;
    return rig;
  }

  /** {@link #frame} keeps the zoom in this range. Without one, it zooms in no further than 1. */
  public CameraRig zoomBetween(double least, double most) {
    require(least > 0 && least <= most && Double.isFinite(most), "zooms above 0, the least first");
    CameraRig rig = copy();
    rig.leastZoom = least;
    rig.mostZoom = most;
    return rig;
  }

  /**
   * Moves the camera towards an entity for one tick, without changing its zoom. If the world has no
   * camera, it gets one.
   */
  public void follow(World world, Entity target) {
    if (!hasCamera(world)) {
      cutTo(world, target);
    }
    Camera camera = camera(world);
    Position place = world.get(target, Position.class);
    Velocity velocity =
        world.has(target, Velocity.class) ? world.get(target, Velocity.class) : new Velocity(0, 0);
    double turn = Maths.wrapAngle(angleFor(world, target) - camera.angle());
    aim(
        world,
        new Camera(
            chase(camera.x(), place.x() + velocity.dx() * secondsAcross, deadWidth),
            chase(camera.y(), place.y() + velocity.dy() * secondsDown, deadHeight),
            camera.zoom(),
            turns ? camera.angle() + turn * share : camera.angle()),
        false);
  }

  /**
   * Moves the camera to an entity immediately, as far as the limits allow. Use it when the player
   * enters a new room.
   */
  public void cutTo(World world, Entity target) {
    Position place = world.get(target, Position.class);
    aim(
        world,
        new Camera(place.x(), place.y(), camera(world).zoom(), angleFor(world, target)),
        true);
  }

  /**
   * Moves and zooms the camera for one tick, to keep several entities in view. Easing may use up
   * half of the margin, but never loses one of them. Those with no position are left out.
   */
  public void frame(World world, List<Entity> targets) {
    Camera now = camera(world);
    // The box around them is measured along the screen's own axes.
    Camera axes = new Camera(0, 0, 1, now.angle());
    Span across = new Span();
    Span down = new Span();
    for (Entity target : targets) {
      if (world.isAlive(target) && world.has(target, Position.class)) {
        Position at = axes.toScreen(world.get(target, Position.class));
        across.include(at.x());
        down.include(at.y());
      }
    }
    if (across.from > across.to) {
      return;
    }
    boolean first = !hasCamera(world);
    double step = first ? 1 : share;
    double goal = zoomFor(across, down, margin);
    double zoom = Maths.lerp(now.zoom(), goal, step);
    zoom = Math.abs(zoom - goal) < ZOOM_SETTLES * goal ? goal : zoom;
    zoom = Math.min(zoom, zoomFor(across, down, margin / 2));
    Position from = axes.toScreen(new Position(now.x(), now.y()));
    Position middle =
        axes.toWorld(
            across.approach(from.x(), step, screenWidth / zoom - margin),
            down.approach(from.y(), step, screenHeight / zoom - margin));
    aim(world, new Camera(middle.x(), middle.y(), zoom, now.angle()), first);
  }

  /** The stretch of one axis that some entities cover. */
  private static final class Span {
    double from = Double.POSITIVE_INFINITY;
    double to = Double.NEGATIVE_INFINITY;

    void include(double place) {
      from = Math.min(from, place);
      to = Math.max(to, place);
    }

    /** A share of the way to the middle, or further if a view of some length must go further. */
    double approach(double start, double share, double view) {
      double middle = (from + to) / 2;
      double slack = Math.max(0, view - (to - from)) / 2;
      return Maths.clamp(Maths.lerp(start, middle, share), middle - slack, middle + slack);
    }
  }

  private double zoomFor(Span across, Span down, double room) {
    double fits =
        Math.min(
            screenWidth / (across.to - across.from + 2 * room),
            screenHeight / (down.to - down.from + 2 * room));
    return Maths.clamp(fits, leastZoom, mostZoom);
  }

  private double angleFor(World world, Entity target) {
    if (!turns) {
      return camera(world).angle();
    }
    boolean turned = world.has(target, Rotation.class);
    return (turned ? world.get(target, Rotation.class).angle() : 0) + turnOffset;
  }

  private double chase(double from, double to, double deadZone) {
    double goal = Maths.clamp(from, to - deadZone / 2, to + deadZone / 2);
    return share == 1 ? goal : from + (goal - from) * share;
  }

  private boolean hasCamera(World world) {
    return view == null ? world.hasState(Camera.class) : view.hasCamera(world);
  }

  private Camera camera(World world) {
    if (view != null) {
      return view.camera(world);
    }
    return hasCamera(world) ? world.state(Camera.class) : new Camera(0, 0, 1);
  }

  private void aim(World world, Camera wanted, boolean cut) {
    Camera camera = limits == null ? wanted : limited(wanted, limits);
    if (view == null) {
      world.setState(camera);
    } else if (cut) {
      view.cutTo(world, camera);
    } else {
      view.setCamera(world, camera);
    }
  }

  private Camera limited(Camera camera, Bounds to) {
    double cos = Math.abs(Maths.cos(camera.angle()));
    double sin = Math.abs(Maths.sin(camera.angle()));
    double width = (screenWidth * cos + screenHeight * sin) / camera.zoom();
    double height = (screenWidth * sin + screenHeight * cos) / camera.zoom();
    return new Camera(
        limited(camera.x(), to.left(), to.right(), width),
        limited(camera.y(), to.top(), to.bottom(), height),
        camera.zoom(),
        camera.angle());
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
    rig.view = view;
    rig.turns = turns;
    rig.turnOffset = turnOffset;
    rig.margin = margin;
    rig.leastZoom = leastZoom;
    rig.mostZoom = mostZoom;
    return rig;
  }

  private static void require(boolean holds, String wanted) {
    if (!holds) {
      throw new IllegalArgumentException("A camera rig needs " + wanted);
    }
  }
}
