package dev.pekoe.motion;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.ShrinkPolicy;
import dev.pekoe.internal.Internal;
import dev.pekoe.math.Maths;
import org.jspecify.annotations.Nullable;

/**
 * Remembers where entities were on the previous tick, so that they can be drawn smoothly between
 * ticks. An entity that is new, or that moved much further than its velocity explains, is drawn at
 * its current position.
 */
public final class Interpolation {
  /** World units that a push or a bounce may add to a step before it counts as a jump. */
  static final double JUMP_ALLOWANCE = 32;

  private static final int X = 0;
  private static final int Y = 1;
  private static final int REACH_SQUARED = 2;

  /** The angle is NaN for an entity without a rotation. */
  private static final int ANGLE = 3;

  private static final int STRIDE = 4;
  private static final int UNKNOWN = -1;

  /** Each remembered entity has a slot in the two arrays. */
  private final EntitySlots slots = new EntitySlots();

  private double[] earlier = new double[0];
  private int[] generations = new int[0];
  private final ShrinkPolicy shrinkPolicy = new ShrinkPolicy();
  private @Nullable World world;

  /** Null in a game that has no parents. */
  private @Nullable ChildBlend children;

  /** Whether {@link #children} is in use, and the revision of the world that it was made for. */
  private boolean blended;

  private int blendedAt;
  private double progress = 1;
  private double x;
  private double y;

  /**
   * Remembers nothing yet.
   *
   * @hidden
   */
  @Internal("the session and Rewind, in app, drive it")
  public Interpolation() {}

  /**
   * Notes where everything is.
   *
   * @hidden
   */
  @Internal("the session and Rewind, in app, drive it")
  public void remember(World world) {
    int count = EntitySlots.rowsOf(world.query(Position.class));
    if (shrinkPolicy.shouldShrink(count, generations.length, 1) || count > generations.length) {
      generations = new int[count + count / 4];
      earlier = new double[STRIDE * generations.length];
      slots.resize(generations.length);
    }
    forget();
    this.world = world;
    if (children == null && world.relations() instanceof Family family) {
      children = family.newBlend();
    }
    if (children != null) {
      children.trim(world);
    }
    for (Table table : world.query(Position.class).tables()) {
      remember(table, world.dt());
    }
  }

  private void remember(Table table, double dt) {
    double[] xs = PositionColumns.of(table).x;
    double[] ys = PositionColumns.of(table).y;
    VelocityColumns velocity = table.has(Velocity.class) ? VelocityColumns.of(table) : null;
    double[] angles = table.has(Rotation.class) ? RotationColumns.of(table).angle : null;
    double[] out = earlier;
    int[] owners = generations;
    int rows = table.size();
    for (int row = 0; row < rows; row++) {
      int generation = table.generation(row);
      double dx = velocity == null ? 0 : velocity.dx[row] * dt;
      double dy = velocity == null ? 0 : velocity.dy[row] * dt;
      int slot = slots.add(table.index(row));
      owners[slot] = generation;
      out[STRIDE * slot + X] = xs[row];
      out[STRIDE * slot + Y] = ys[row];
      out[STRIDE * slot + REACH_SQUARED] =
          4 * (dx * dx + dy * dy) + JUMP_ALLOWANCE * JUMP_ALLOWANCE;
      out[STRIDE * slot + ANGLE] = angles == null ? Double.NaN : angles[row];
    }
  }

  /**
   * Places everything where it is now, until the next {@link #remember}.
   *
   * @hidden
   */
  @Internal("the session and Rewind, in app, drive it")
  public void forget() {
    world = null;
    blended = false;
    slots.clear();
  }

  /**
   * Sets how far to go from the remembered moment, 0, to the present, 1.
   *
   * @hidden
   */
  @Internal("the session and Rewind, in app, drive it")
  public void setProgress(double progress) {
    boolean same = blended && progress == this.progress;
    this.progress = progress;
    blended = world != null && children != null && progress < 1;
    if (world != null && children != null && blended && !(same && blendedAt == world.revision())) {
      children.update(world, this);
      blendedAt = world.revision();
    }
  }

  /**
   * What {@link #setProgress} set.
   *
   * @hidden
   */
  @Internal("Graphics times what it draws by it")
  public double progress() {
    return progress;
  }

  /**
   * Works out where to draw the entity that is now at (nowX, nowY). Read the result with {@link #x}
   * and {@link #y}.
   */
  public void locate(int index, int generation, double nowX, double nowY) {
    if (blended && children != null && children.covers(index)) {
      x = children.pose(index).x;
      y = children.pose(index).y;
    } else {
      locateAlone(index, generation, nowX, nowY);
    }
  }

  private void locateAlone(int index, int generation, double nowX, double nowY) {
    x = nowX;
    y = nowY;
    int at = find(index, generation);
    if (at != UNKNOWN) {
      double dx = nowX - earlier[at + X];
      double dy = nowY - earlier[at + Y];
      if (dx * dx + dy * dy <= earlier[at + REACH_SQUARED]) {
        x -= dx * (1 - progress);
        y -= dy * (1 - progress);
      }
    }
  }

  /** The x that {@link #locate} found. */
  public double x() {
    return x;
  }

  /** The y that {@link #locate} found. */
  public double y() {
    return y;
  }

  /**
   * Returns the angle, in radians, at which to draw the entity whose rotation is now {@code
   * nowAngle}. It turns in the shorter direction.
   */
  public double angle(int index, int generation, double nowAngle) {
    return blended && children != null && children.covers(index)
        ? children.pose(index).angle
        : angleAlone(index, generation, nowAngle);
  }

  private double angleAlone(int index, int generation, double nowAngle) {
    int at = find(index, generation);
    return at == UNKNOWN || Double.isNaN(earlier[at + ANGLE])
        ? nowAngle
        : nowAngle - Maths.wrapAngle(nowAngle - earlier[at + ANGLE]) * (1 - progress);
  }

  /** Moves the present pose of an entity that has no parent to where it is drawn. */
  void blendAlone(Entity entity, Pose pose) {
    locateAlone(entity.index(), entity.generation(), pose.x, pose.y);
    pose.set(x, y, angleAlone(entity.index(), entity.generation(), pose.angle));
  }

  /** Gives the remembered pose of an entity, or returns false. */
  boolean recall(Entity entity, Pose out) {
    int at = find(entity.index(), entity.generation());
    if (at != UNKNOWN) {
      double angle = earlier[at + ANGLE];
      out.set(earlier[at + X], earlier[at + Y], Double.isNaN(angle) ? 0 : angle);
    }
    return at != UNKNOWN;
  }

  /** Where an entity's values start in {@link #earlier}, or {@link #UNKNOWN}. */
  private int find(int index, int generation) {
    int slot = slots.find(index);
    return slot != EntitySlots.NONE && generations[slot] == generation ? STRIDE * slot : UNKNOWN;
  }
}
