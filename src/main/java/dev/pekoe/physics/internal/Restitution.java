package dev.pekoe.physics.internal;

/**
 * Gives the contacts that were struck in a step their bounce, once the sub-steps have stopped them.
 */
final class Restitution {
  private static final int ROUNDS = 4;

  private final PhysicsWorld physics;
  private final PairArray struck = new PairArray();

  Restitution(PhysicsWorld physics) {
    this.physics = physics;
  }

  void offer(Pair pair) {
    double least = physics.impactSpeed(pair.size);
    if (pair.approach(pair.armA1, pair.armB1) > least
        || pair.approach(pair.armA2, pair.armB2) > least) {
      pair.bounce1 = 0;
      pair.bounce2 = 0;
      struck.add(pair);
    }
  }

  /** These impulses are no part of the warm start, since the next step has no need of them. */
  void solve() {
    for (int round = 0; round < ROUNDS; round++) {
      for (int i = 0; i < struck.size; i++) {
        Pair pair = struck.items[i];
        double first =
            pair.twoPoints && pair.gap1 > pair.gap2 + physics.margin(pair.size)
                ? 0
                : needed(pair, pair.armA1, pair.armB1, pair.startGap1 - pair.gap1) * pair.mass1;
        first = Math.max(first, -pair.bounce1);
        ContactSolver.apply(pair, first, 0, 0);
        double second =
            !pair.twoPoints || pair.gap2 > pair.gap1 + physics.margin(pair.size)
                ? 0
                : needed(pair, pair.armA2, pair.armB2, pair.startGap2 - pair.gap2) * pair.mass2;
        second = Math.max(second, -pair.bounce2);
        ContactSolver.apply(pair, 0, second, 0);
        pair.bounce1 += first;
        pair.bounce2 += second;
        pair.totalImpulse += first + second;
      }
    }
    struck.size = 0;
  }

  /** The speed that a point lacks. It met the other with what it gained in closing the gap, too. */
  private double needed(Pair pair, double armA, double armB, double closed) {
    Body a = pair.a;
    Body b = pair.b;
    double approach = pair.approach(armA, armB);
    double pull =
        (a.gravityScale - b.gravityScale)
            * (physics.gravityX * pair.normalX + physics.gravityY * pair.normalY);
    double impact = Math.sqrt(Math.max(0, approach * approach + 2 * pull * closed));
    double opening =
        (b.vx - a.vx) * pair.normalX + (b.vy - a.vy) * pair.normalY + b.spin * armB - a.spin * armA;
    return (approach > 0 ? pair.restitution * impact : 0) - opening;
  }
}
