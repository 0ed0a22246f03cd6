package dev.pekoe.physics.internal;

import dev.pekoe.physics.Material;
import org.jspecify.annotations.Nullable;

/**
 * Two fixtures whose fat boxes overlap. While it is {@link #active} it is a contact constraint of
 * one or two points, and part of the state. Otherwise it is only a cache.
 */
final class Pair extends Constraint {
  /** More than any entity index. */
  static final double INDEXES = 0x1p21;

  private static final double DEFAULT_FRICTION = 0.6;

  // Fields that a pass reads together lie together, since passes wait mostly on memory.

  /** The normal points from the first to the second. If one has no mass, it is the first. */
  Body a;

  Body b;
  Fixture fixtureA;
  Fixture fixtureB;

  /** Its key: the body with the lower index, the other, and the part of each. */
  Body low;

  Body high;
  double key;

  /** The step in which it was last looked at. */
  int stamp;

  /** State: the {@link Batch} whose sub-step its impulses are for. */
  int level;

  /** State: whether it has points, whether they touch, and whether the pose holds for them. */
  boolean active;

  boolean touching;
  boolean recyclable;

  /** State: whether a far heavier body has lain on a light one. It stays until the contact ends. */
  boolean strained;

  /** Whether the fixtures are those that its key now names, and may meet. */
  boolean bound;

  /** Whether the points are those of the pose. They are not saved, but found again. */
  boolean hasPoints;

  /** Whether the fixtures were found apart, so that it may be time to drop it. */
  boolean apart;

  /** Whether it only reports overlap, and whether the last detection found one. */
  boolean sensor;

  boolean overlaps;

  /** Whether physics, and not collision, lists it among the tick's contacts. */
  boolean reported;

  /** Whether a joint keeps the two from colliding. */
  boolean joined;

  boolean oneWay;
  boolean bounces;
  boolean twoPoints;

  /** Whether the last pass left it with no impulse, and open. */
  boolean idle;

  /** Working memory: its place in a list that is being made. */
  int place;

  double normalX;
  double normalY;

  /** The gaps as the step began, and in the present sub-step. */
  double startGap1;

  double startGap2;
  double gap1;
  double gap2;

  /** State: the impulses of the last sub-step. */
  double impulse1;

  double impulse2;

  /** For each point: its lever arms about the normal, and the mass that an impulse there meets. */
  double armA1;

  double armB1;
  double armA2;
  double armB2;
  double mass1;
  double mass2;

  /** How much an impulse at one point changes the speed at the other. */
  double coupling;

  /** The speed, which is negative, beyond which an overlap is not pushed apart. */
  double fastestPush;

  /** The mass that the two points meet when solved together, as a symmetric matrix. */
  double blockMass1;

  double blockMass12;
  double blockMass2;

  /** Both points lie on one tangent, so one constraint gives their friction. The first is state. */
  double frictionImpulse;

  double frictionArmA;
  double frictionArmB;
  double frictionMass;
  double friction;
  double conveyorSpeed;

  /** The sum of the step's impulses along the normal. */
  double totalImpulse;

  /** The size of the smaller body, and how far a radian between them can move a point. */
  double size;

  double swing;

  /** State: where the second lay in the first one's frame when the points were found. */
  double poseX;

  double poseY;
  double poseCos;
  double poseSin;

  /** The normal in that frame, and the gaps at that pose. */
  double localX;

  double localY;
  double poseGap1;
  double poseGap2;
  double lowPart;
  double highPart;

  /** Whether the normal is that of a flat face, on shapes that both have one. */
  boolean flat;

  /** For {@link Seams}: whether another contact hides it, and the fixture's next with a solid. */
  boolean hidden;

  @Nullable Pair nextGround;

  /** For a sensor that was crossed, the share of the tick at which they met. Otherwise 1. */
  double time;

  double restitution;
  double bounce1;
  double bounce2;

  /** It is given its key before use. */
  Pair(Fixture placeholder) {
    fixtureA = placeholder;
    fixtureB = placeholder;
    a = placeholder.body;
    b = a;
    low = a;
    high = a;
  }

  void setKey(Body lowBody, double lowBodyPart, Body highBody, double highBodyPart) {
    low = lowBody;
    high = highBody;
    lowPart = lowBodyPart;
    highPart = highBodyPart;
    key = low.index * INDEXES + high.index;
    firstIndex = low.index;
    secondIndex = high.index;
    bound = false;
    apart = false;
    stamp = 0;
    clear();
  }

