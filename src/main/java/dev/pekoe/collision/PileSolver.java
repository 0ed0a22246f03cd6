package dev.pekoe.collision;

import dev.pekoe.math.Maths;
import java.util.List;

/**
 * Changes the members' values, which are places or velocities, until no {@link Link} is broken.
 *
 * <p>Mending one link at a time, by mass, is right, but a light crate under a heavy one needs
 * thousands of rounds. So after a few such rounds, each mended link also welds its two members,
 * along the axis that it acts on. What is welded then gives way as one, with its whole mass, or not
 * at all if it is welded to a wall. For a stack or a row that gives the exact answer at once,
 * whatever the masses. A heap of circles is only ever nearly solved. Welds are undone between
 * rounds, since a link never pulls.
 */
final class PileSolver {
  /** A small pile gets the most rounds. A large one gets fewer, and is a little softer. */
  private static final int MOST_ROUNDS = 32;

  private static final int FEWEST_ROUNDS = 4;
  private static final int LINK_ROUNDS = 10_000;
  private static final int PLAIN_PASSES = 2;
  private static final int MOST_WELDING_PASSES = 24;

  /** A link is not mended through an axis that carries less of its normal, squared, than this. */
  private static final double LEAST_LEVERAGE = 0.05;

  /** A link welds only if one axis carries this much. Slanted welds would make a heap boil. */
  private static final double STRAIGHT = 0.99;

  /** One axis of every member's value. Welded members form a tree, and hold offsets in it. */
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
    double give(int a, int b) {
      return a == b ? 0 : 1 / masses[a] + 1 / masses[b];
    }

    void push(int a, int b, double impulse) {
      if (a != b) {
        values[a] -= impulse / masses[a];
        values[b] += impulse / masses[b];
      }
    }

    void weld(int a, int b) {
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
  private boolean welded;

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

  /** By how much a link is broken. It is negative for one with room to spare. */
  double lack(Link link) {
    return link.least
        - (x.value(link.to) - x.value(link.from)) * link.normalX
        - (y.value(link.to) - y.value(link.from)) * link.normalY;
  }

  /** Parts a link's members by an amount, by mass. */
  void part(Link link, double amount) {
    mend(link, amount, false);
  }

  void solve(List<Link> links, int linkCount) {
    int rounds =
        Math.max(FEWEST_ROUNDS, Math.min(MOST_ROUNDS, Maths.divide(LINK_ROUNDS, linkCount + 1)));
    for (int round = 0; round < rounds; round++) {
      for (int pass = 0; pass < PLAIN_PASSES; pass++) {
        if (!pass(links, linkCount, pass, false)) {
          return;
        }
      }
      welded = true;
      for (int pass = 0; welded && pass < MOST_WELDING_PASSES; pass++) {
        welded = false;
        pass(links, linkCount, pass, true);
      }
      for (int slot = 1; slot < count; slot++) {
        plain.values[3 * slot] = x.value(slot);
        plain.values[3 * slot + 1] = y.value(slot);
      }
      reset();
    }
  }

  /** Goes forwards and backwards by turns. Returns whether it mended anything. */
  private boolean pass(List<Link> links, int linkCount, int number, boolean welding) {
    boolean mended = false;
    for (int i = 0; i < linkCount; i++) {
      Link link = links.get((number & 1) == 0 ? i : linkCount - 1 - i);
      double lack = link.active ? lack(link) : 0;
      mended |= lack > Touches.ROUNDING && mend(link, lack, welding);
    }
    return mended;
  }

  private boolean mend(Link link, double lack, boolean welding) {
    int fromX = x.root(link.from);
    int toX = x.root(link.to);
    int fromY = y.root(link.from);
    int toY = y.root(link.to);
    double shareX = link.normalX * link.normalX;
    double shareY = link.normalY * link.normalY;
    if ((fromX == toX ? 0 : shareX) + (fromY == toY ? 0 : shareY) < LEAST_LEVERAGE) {
      return false;
    }
    double impulse = lack / (shareX * x.give(fromX, toX) + shareY * y.give(fromY, toY));
    x.push(fromX, toX, impulse * link.normalX);
    y.push(fromY, toY, impulse * link.normalY);
    if (welding && shareX > STRAIGHT) {
      x.weld(fromX, toX);
      welded = true;
    }
    if (welding && shareY > STRAIGHT) {
      y.weld(fromY, toY);
      welded = true;
    }
    link.pushed = true;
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
    axis.sizes[slot] = slot == Link.WALL ? count : 1;
  }
}
