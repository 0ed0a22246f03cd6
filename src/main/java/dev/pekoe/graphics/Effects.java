package dev.pekoe.graphics;

import dev.pekoe.assets.AssetManager;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.internal.Projection;
import dev.pekoe.internal.Internal;
import dev.pekoe.math.Easing;
import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ObjDoubleConsumer;

/**
 * Visual effects: particles, rings, pop-up text, flashes and screen shake. They use their own
 * random numbers and cannot be read back, so they never affect the result of a run.
 */
public final class Effects {
  private static final int MOST_MARKS = 48;
  private static final double SHAKE_DECAY_PER_SECOND = 12;
  private static final double FLASH_SECONDS = 0.25;
  private static final double FLASH_ALPHA = 0.22;

  /** WCAG allows three large flashes in a second. */
  private static final double SECONDS_BETWEEN_FLASHES = 0.5;

  /** Kinds, for a gate. That of particles is their colour, and that of a mark its lifetime. */
  private static final int FLASH = 0x1000000;

  private static final int SHAKE = FLASH + 1;

  /** A shape that changes as its age goes from 0 to 1. */
  private record Mark(double born, double seconds, ObjDoubleConsumer<Graphics> drawing) {}

  final Particles particles = new Particles();
  Display display = Display.FULL;

  private final Rng random = new Rng(0);
  private final List<Mark> marks = new ArrayList<>();

  /** The world's effects, which are these unless these are a view's. */
  private final Effects root;

  /** Those of each view by id, as far as any was asked for. */
  private final List<Effects> views;

  private boolean muted;
  private IntPredicate gate = kind -> true;
  private double now;
  private double flashedAt = -SECONDS_BETWEEN_FLASHES;
  private double shake;
  private double shakeX;
  private double shakeY;

  /**
   * No effects yet. A game's world has this service already.
   *
   * @hidden
   */
  @Internal("the session, in app, makes one")
  public Effects() {
    root = this;
    views = new ArrayList<>();
  }

  private Effects(Effects root) {
    this.root = root;
    views = List.of();
    display = root.display;
    now = root.now;
  }

  /** Returns the world's effects. */
  public static Effects of(World world) {
    return world.service(Effects.class);
  }

  /** Returns effects that appear in only one view, such as a shake for the player who was hit. */
  public Effects in(View view) {
    while (root.views.size() <= view.id()) {
      root.views.add(new Effects(root));
    }
    return root.views.get(view.id());
  }

  /** Emits particles from a position, in all directions. */
  public void burst(Position from, Burst burst) {
    spray(from, burst, 0, Math.PI);
  }

  /** Emits particles within {@code spread} radians on either side of a direction. */
  public void spray(Position from, Burst burst, double direction, double spread) {
    if (isDropped(burst.color())) {
      return;
    }
    for (int left = Maths.floor(burst.count() * display.detail() + random.nextDouble());
        left > 0;
        left--) {
      Velocity velocity =
          Velocity.towards(
              direction + random.between(-spread, spread), burst.speed() * random.between(0.15, 1));
      particles.add(from.x(), from.y(), velocity, burst, random);
    }
  }

  /** Sends out a shock ring, which grows to a radius and fades. */
  public void ring(Position at, double radius, int color) {
    mark(
        0.3 + radius / 1200,
        (graphics, age) -> {
          graphics.alpha(0.9 * (1 - age) * graphics.effectsAlpha);
          graphics.ring(
              at.x(),
              at.y(),
              radius * Easing.OUT.at(age),
              1 + (3 + radius / 40) * (1 - age),
              color);
        });
  }

  /** Shows a line that fades quickly, like an electric spark. */
  public void streak(Position from, Position to, double thickness, int color) {
    mark(
        0.2,
        (graphics, age) -> {
          graphics.alpha((1 - age) * graphics.effectsAlpha);
          graphics.line(from.x(), from.y(), to.x(), to.y(), thickness * (1 - age / 2), color);
        });
  }

  /** Shows text, such as points, that rises and fades. */
  public void popUp(Position at, String text, double size, int color) {
    mark(
        0.9,
        (graphics, age) -> {
          graphics.alpha(1 - Easing.IN.at(age));
          graphics.drawState().push();
          // It rises up the screen, however the camera is turned.
          Projection view = graphics.drawState().transform;
          view.rotateAbout(view.toX(at.x()), view.toY(at.y()), graphics.pane.angle());
          double y = at.y() - 1.6 * size * Easing.OUT.at(age);
          // The shadow keeps it readable over sparks of its own colour.
          graphics.text(text, at.x() + size / 12, y + size / 12, size, Align.CENTER, 0);
          graphics.text(text, at.x(), y, size, Align.CENTER, color);
          graphics.drawState().pop();
        });
  }

