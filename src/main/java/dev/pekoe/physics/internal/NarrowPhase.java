package dev.pekoe.physics.internal;

/**
 * Gives each awake pair its points for the step, or finds that it has none.
 *
 * <p>A pair that has hardly moved since its points were found keeps them. One that is apart gets
 * points if it could close the gap in this step, and the solver lets it close no more than that. If
 * it moves far, the points are found where it will meet, so nothing is stopped by what it would
 * only have passed.
 */
final class NarrowPhase {
  /** These are shares of the smaller body's size: the drift for which points are kept... */
  private static final double RECYCLE = 0.02;

  /** ...the travel beyond which the path is swept... */
  private static final double FAR = 0.25;

  /** ...the fall in a step that is fast... */
  private static final double FALLING = 0.12;

  /** ...and how deep in a one-way solid a body may be, and still land on it. */
  private static final double ONE_WAY_DEPTH = 0.05;

  /** The least upward part of a normal that a one-way solid holds. */
  private static final double ONE_WAY_UP = 0.5;

  /** A ratio of masses, times gravity over the size, that the usual sub-steps cannot bear. */
  private static final double CRUSHING = 900;

  private final PhysicsWorld physics;
  private final Collide found;
  private final Seams seams;
  private int stamp;

  NarrowPhase(PhysicsWorld physics) {
    this.physics = physics;
    found = physics.collide;
    seams = new Seams(physics);
  }

  void begin() {
    stamp = stamp == Integer.MAX_VALUE ? 1 : stamp + 1;
  }

  /** Looks at the awake pairs that this step has not yet looked at. */
  void run() {
    Pair[] pairs = physics.pairs.awake.items;
    int now = stamp;
    for (int i = 0, count = physics.pairs.awake.size; i < count; i++) {
      Pair pair = pairs[i];
      if (pair.stamp != now) {
        pair.stamp = now;
        update(pair);
      }
    }
  }

  boolean hasSeen(Pair pair) {
    return pair.stamp == stamp;
  }

  void end() {
    seams.close();
  }

  private void update(Pair pair) {
    Body a = pair.a;
    Body b = pair.b;
    if (!pair.recyclable && !isNear(pair)) {
      return;
    }
    double cosA = a.cos;
    double sinA = a.sin;
    double offsetX = b.centreX - a.centreX;
    double offsetY = b.centreY - a.centreY;
    double x = cosA * offsetX + sinA * offsetY;
    double y = cosA * offsetY - sinA * offsetX;
    double cos = cosA * b.cos + sinA * b.sin;
    double sin = cosA * b.sin - sinA * b.cos;
    double driftX = x - pair.poseX;
    double driftY = y - pair.poseY;
    double twist = sin * pair.poseCos - cos * pair.poseSin;
    if (pair.recyclable
        && Math.abs(driftX) + Math.abs(driftY) + Math.abs(twist) * pair.swing < RECYCLE * pair.size
        && cos * pair.poseCos + sin * pair.poseSin > 0
        && (pair.hasPoints || findPointsAgain(pair))) {
      double opened = driftX * pair.localX + driftY * pair.localY;
      pair.startGap1 = pair.poseGap1 + opened + twist * pair.armB1;
      pair.startGap2 = pair.poseGap2 + opened + twist * pair.armB2;
      pair.normalX = cosA * pair.localX - sinA * pair.localY;
      pair.normalY = sinA * pair.localX + cosA * pair.localY;
    } else if ((pair.recyclable && !isNear(pair)) || !findPoints(pair, x, y, cos, sin)) {
      physics.pairs.release(pair);
      return;
    }
    if (pair.oneWay && !holds(pair)) {
      physics.pairs.release(pair);
      return;
    }
    if (pair.grounded) {
      pair.b.nearSolid = true;
      seams.add(pair);
    } else if (!pair.active) {
      physics.pairs.activate(pair);
    }
    if ((a.island | b.island) != 0) {
      physics.sleep.wake(a);
      physics.sleep.wake(b);
    }
  }

  private boolean isNear(Pair pair) {
    pair.apart = !pair.fixtureA.isNear(pair.fixtureB);
    if (pair.apart) {
      physics.pairs.release(pair);
    } else if (pair.grounded) {
      pair.b.nearSolid = true;
      pair.b.pressed |= pair.a.moving;
    }
    return !pair.apart;
  }

  /** After a restore. The same pose gives the same points. */
  private boolean findPointsAgain(Pair pair) {
    double margin = physics.margin(pair.size);
    found.run(
        pair.fixtureA, pair.fixtureB, pair.poseX, pair.poseY, pair.poseCos, pair.poseSin, margin);
    if (found.gap < margin) {
      pair.setPoints(found, pair.poseX, pair.poseY);
      pair.fastestPush = -physics.fallSpeed(pair.size);
    }
    return pair.hasPoints;
  }

