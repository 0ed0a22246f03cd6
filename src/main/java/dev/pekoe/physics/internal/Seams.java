package dev.pekoe.physics.internal;

/**
 * Makes solids that abut act as one. A box that slides over a join would catch on the side of the
 * next solid, and a wheel would hop on its corner. Such a side or corner lies behind the surface
 * that the body is already on. If all of that solid does, its contact is dropped. If it rises from
 * there, its rising face takes the contact. This serves tiles, entities and chains alike.
 */
final class Seams {
  /** The share of a body's size by which a solid may stand proud and still count as level. */
  private static final double LEVEL = 0.004;

  /**
   * Normals with a larger cosine between them are the same surface. Two faces need room, since
   * either may give the normal.
   */
  private static final double SAME_FACE = 0.995;

  private static final double SAME_CURVE = 1 - 1e-9;

  private final PhysicsWorld physics;

  /** The first contact of each fixture that has any with solids. */
  private final PairArray firsts = new PairArray();

  /**
   * The surface that may hide a solid, in that solid's frame: its normal, and how far out it is.
   */
  private double planeX;

  private double planeY;
  private double plane;

  Seams(PhysicsWorld physics) {
    this.physics = physics;
  }

  void add(Pair pair) {
    Fixture own = pair.fixtureB;
    pair.hidden = false;
    pair.nextGround = own.firstGround;
    if (own.firstGround == null) {
      firsts.add(pair);
    }
    own.firstGround = pair;
  }

  /** Makes each contact with a solid active, unless another hides it. */
  void close() {
    for (int i = 0; i < firsts.size; i++) {
      Pair first = firsts.items[i].fixtureB.firstGround;
      firsts.items[i].fixtureB.firstGround = null;
      for (Pair pair = first; pair != null; pair = pair.nextGround) {
        for (Pair cover = first; cover != null && !pair.hidden; cover = cover.nextGround) {
          if (mayHide(cover, pair)) {
            hide(cover, pair);
          }
        }
        if (pair.hidden) {
          physics.pairs.release(pair);
          pair.clear();
        } else if (!pair.active) {
          physics.pairs.activate(pair);
        }
      }
    }
    firsts.size = 0;
  }

  private static boolean mayHide(Pair cover, Pair pair) {
    return !cover.hidden
        && isOtherWay(pair, cover.normalX, cover.normalY)
        && cover.a.vx == pair.a.vx
        && cover.a.vy == pair.a.vy
        && cover.a.spin == pair.a.spin
        && Math.min(cover.startGap1, cover.startGap2) > -cover.fixtureB.depth / 2;
  }

  private static boolean isOtherWay(Pair pair, double x, double y) {
    return x * pair.normalX + y * pair.normalY < (pair.flat ? SAME_FACE : SAME_CURVE);
  }

  private void hide(Pair cover, Pair pair) {
    Fixture solid = pair.fixtureA;
    Body body = pair.a;
    double x = cover.normalX;
    double y = cover.normalY;
    planeX = body.cos * x + body.sin * y;
    planeY = body.cos * y - body.sin * x;
    plane = cover.fixtureA.reach(x, y) - (body.centreX * x + body.centreY * y) + LEVEL * pair.size;
    pair.hidden = isBehind(solid, solid.furthest(x, y));
    if (!pair.hidden && isBehind(solid, solid.furthest(pair.normalX, pair.normalY))) {
      useOpenFace(pair);
    }
  }

  private boolean isBehind(Fixture solid, int corner) {
    double[] corners = solid.corners;
    return corners[corner] * planeX + corners[corner + 1] * planeY + solid.radius < plane;
  }

  /** Of the faces that show above the plane, takes the one that the body is furthest outside. */
  private void useOpenFace(Pair pair) {
    Fixture solid = pair.fixtureA;
    Fixture own = pair.fixtureB;
    Body a = pair.a;
    Body b = pair.b;
    double[] corners = solid.corners;
    double gap = Double.NEGATIVE_INFINITY;
    double normalX = 0;
    double normalY = 0;
    for (int at = 0; at < corners.length; at += Fixture.STRIDE) {
      int next = at + Fixture.STRIDE == corners.length ? 0 : at + Fixture.STRIDE;
      double x = a.cos * corners[at + 2] - a.sin * corners[at + 3];
      double y = a.sin * corners[at + 2] + a.cos * corners[at + 3];
      double outside = -own.reach(-x, -y) - solid.reach(x, y);
      if (outside > gap && !(isBehind(solid, at) && isBehind(solid, next))) {
        gap = outside;
        normalX = x;
        normalY = y;
      }
    }
    double deepest = Math.min(0, Math.min(pair.startGap1, pair.startGap2));
    if (gap > deepest - 4 * LEVEL * pair.size && isOtherWay(pair, normalX, normalY)) {
      int corner = own.furthest(-normalX, -normalY);
      double x = b.centreX - a.centreX;
      double y = b.centreY - a.centreY;
      Collide found = physics.collide;
      found.normalX = normalX;
      found.normalY = normalY;
      found.gap = gap;
      found.flat = false;
      found.setPoint(
          x + b.cos * own.corners[corner] - b.sin * own.corners[corner + 1],
          y + b.sin * own.corners[corner] + b.cos * own.corners[corner + 1],
          -own.radius);
      pair.setPoints(found, x, y);
      pair.normalX = normalX;
      pair.normalY = normalY;
      pair.startGap1 = gap;
      pair.startGap2 = gap;
      pair.impulse1 += pair.impulse2;
      pair.impulse2 = 0;
      pair.recyclable = false;
    }
  }
}
