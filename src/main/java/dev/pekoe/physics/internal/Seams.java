package dev.pekoe.physics.internal;

/**
 * Makes solids that abut act as one. A box that slides over a join would catch on the side of the
 * next solid, and a wheel would hop on its corner. That solid lies wholly behind the surface that
 * the body is already on, so its contact is dropped. This serves tiles, entities and chains alike.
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

  Seams(PhysicsWorld physics) {
    this.physics = physics;
  }

  void add(Pair pair) {
    Pair at = pair.fixtureB.firstGround;
    pair.nextGround = null;
    if (at == null) {
      pair.fixtureB.firstGround = pair;
      firsts.add(pair);
      return;
    }
    while (at.nextGround != null) {
      at = at.nextGround;
    }
    at.nextGround = pair;
  }

  /** Makes each contact with a solid active, unless another hides it. */
  void close() {
    for (int i = 0; i < firsts.size; i++) {
      Pair first = firsts.items[i];
      first.fixtureB.firstGround = null;
      for (Pair pair = first; pair != null; pair = pair.nextGround) {
        pair.colour = 0;
      }
      for (Pair pair = first; pair != null; pair = pair.nextGround) {
        for (Pair cover = first; cover != null && pair.colour == 0; cover = cover.nextGround) {
          pair.colour = cover.colour == 0 && hides(cover, pair) ? 1 : 0;
        }
        if (pair.colour != 0) {
          physics.pairs.release(pair);
          pair.clear();
        } else if (!pair.active) {
          NarrowPhase.activate(physics, pair);
        }
      }
    }
    firsts.size = 0;
  }

  private static boolean hides(Pair cover, Pair pair) {
    double nx = cover.normalX;
    double ny = cover.normalY;
    Body one = cover.a;
    Body other = pair.a;
    return nx * pair.normalX + ny * pair.normalY < (pair.flat ? SAME_FACE : SAME_CURVE)
        && one.vx == other.vx
        && one.vy == other.vy
        && one.spin == other.spin
        && Math.min(cover.startGap1, cover.startGap2) > -cover.fixtureB.depth / 2
        && reach(pair.fixtureA, nx, ny) < reach(cover.fixtureA, nx, ny) + LEVEL * pair.size;
  }

  /** How far a fixture reaches along a direction in the world. */
  private static double reach(Fixture fixture, double x, double y) {
    Body body = fixture.body;
    return body.centreX * x
        + body.centreY * y
        + fixture.support(body.cos * x + body.sin * y, body.cos * y - body.sin * x);
  }
}