  /** Negative if it comes before a key, and 0 if it has it. */
  double compareTo(double otherKey, double otherLowPart, double otherHighPart) {
    return key != otherKey
        ? key - otherKey
        : lowPart != otherLowPart ? lowPart - otherLowPart : highPart - otherHighPart;
  }

  double compareTo(Pair other) {
    return compareTo(other.key, other.lowPart, other.highPart);
  }

  /** Whether two bodies' fixtures are of any interest to each other. */
  static boolean isWanted(Body one, Body other) {
    boolean solved = (one.dynamic && other.isSolid()) || (other.dynamic && one.isSolid());
    return (solved || one.definition.turned() || other.definition.turned()) && one.mayMeet(other);
  }

  void bind(Fixture ofLow, Fixture ofHigh) {
    boolean swap = low.dynamic && !high.dynamic;
    fixtureA = swap ? ofHigh : ofLow;
    fixtureB = swap ? ofLow : ofHigh;
    a = fixtureA.body;
    b = fixtureB.body;
    firstIndex = a.index;
    secondIndex = b.index;
    joined = a.isJoinedTo(b);
    bound = true;
    hasPoints = false;
    sensor = a.isSensor() || b.isSensor() || !b.dynamic;
    overlaps = false;
    reported = fixtureA.tile == null && (a.definition.turned() || b.definition.turned());
    grounded = !a.dynamic;
    oneWay = fixtureA.oneWay || fixtureB.oneWay;
    size = grounded ? b.size : Math.min(a.size, b.size);
    swing = Math.max(fixtureB.reach, 2 * size);
    Material first = a.definition.material();
    Material second = b.definition.material();
    first = first == null ? second : first;
    second = second == null ? first : second;
    friction = DEFAULT_FRICTION;
    restitution = 0;
    if (first != null && second != null) {
      friction = Math.sqrt(first.friction() * second.friction()) + 0;
      restitution = Math.max(first.restitution(), second.restitution());
    }
    bounces = restitution > 0;
    // A character's feet have no grip in the step, or walking would drag the floor along.
    if (!b.rigid || (a.dynamic && !a.rigid)) {
      friction = 0;
    }
    conveyorSpeed = a.conveyorSpeed() + b.conveyorSpeed() + 0;
  }

  void clear() {
    active = false;
    touching = false;
    recyclable = false;
    strained = false;
    level = 0;
    impulse1 = 0;
    impulse2 = 0;
    frictionImpulse = 0;
    totalImpulse = 0;
  }

  /** Takes the points that were found at a pose. All of this is the same however the two turn. */
  void setPoints(Collide found, double x, double y) {
    double nx = found.normalX;
    double ny = found.normalY;
    double invMass = a.invMass + b.invMass;
    double turnA = a.invInertia;
    double turnB = b.invInertia;
    double across = x * ny - y * nx;
    localX = nx;
    localY = ny;
    flat = found.flat;
    twoPoints = found.count == 2;
    poseGap1 = found.gap1;
    poseGap2 = found.gap2;
    armA1 = found.x1 * ny - found.y1 * nx;
    armA2 = found.x2 * ny - found.y2 * nx;
    armB1 = armA1 - across;
    armB2 = armA2 - across;
    mass1 = 1 / (invMass + turnA * armA1 * armA1 + turnB * armB1 * armB1);
    mass2 = twoPoints ? 1 / (invMass + turnA * armA2 * armA2 + turnB * armB2 * armB2) : 0;
    coupling = invMass + turnA * armA1 * armA2 + turnB * armB1 * armB2;
    double apartness = 1 - coupling * coupling * mass1 * mass2;
    if (twoPoints && apartness < 1e-6) {
      // The points all but coincide, or neither body can turn, so the nearer does the work of both.
      found.keepNearerPoint();
      setPoints(found, x, y);
      return;
    }
    double together = twoPoints ? 1 / apartness : 0;
    blockMass1 = mass1 * together;
    blockMass2 = mass2 * together;
    blockMass12 = -coupling * mass1 * blockMass2;
    frictionArmA =
        found.gap1 <= found.gap2 ? found.x1 * nx + found.y1 * ny : found.x2 * nx + found.y2 * ny;
    frictionArmB = frictionArmA - (x * nx + y * ny);
    frictionMass =
        1 / (invMass + turnA * frictionArmA * frictionArmA + turnB * frictionArmB * frictionArmB);
    hasPoints = true;
  }

  /** The speed at which a point was closing as the step began. */
  double approach(double armA, double armB) {
    return (a.startVx - b.startVx) * normalX
        + (a.startVy - b.startVy) * normalY
        + a.startSpin * armA
        - b.startSpin * armB;
  }
}
