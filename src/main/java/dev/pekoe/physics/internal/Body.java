package dev.pekoe.physics.internal;

import dev.pekoe.collision.OneWay;
import dev.pekoe.math.Maths;
import dev.pekoe.physics.Material;
import dev.pekoe.physics.RigidBody;
import org.jspecify.annotations.Nullable;

/**
 * An entity with a collider, or a solid grid of tiles, as the step works on it. Plain fields are
 * quicker than arrays in WebAssembly, which checks each index. The solver's own come first.
 */
final class Body extends Slot {
  /** Up to this angle, a short series gives a sine and a cosine to the last bit or so. */
  private static final double SMALL_ANGLE = 0.12;

  /** Bodies sink a little into what they press on, which response would take for crushing. */
  private static final double SKIN = 0.01;

  double vx;
  double vy;
  double spin;
  double invMass;
  double invInertia;

  /** How far the sub-steps have moved and turned it so far. */
  double dx;

  double dy;
  double turn;

  /** For a body with joints: the cosine and sine of its angle in the present sub-step. */
  double nowCos = 1;

  double nowSin;
  boolean jointed;

  /** Its velocity without the impulses of the sub-step. The difference is the next warm start. */
  double coldX;

  double coldY;
  double coldSpin;

  /** What a sub-step adds to its velocity, and what it then multiplies that by. */
  double gainX;

  double gainY;
  double gainSpin;
  double drag;
  double spinDrag;

  /** Its position and rotation, as the components have them. */
  double x;

  double y;
  double angle;
  double cos = 1;
  double sin;
  double centreX;
  double centreY;

  /** The centre of mass from its position, before rotation. */
  double offsetX;

  double offsetY;

  /** The move that its boxes and sweeps cover: ahead in a step, and behind it afterwards. */
  double travelX;

  double travelY;
  double travelTurn;

  /** Its velocity as the step began. */
  double startVx;

  double startVy;
  double startSpin;

  /** Whether it has a joint other than a drag. */
  boolean loadBearing;

  /** Whether it has a joint whose anchor or axis swings round as it turns. */
  boolean tethered;

  /** The first of the joints whose second body it is. */
  @Nullable JointSlot firstJoint;

  double forceX;
  double forceY;
  double torque;

  /** The side of a square of its area. */
  double size;

  double mass;
  double inertia;
  double gravityScale;
  double damping;
  double spinDamping;
  Fixture[] fixtures = {};
  Definition definition = Definition.NONE;
  int digest;

  /** Whether it has a mass in the step, and whether the step also moves its entity. */
  boolean dynamic;

  boolean rigid;

  /** Whether it is a rigid body that solids stop. */
  boolean stopped;

  private boolean sensor = true;
  private boolean solid;

  /**
   * Whether its pairs are looked at in this step: it is awake, moving, or has just been changed.
   */
  boolean moving;

  /** Whether it keeps awake what it touches. */
  boolean restless;

  /** In a step: whether it has other components than in the last, or is another entity. */
  boolean redefined;

  boolean replaced;

  /** In a step: whether it is deep in a solid, or beside one that moves. */
  boolean pressed;

  /** In a step: whether any solid is near it at all. */
  boolean nearSolid;

  /**
   * The least {@link Fixture#depth}, and the furthest that a fixture's middle is from the centre.
   */
  double leastDepth;

  double spread;

  /** In a step: whether a motor swings it so fast that others must keep out of it as of a solid. */
  boolean swinging;

  /** State: the digest of its pose and of the tiles around it, while it sleeps or stands still. */
  int seenPose;

  /** State: for how many ticks it has been slow. */
  int slowTicks;

  /** State: 0 if it is awake, or else one more than the least index of those it sleeps with. */
  int island;

  /** Whether the island that is named after it is waiting to be woken. */
  boolean wakesIsland;

  Body(int index) {
    super(index);
  }

