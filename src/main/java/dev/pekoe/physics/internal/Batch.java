package dev.pekoe.physics.internal;

import java.util.Arrays;

/**
 * Islands that are solved together, with one length of sub-step. It is small enough, unless one
 * island is large, to stay in the processor's cache through all of them.
 */
final class Batch {
  /** Each level has twice the sub-steps of the one below. */
  static final int LEVELS = 4;

  int level;

  /** How many bodies its islands have. */
  int weight;

  final BodyList bodies = new BodyList();

  /** The contacts between bodies, and those with solids, which are stiffer. */
  final PairArray contacts = new PairArray();

  final PairArray grounded = new PairArray();
  JointConstraint[] joints = new JointConstraint[16];
  int jointCount;

  /**
   * What a warm start is multiplied by on going from one level to another. It never grows, since it
   * may be that of a blow and not of a steady load.
   */
  static double rescale(int from, int to) {
    return to > from ? 1.0 / (1 << (to - from)) : 1;
  }

  void start(int nextLevel) {
    level = nextLevel;
    weight = 0;
    bodies.size = 0;
    contacts.size = 0;
    grounded.size = 0;
    jointCount = 0;
  }

  void add(Pair pair) {
    if (pair.level != level) {
      double scale = rescale(pair.level, level);
      pair.level = level;
      pair.impulse1 *= scale;
      pair.impulse2 *= scale;
      pair.frictionImpulse *= scale;
    }
    (pair.grounded ? grounded : contacts).add(pair);
  }

  void add(JointConstraint joint) {
    if (joint.level != level) {
      joint.scaleImpulses(rescale(joint.level, level));
      joint.level = level;
    }
    if (jointCount == joints.length) {
      joints = Arrays.copyOf(joints, 2 * jointCount);
    }
    joints[jointCount++] = joint;
  }
}