  /**
   * Plays a sprite sheet's animation at its natural size, such as a puff of dust, and removes it
   * after this many seconds. It is flipped if {@code facing} is negative.
   */
  public void animate(Position at, String key, double seconds, double facing) {
    mark(
        seconds,
        (graphics, age) -> {
          String frame = graphics.assets.frameAt(key, age * seconds);
          AssetManager.Size size = graphics.assets.size(frame);
          graphics.alpha(1);
          graphics.mirror(facing < 0, false);
          graphics.still(frame, at.x(), at.y(), size.width(), size.height(), 0);
          graphics.mirror(false, false);
        });
  }

  /** Tints the whole screen for a moment. A flash within half a second of the last is left out. */
  public void flash(int color) {
    if (!isDropped(FLASH)
        && now - lastFlash() >= SECONDS_BETWEEN_FLASHES
        && !display.reducedMotion()) {
      flashedAt = now;
      marks.add(
          new Mark(
              now,
              FLASH_SECONDS,
              (graphics, age) -> {
                graphics.alpha(FLASH_ALPHA * (1 - age));
                graphics.fill(color);
              }));
    }
  }

  /** A view shows the world's flashes as well as its own, so each must wait for the other. */
  private double lastFlash() {
    double last = Math.max(flashedAt, root.flashedAt);
    for (Effects view : views) {
      last = Math.max(last, view.flashedAt);
    }
    return last;
  }

  /** Shakes the view by up to this many world units. It settles within a third of a second. */
  public void shake(double distance) {
    if (!Double.isFinite(distance)) {
      throw new IllegalArgumentException("Cannot shake by " + distance);
    }
    shake = display.reducedMotion() ? 0 : Math.max(shake, isDropped(SHAKE) ? 0 : distance);
  }

  /**
   * Suits what follows to the player's machine and settings. The engine calls this.
   *
   * @hidden
   */
  @Internal("the page applies the player's settings")
  public void adapt(Display display) {
    this.display = display;
    for (Effects view : views) {
      view.adapt(display);
    }
  }

  /**
   * Sets whether what is asked for is dropped. What is on screen stays.
   *
   * @hidden
   */
  @Internal("the simulation, in app, runs ticks that nobody sees")
  public void mute(boolean on) {
    muted = on;
  }

  /**
   * Has each effect that is asked for dropped, unless a gate lets its kind through.
   *
   * @hidden
   */
  @Internal("a rollback, in app, runs a tick more than once")
  public void screen(IntPredicate next) {
    gate = next;
  }

  private boolean isDropped(int kind) {
    return root.muted || !root.gate.test(kind);
  }

  /**
   * Ages everything. The engine calls this once a tick.
   *
   * @hidden
   */
  @Internal("the session, in app, ages effects")
  public void advance(double dt) {
    now += dt;
    particles.advance(dt);
    marks.removeIf(mark -> now - mark.born() >= mark.seconds());
    shakeX = random.between(-shake, shake);
    shakeY = random.between(-shake, shake);
    shake = shake < 0.2 ? 0 : shake * Math.max(0, 1 - SHAKE_DECAY_PER_SECOND * dt);
    for (Effects view : views) {
      view.advance(dt);
    }
  }

  /** Removes everything. The engine calls this after seeking. */
  public void clear() {
    particles.clear();
    marks.clear();
    shake = 0;
    shakeX = 0;
    shakeY = 0;
    for (Effects view : views) {
      view.clear();
    }
  }

  Camera shaken(Camera camera) {
    return new Camera(camera.x() + shakeX, camera.y() + shakeY, camera.zoom(), camera.angle());
  }

  void drawMarks(Graphics graphics, double secondsAgo) {
    for (Mark mark : marks) {
      mark.drawing()
          .accept(graphics, Maths.clamp((now - secondsAgo - mark.born()) / mark.seconds(), 0, 1));
    }
  }

  private void mark(double seconds, ObjDoubleConsumer<Graphics> drawing) {
    if (isDropped(-Maths.round(1000 * seconds))) {
      return;
    }
    while (marks.size() >= Math.max(1, MOST_MARKS * display.detail())) {
      marks.remove(0);
    }
    marks.add(new Mark(now, seconds, drawing));
  }
}