  void define(Definition next) {
    String owner = entity().toString();
    next.check(owner);
    FixtureBuilder builder = new FixtureBuilder(owner);
    builder.addAll(next);
    RigidBody own = next.rigid();
    boolean character = next.role() == Definition.Role.CHARACTER;
    builder.finish(this, own != null ? own.density() : character ? 1 : 0, character ? SKIN : 0);
    if (own != null && !(mass > 0 && inertia > 0)) {
      throw new IllegalArgumentException(
          "The RigidBody of "
              + owner
              + " has no mass: it needs a Collider, a CircleCollider or a ShapeCollider with an"
              + " area");
    }
    definition = next;
    rigid = own != null;
    stopped = next.role() == Definition.Role.RIGID;
    sensor = next.role() == Definition.Role.SENSOR;
    solid = next.role() == Definition.Role.SOLID;
    dynamic = mass > 0;
    invMass = dynamic ? 1 / mass : 0;
    invInertia = own != null && !own.fixedRotation() ? 1 / inertia : 0;
    gravityScale = own == null ? 0 : own.gravityScale() + 0;
    damping = own == null ? 0 : own.damping();
    spinDamping = own == null ? 0 : own.spinDamping();
    digest = Digest.of(next.digest(), offsetX, offsetY, mass);
    leastDepth = Double.MAX_VALUE;
    spread = 0;
    for (Fixture fixture : fixtures) {
      leastDepth = Math.min(leastDepth, fixture.depth);
      spread = Math.max(spread, Maths.length(fixture.midX, fixture.midY));
      fixture.oneWay = next.oneWay() != null;
      digest = fixture.digest(digest);
    }
  }

  /** Adding 0 turns -0 into 0, so that equal values are the same bits. */
  void place(double toX, double toY, double toAngle) {
    x = toX + 0;
    y = toY + 0;
    turnTo(toAngle);
    centreX = x + (cos * offsetX - sin * offsetY);
    centreY = y + (sin * offsetX + cos * offsetY);
  }

  void turnTo(double toAngle) {
    if (toAngle != angle) {
      angle = toAngle + 0;
      cos = cos(angle);
      sin = sin(angle);
    }
  }

  static double cos(double radians) {
    double square = radians * radians;
    return square < SMALL_ANGLE * SMALL_ANGLE
        ? 1
            - square
                * (1.0 / 2 - square * (1.0 / 24 - square * (1.0 / 720 - square * (1.0 / 40320))))
        : Maths.cos(radians);
  }

  static double sin(double radians) {
    double square = radians * radians;
    return square < SMALL_ANGLE * SMALL_ANGLE
        ? radians
            * (1
                - square
                    * (1.0 / 6
                        - square * (1.0 / 120 - square * (1.0 / 5040 - square * (1.0 / 362880)))))
        : Maths.sin(radians);
  }

  /** Sets its travel to what its velocity gives in some time, which may be negative. */
  void travelFor(double seconds) {
    travelX = vx * seconds;
    travelY = vy * seconds;
    travelTurn = spin * seconds;
  }

  /** Puts it at the start of the sub-steps. */
  void beginSubsteps() {
    dx = 0;
    dy = 0;
    turn = 0;
    nowCos = cos;
    nowSin = sin;
    startVx = vx;
    startVy = vy;
    startSpin = spin;
  }

  boolean hasVelocity() {
    return vx != 0 || vy != 0 || spin != 0;
  }

  boolean isSensor() {
    return sensor;
  }

  boolean isSolid() {
    return solid;
  }

  double restitution() {
    Material material = definition.material();
    return material == null ? 0 : material.restitution();
  }

  double conveyorSpeed() {
    Material material = definition.material();
    return material == null ? 0 : material.conveyorSpeed();
  }

  /** Whether their layers match, and neither ignores the other. */
  boolean mayMeet(Body other) {
    return accepts(other) && other.accepts(this);
  }

  private boolean accepts(Body other) {
    Definition own = definition;
    OneWay oneWay = own.oneWay();
    int layers = other.definition.layers();
    return (own.mask() & layers) != 0
        && (oneWay == null || other.isSensor() || (oneWay.holds() & layers) != 0)
        && (own.ignores().isEmpty() || !own.ignores().contains(other.entity()));
  }

  /** Whether a joint keeps the two from colliding. */
  boolean isJoinedTo(Body other) {
    return jointed && other.jointed && (hangsFrom(other) || other.hangsFrom(this));
  }

  private boolean hangsFrom(Body other) {
    for (JointSlot joint = firstJoint; joint != null; joint = joint.nextOfBody) {
      if (joint.seenA == other.index) {
        return true;
      }
    }
    return false;
  }
}