  private boolean findPoints(Pair pair, double x, double y, double cos, double sin) {
    Body a = pair.a;
    Body b = pair.b;
    double margin = physics.margin(pair.size);
    double travelX = b.travelX - a.travelX;
    double travelY = b.travelY - a.travelY;
    double travel =
        Math.abs(travelX)
            + Math.abs(travelY)
            + Math.abs(a.travelTurn) * pair.fixtureA.reach
            + Math.abs(b.travelTurn) * pair.fixtureB.reach;
    double fall = sharedFall(pair);
    found.run(pair.fixtureA, pair.fixtureB, x, y, cos, sin, margin + travel + fall);
    if (found.gap > margin + travel + fall) {
      return false;
    }
    boolean near = found.gap < margin;
    double time = 0;
    found.cosA = a.cos;
    found.sinA = a.sin;
    if (!near && travel > FAR * pair.size) {
      time = found.timeOfImpact(pair.fixtureA, pair.fixtureB, margin);
      if (time > 1) {
        return false;
      }
      pair.setPoints(found, found.poseX, found.poseY);
    } else {
      pair.setPoints(found, x, y);
    }
    pair.fastestPush = -physics.fallSpeed(pair.size);
    pair.normalX = found.worldNormalX();
    pair.normalY = found.worldNormalY();
    double opening = travelX * pair.normalX + travelY * pair.normalY;
    double opening1 = opening + b.travelTurn * pair.armB1 - a.travelTurn * pair.armA1;
    double opening2 = opening + b.travelTurn * pair.armB2 - a.travelTurn * pair.armA2;
    pair.startGap1 = found.gap1 - time * opening1;
    pair.startGap2 = found.gap2 - time * opening2;
    if (time > 0) {
      // Only a straight line was run backwards, and that may end inside, where the shapes are not.
      pair.startGap1 = Math.max(pair.startGap1, 0);
      pair.startGap2 = Math.max(pair.startGap2, 0);
    } else if (!near
        && Math.min(found.gap1 + opening1, found.gap2 + opening2)
            > margin + fall * downward(pair)) {
      return false;
    }
    if (!pair.grounded && !pair.strained && isCrushing(pair)) {
      pair.strained = true;
      physics.islands.stale = true;
    }
    pair.recyclable = near;
    pair.poseX = x;
    pair.poseY = y;
    pair.poseCos = cos;
    pair.poseSin = sin;
    // The load goes to the point that can bear it.
    if (!pair.twoPoints || (pair.startGap2 > margin && pair.startGap1 < pair.startGap2)) {
      pair.impulse1 += pair.impulse2;
      pair.impulse2 = 0;
    } else if (pair.startGap1 > margin) {
      pair.impulse2 += pair.impulse1;
      pair.impulse1 = 0;
    }
    return true;
  }

  /**
   * How far two fall together in the step, if that is far for them. The lower may be stopped within
   * it, and the upper would then sink deep into it unless they have a contact already.
   */
  private double sharedFall(Pair pair) {
    double first = pair.a.travelX * physics.gravityX + pair.a.travelY * physics.gravityY;
    double second = pair.b.travelX * physics.gravityX + pair.b.travelY * physics.gravityY;
    double least = first < second ? first : second;
    return least > FALLING * pair.size * physics.gravity
        ? Math.min(least / physics.gravity, pair.size)
        : 0;
  }

  /** The share of a pair's normal that lies along gravity, either way. */
  private double downward(Pair pair) {
    double along = Math.abs(pair.normalX * physics.gravityX + pair.normalY * physics.gravityY);
    return along > 0 ? along / physics.gravity : 0;
  }

  /** Whether one lies on the other, and is far heavier. */
  private boolean isCrushing(Pair pair) {
    double down = pair.normalX * physics.gravityX + pair.normalY * physics.gravityY;
    Body upper = down > 0 ? pair.a : pair.b;
    Body lower = down > 0 ? pair.b : pair.a;
    return upper.mass * physics.gravity > CRUSHING * lower.mass * lower.size
        && upper.mass > 10 * lower.mass
        && Math.abs(down) > physics.gravity * 0.8;
  }

  private static boolean holds(Pair pair) {
    boolean above =
        (pair.fixtureA.oneWay && pair.normalY < -ONE_WAY_UP)
            || (pair.fixtureB.oneWay && pair.normalY > ONE_WAY_UP);
    return above
        && (pair.active || Math.min(pair.startGap1, pair.startGap2) > -ONE_WAY_DEPTH * pair.size);
  }
}
