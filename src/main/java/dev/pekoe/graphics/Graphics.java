package dev.pekoe.graphics;

import dev.pekoe.assets.AssetManager;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.internal.Arguments;
import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.graphics.internal.Projection;
import dev.pekoe.graphics.internal.Surface;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.input.Action;
import dev.pekoe.input.Prompts;
import dev.pekoe.internal.Internal;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Interpolation;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Draws one frame. Shapes are positioned by their centres, in world units unless you call {@link
 * #onScreen}.
 */
public final class Graphics extends Painter {
  /** The font that text starts in, and that the menus use for headings, if a game has this file. */
  public static final String DISPLAY_FONT = "assets/display.woff2";

  /** The distance between the lines of a {@link #paragraph}, as a multiple of the text size. */
  public static final double LINE_SPACING = 1.3;

  /** From this many sprites on, speed matters more than the last half pixel. */
  private static final int CROWD = 500;

  private final Interpolation interpolation;
  private final World world;
  private final Effects effects;
  private final Prompts prompts;
  private final SpriteRenderer sprites = new SpriteRenderer();
  private final Swarm swarm = new Swarm();
  private final Map<Class<?>, Object> parts = new HashMap<>();
  private final Pane screen = new Pane();

  /** The screen, or the view that is being drawn. */
  Pane pane = screen;

  private @Nullable ViewRenderer views;
  private Object frameId = this;
  private final Background background;
  private @Nullable PictureCache pictures;

  /** How far the moment being drawn is behind the world. */
  private double secondsAgo;

  private boolean inSwarm;

  private int bestScore;
  private @Nullable State savedProgress;
  private int ownSeat = -1;
  private boolean watched;

  /** Multiplies the opacity of particles, rings and streaks. */
  double effectsAlpha = 1;

  /**
   * Graphics for one world. The engine makes these.
   *
   * @hidden
   */
  @Internal("the page and the test kit make one")
  public Graphics(Surface surface, World world, Interpolation interpolation, Prompts prompts) {
    super(surface, AssetManager.of(world));
    this.world = world;
    this.interpolation = interpolation;
    this.prompts = prompts;
    background = new Background(surface, state);
    effects = Effects.of(world);
  }

  /**
   * Draws a frame: the background, whatever {@code scene} draws, and the effects. The engine calls
   * this.
   *
   * @hidden
   */
  @Internal("the session, in app, draws each frame through it")
  public void frame(Viewport viewport, Camera camera, int background, Runnable scene) {
    frame(viewport, camera, background, List.of(effects), scene);
  }

  /**
   * Draws a frame of one picture alone, with none of the world's effects.
   *
   * @hidden
   */
  @Internal("the page draws the pictures of a dialog's choices")
  public void frame(Viewport viewport, int background, Picture picture) {
    Camera still = new Camera(picture.width() / 2, picture.height() / 2, 1);
    frame(viewport, still, background, List.of(), () -> picture.drawing.accept(this));
  }

  private void frame(
      Viewport viewport, Camera camera, int background, List<Effects> shown, Runnable scene) {
    surface.use(state);
    view.viewport = viewport;
    frameId = new Object();
    pane = screen;
    screen.startScreen(viewport, camera, shown);
    effectsAlpha = 1;
    if (views != null) {
      views.startFrame();
    }
    this.background.startFrame(viewport, background);
    secondsAgo = (1 - interpolation.progress()) * world.dt();
    state.emptyStack();
    reset();
    state.push();
    scene.run();
    state.pop();
    effects();
    surface();
  }

  /** The size of the screen, which changes only under {@code GameInfo.flexibleScreen}. */
  public ScreenSize screenSize() {
    return screen.size();
  }

  /** Returns the player's display settings, and how much detail their machine can handle. */
  public Display display() {
    return effects.display;
  }

  /** The player's best score in this mode before this run, or 0 if there is none to beat. */
  public int bestScore() {
    return bestScore;
  }

  /**
   * Returns the player's progress as it was saved before this run, including anything that another
   * tab or an import has added since, which the rules cannot see. Compare with it before you draw
   * "New best!". It is null if nothing is saved, and while a bot or a replay is playing.
   */
  public <T extends State> @Nullable T savedProgress(Class<T> type) {
    return type.isInstance(savedProgress) ? type.cast(savedProgress) : null;
  }

  /**
   * Sets what {@link #bestScore} and {@link #savedProgress} give.
   *
   * @hidden
   */
  @Internal("the page knows what the player has saved")
  public void setRecords(int points, @Nullable State progress) {
    bestScore = points;
    savedProgress = progress;
  }

  /** Returns the local player's seat in an online match, and otherwise -1. */
  public int ownSeat() {
    return ownSeat;
  }

  /**
   * Sets what {@link #ownSeat} gives.
   *
   * @hidden
   */
  @Internal("the page knows of the match")
  public void setOwnSeat(int seat) {
    ownSeat = seat;
  }

  /**
   * Returns whether a replay is being watched, in which case prompts such as "Press Space" are of
   * no use.
   */
  public boolean isWatched() {
    return watched;
  }

  /**
   * Sets what {@link #isWatched} gives.
   *
   * @hidden
   */
  @Internal("the page knows who moves the run")
  public void setWatched(boolean on) {
    watched = on;
  }

  /**
   * Returns the name of the key or button for these actions on the player's current device, such as
   * "Space". It is empty if they have none.
   */
  public String label(Action... actions) {
    return prompts.label(actions);
  }

  /** The {@link #label} as it would be printed on a key: "Jump" for "the Jump button". */
  public String keyName(Action... actions) {
    return prompts.keyName(actions);
  }

  /** Returns the game time of this frame in seconds, for things that pulse or drift. */
  public double seconds() {
    return world.tick() * world.dt() - secondsAgo;
  }

  /**
   * Stretches an opaque image over the background. Call it before drawing anything. High contrast
   * leaves it out.
   */
  public void backdrop(String key) {
    background.backdrop = effects.display.highContrast() ? null : key;
  }

  /**
   * Draws the world's {@link Effects} now, so that later drawing covers them, and resets the
   * drawing state. If you do not call this, effects are drawn last.
   */
  public void effects() {
    reset();
    if (!pane.particlesDrawn) {
      swarm(dots -> addParticles());
    }
    pane.drawMarks(this, secondsAgo);
    reset();
  }

  /**
   * Makes this frame's particles, rings and streaks fainter, from 0 to 1, so that what matters
   * stands out from them. Call it before they are drawn.
   */
  public void effectsAlpha(double alpha) {
    Arguments.finite("effectsAlpha", alpha);
    effectsAlpha = Maths.clamp(alpha, 0, 1);
  }

  /**
   * Inside {@link #swarm}, adds the particles of {@link Effects} to it. One large swarm costs half
   * as much as two.
   */
  public void addParticles() {
    if (!inSwarm) {
      throw new IllegalStateException("addParticles works only inside swarm");
    }
    pane.addParticles(swarm, secondsAgo, effectsAlpha);
  }

  /**
   * Returns the key of an animation's current frame, to pass to {@link #image}. A key that is not
   * an animation is returned unchanged.
   */
  public String frameOf(String key, int startTick) {
    return assets.frameAt(key, Math.max(0, seconds() - startTick * world.dt()));
  }

  /** Draws what follows through the camera, which is the default. This resets any transform. */
  public void inWorld() {
    pane.lookAtWorld(view);
  }

  /**
   * Draws what follows without the camera, for a HUD. (0, 0) is then the top left of the screen.
   * This resets any transform.
   */
  public void onScreen() {
    pane.lookAtScreen(view);
  }

  /**
   * Draws a scene in a rectangle of the screen, through the view's own camera. Inside it, {@link
   * #onScreen} measures from the view's top left corner, and {@link #effects} draws the view's
   * effects.
   */
  public void view(View box, Runnable scene) {
    Camera camera = ViewCameras.between(world, box, interpolation.progress());
    views().draw(box, camera, () -> box.camera(world), scene);
  }

  /**
   * Draws a scene in a view through the given camera, which does not have to be in the world's
   * state.
   */
  public void view(View box, Camera camera, Runnable scene) {
    views().draw(box, camera, () -> camera, scene);
  }

  private ViewRenderer views() {
    if (views == null) {
      views = new ViewRenderer(this, screen, background, effects);
    }
    return views;
  }

  /**
   * The views of the last frame, from back to front.
   *
   * @hidden
   */
  @Internal("the session, in app, maps the pointer through them")
  public List<ShownView> shownViews() {
    return views == null ? List.of() : views.shown;
  }

  /**
   * After a frame, draws over the world wherever it showed: on the screen, and in views.
   *
   * @hidden
   */
  @Internal("the inspector marks entities")
  public void overWorld(Runnable marks) {
    if (views == null) {
      marks.run();
    } else {
      views.drawOver(marks);
    }
  }

  /**
   * Returns where to draw an entity. The position is interpolated between its last two ticks, so
   * that motion is smooth.
   */
  public Position at(Entity entity) {
    Position now = world.get(entity, Position.class);
    interpolation.locate(entity.index(), entity.generation(), now.x(), now.y());
    return new Position(interpolation.x(), interpolation.y());
  }

  /** Calls a function with the entity's interpolated position and {@link #angleAt angle}. */
  public void at(Entity entity, Placed drawing) {
    Position place = at(entity);
    drawing.draw(place.x(), place.y(), angleAt(entity));
  }

  /**
   * Returns the entity's angle, interpolated between its last two ticks, or 0 if it has no
   * rotation.
   */
  public double angleAt(Entity entity) {
    return world.has(entity, Rotation.class)
        ? interpolation.angle(
            entity.index(), entity.generation(), world.get(entity, Rotation.class).angle())
        : 0;
  }

  /** Returns the interpolator behind {@link #at(Entity)}, for loops over whole columns. */
  public Interpolation interpolation() {
    return interpolation;
  }

  /** Draws every entity that has a position and a {@link Sprite}, by layer and then by entity. */
  public void sprites() {
    sprites(Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  /**
   * Draws only the sprites whose {@link Appearance} has a layer in this range, including both ends.
   */
  public void sprites(int lowestLayer, int highestLayer) {
    state.push();
    state.approximate = sprites.gather(world, this) >= CROWD;
    sprites.draw(this, state.alpha, lowestLayer, highestLayer);
    state.pop();
    mirror(false, false);
  }

  /**
   * Draws an image, turned clockwise by {@code angle}. An animation has been playing since tick 0,
   * unless {@link #frameOf} chose the frame. A missing image is a magenta box.
   */
  public void image(String key, double x, double y, double width, double height, double angle) {
    still(imageNow(key), x, y, width, height, angle);
  }

  @Override
  String imageNow(String key) {
    return assets.imageAt(key, Math.max(0, seconds()));
  }

  void still(String key, double x, double y, double width, double height, double angle) {
    boolean upright = Projection.isUpright(angle);
    double atX = upright ? view.uprightX(x) : view.toX(x);
    double atY = upright ? view.uprightY(y) : view.toY(y);
    if (!surface().image(key, atX, atY, width * view.scale, height * view.scale, angle)) {
      box(x, y, width, height, DrawState.PLACEHOLDER);
    }
  }

  /** Draws any number of circles. Past a few hundred, this is far faster than {@link #circle}. */
  public void swarm(Consumer<Swarm> dots) {
    swarm.start(state);
    swarm.display = effects.display;
    inSwarm = true;
    dots.accept(swarm);
    inSwarm = false;
    state.push();
    view.matrix = null;
    background.paintWith(swarm);
    state.pop();
  }

  /**
   * What is drawn on, with the background painted.
   *
   * @hidden
   */
  @Internal("maps draw on it")
  @Override
  public Surface surface() {
    background.paint();
    return surface;
  }

  /**
   * How the next thing is drawn.
   *
   * @hidden
   */
  @Internal("maps push their layers' looks on it")
  public DrawState drawState() {
    return state;
  }

  PictureCache pictures() {
    if (pictures == null) {
      pictures = new PictureCache(this);
    }
    return pictures;
  }

  /** Runs a drawing as if a render target were the screen, and the camera were at rest. */
  void drawOffScreen(Viewport target, Consumer<Graphics> drawing) {
    Pane outer = pane;
    pane = new Pane();
    pane.startScreen(target, new Camera(target.width() / 2, target.height() / 2, 1), List.of());
    state.push();
    view.viewport = target;
    reset();
    drawing.accept(this);
    state.pop();
    pane = outer;
  }

  /**
   * An object that stands for this frame and no other.
   *
   * @hidden
   */
  @Internal("maps keep what the last frame used")
  public Object frameId() {
    return frameId;
  }

  /**
   * Returns an object that is kept from frame to frame for as long as this run is on screen. There
   * is one for each class, and the first call creates it. Use it for things that only drawing needs
   * to remember, such as which tips have been shown. It is not hashed, saved or rewound.
   */
  public <T> T memory(Class<T> type, Supplier<T> maker) {
    return type.cast(parts.computeIfAbsent(type, key -> maker.get()));
  }

  void reset() {
    state.reset(view.viewport.pixelWidth(), view.viewport.pixelHeight());
    state.clip = pane.clip;
    state.font = DISPLAY_FONT;
    inWorld();
  }
}
