package dev.pekoe.physics.internal;

import java.util.Arrays;

/** Islands that are solved together, with one length of sub-step. */
final class Batch {
  /** Each level has twice the sub-steps of the one below. */
  static final int LEVELS = 4;

  final BodyList bodies = new BodyList();

  /** Those between bodies come first, and those with solids from {@link #firstGrounded}. */
  final PairArray contacts = new PairArray();

  int firstGrounded;
  JointConstraint[] joints = new JointConstraint[16];
  int jointCount;

  /**
   * What a warm start is multiplied by on going from one level to another. It never grows, since it
   * may be that of a blow and not of a steady load.
   */
  static double rescale(int from, int to) {
    return to > from ? 1.0 / (1 << (to - from)) : 1;
  }

  void add(JointConstraint joint) {
    if (jointCount == joints.length) {
      joints = Arrays.copyOf(joints, 2 * jointCount);
    }
    joints[jointCount++] = joint;
  }
}
