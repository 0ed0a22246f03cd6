package dev.pekoe.collision.internal.bounce;

import dev.pekoe.collision.internal.geometry.Tolerance;
import dev.pekoe.collision.internal.lists.DoubleList;
import dev.pekoe.collision.internal.mover.Body;
import dev.pekoe.math.Maths;
import java.util.List;

/**
 * Changes the members' values, which are positions or velocities, until no {@link
 * ContactConstraint} is violated.
 *
 * <p>Resolving one constraint at a time, by mass, is Gauss-Seidel iteration. It converges, but a
 * light crate under a heavy one needs thousands of passes. So after a few plain passes, each
 * resolved constraint also merges its two members, along the axis that it acts on. What is merged
 * then moves as one, with its whole mass, or not at all if it is merged with a wall. For a stack or
 * a row that gives the exact answer at once, whatever the masses. A heap of circles is only ever
 * nearly solved. Merges are undone between iterations, since a contact never pulls.
 */
final class ContactSolver {
  /** A few constraints get the most iterations. Many get fewer, and are a little softer. */
  private static final int MAX_ITERATIONS = 32;

  private static final int MIN_ITERATIONS = 4;
  private static final int ITERATION_BUDGET = 10_000;
  private static final int PLAIN_PASSES = 2;
  private static final int MAX_MERGING_PASSES = 24;

  /**
   * A constraint is not resolved through an axis that carries less of its normal, squared, than
   * this.
   */
  private static final double MIN_LEVERAGE = 0.05;

  /**
   * A constraint merges only if one axis carries this much. Merging along diagonal normals makes
   * heaps jitter.
   */
  private static final double AXIS_ALIGNED = 0.99;

  /**
   * One axis of every member's value. Merged members form a union-find tree, and hold offsets in
   * it.
   */
  private static final class Axis {
    double[] values = new double[0];
    double[] masses = new double[0];
    int[] parents = new int[0];
    int[] sizes = new int[0];

    void reserve(int count) {
      if (values.length < count) {
        values = new double[2 * count];
        masses = new double[2 * count];
        parents = new int[2 * count];
        sizes = new int[2 * count];
      }
    }

    int root(int member) {
      int root = member;
      while (parents[root] != root) {
        root = parents[root];
      }
      return root;
    }

    double value(int member) {
      double sum = values[member];
      for (int at = member; parents[at] != at; at = parents[at]) {
        sum += values[parents[at]];
      }
      return sum;
    }

    /** The inverse mass between two groups. It is 0 if they cannot part. */
    double inverseMass(int a, int b) {
      return a == b ? 0 : 1 / masses[a] + 1 / masses[b];
    }

    void push(int a, int b, double impulse) {
      if (a != b) {
        values[a] -= impulse / masses[a];
        values[b] += impulse / masses[b];
      }
    }

    void merge(int a, int b) {
      if (a != b) {
        int parent = sizes[a] >= sizes[b] ? a : b;
        int child = a + b - parent;
        parents[child] = parent;
        values[child] -= values[parent];
        masses[parent] += masses[child];
        sizes[parent] += sizes[child];
      }
    }
  }

  private final Axis x = new Axis();
  private final Axis y = new Axis();
  private final DoubleList plain = new DoubleList();
  private int count;
  private boolean merged;

  /** Takes the members' places, or their velocities. Slot 0 is the wall, and member 0 is slot 1. */
  void load(List<Body> members, boolean velocities) {
    count = members.size() + 1;
    x.reserve(count);
    y.reserve(count);
    plain.size = 0;
    plain.add(0, 0, Double.POSITIVE_INFINITY);
    for (int i = 0; i < members.size(); i++) {
      Body body = members.get(i);
      plain.add(velocities ? body.dx : body.x, velocities ? body.dy : body.y, body.mass);
    }
    reset();
  }

  double x(int slot) {
    return x.values[slot];
  }

  double y(int slot) {
    return y.values[slot];
  }

  /** By how much a constraint is violated. It is negative for one with room to spare. */
  double violation(ContactConstraint constraint) {
    return constraint.minSeparation
        - (x.value(constraint.to) - x.value(constraint.from)) * constraint.normalX
        - (y.value(constraint.to) - y.value(constraint.from)) * constraint.normalY;
  }

  /** Separates a constraint's members by an amount, by mass. */
  void separate(ContactConstraint constraint, double amount) {
    resolve(constraint, amount, false);
  }

  void solve(List<ContactConstraint> constraints, int constraintCount) {
    int iterations =
        Math.max(
            MIN_ITERATIONS,
            Math.min(MAX_ITERATIONS, Maths.divide(ITERATION_BUDGET, constraintCount + 1)));
    for (int iteration = 0; iteration < iterations; iteration++) {
      for (int pass = 0; pass < PLAIN_PASSES; pass++) {
        if (!pass(constraints, constraintCount, pass, false)) {
          return;
        }
      }
      merged = true;
      for (int pass = 0; merged && pass < MAX_MERGING_PASSES; pass++) {
        merged = false;
        pass(constraints, constraintCount, pass, true);
      }
      for (int slot = 1; slot < count; slot++) {
        plain.values[3 * slot] = x.value(slot);
        plain.values[3 * slot + 1] = y.value(slot);
      }
      reset();
    }
  }

  /** Goes forwards and backwards by turns. Returns whether it resolved anything. */
  private boolean pass(
      List<ContactConstraint> constraints, int constraintCount, int number, boolean merging) {
    boolean resolved = false;
    for (int i = 0; i < constraintCount; i++) {
      ContactConstraint constraint =
          constraints.get((number & 1) == 0 ? i : constraintCount - 1 - i);
      double violation = constraint.active ? violation(constraint) : 0;
      resolved |= violation > Tolerance.ROUNDING && resolve(constraint, violation, merging);
    }
    return resolved;
  }

  private boolean resolve(ContactConstraint constraint, double violation, boolean merging) {
    int fromX = x.root(constraint.from);
    int toX = x.root(constraint.to);
    int fromY = y.root(constraint.from);
    int toY = y.root(constraint.to);
    double shareX = constraint.normalX * constraint.normalX;
    double shareY = constraint.normalY * constraint.normalY;
    if ((fromX == toX ? 0 : shareX) + (fromY == toY ? 0 : shareY) < MIN_LEVERAGE) {
      return false;
    }
    double impulse =
        violation / (shareX * x.inverseMass(fromX, toX) + shareY * y.inverseMass(fromY, toY));
    x.push(fromX, toX, impulse * constraint.normalX);
    y.push(fromY, toY, impulse * constraint.normalY);
    if (merging && shareX > AXIS_ALIGNED) {
      x.merge(fromX, toX);
      merged = true;
    }
    if (merging && shareY > AXIS_ALIGNED) {
      y.merge(fromY, toY);
      merged = true;
    }
    constraint.pushed = true;
    return true;
  }

  private void reset() {
    for (int slot = 0; slot < count; slot++) {
      reset(x, slot, 0);
      reset(y, slot, 1);
    }
  }

  private void reset(Axis axis, int slot, int field) {
    axis.values[slot] = plain.values[3 * slot + field];
    axis.masses[slot] = plain.values[3 * slot + 2];
    axis.parents[slot] = slot;
    // The wall stays the root of its group, whose offsets are then exact.
    axis.sizes[slot] = slot == ContactConstraint.WALL ? count : 1;
  }
}
