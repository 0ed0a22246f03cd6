package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.lists.IntList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A k-d tree of solid sliders at their starts, which finds a {@link Follower}'s predecessors one at
 * a time. When any solid is very fast, each slider has thousands within reach, and listing them all
 * would take quadratic time.
 *
 * <p>Each node knows the highest entity index among its bodies that are still due, for each kind of
 * step, so a search can skip it. That number may be too high, and a search corrects it in passing.
 */
final class PredecessorTree {
  /** The kinds of step are left, none and right, and then the same by a walker. */
  private static final int KINDS = 6;

  /** Below this depth, groups are halved by count, which bounds the recursion on any layout. */
  private static final int MAX_SPATIAL_DEPTH = 40;

  private static final class Node extends Aabb {
    final int[] highestDue = new int[KINDS];
    boolean anyWaiting;
    double lowestTop;

    /** A leaf has a body, and any other node has two children. */
    @Nullable Body body;

    @Nullable Node first;
    @Nullable Node second;

    void refresh() {
      anyWaiting =
          (first != null && first.anyWaiting)
              || (second != null && second.anyWaiting)
              || (body != null && body.waiting);
      for (int kind = 0; kind < KINDS; kind++) {
        if (first != null && second != null) {
          highestDue[kind] = Math.max(first.highestDue[kind], second.highestDue[kind]);
        } else {
          highestDue[kind] = body != null && body.due && kindOf(body) == kind ? body.index : -1;
        }
      }
    }
  }

  private final BodyPool bodies;
  private final Node root;
  private @Nullable Body best;
  private int bestIndex;

  /** Reorders the list, which must not be empty. */
  PredecessorTree(BodyPool bodies, List<Body> sliders) {
    this.bodies = bodies;
    root = build(sliders, 0, sliders.size(), 0);
  }

  private static int kindOf(Body body) {
    return (body.stepX < 0 ? 0 : body.stepX > 0 ? 2 : 1) + (body.walks ? 3 : 0);
  }

  private static Node build(List<Body> sliders, int from, int to, int depth) {
    Node node = new Node();
    Body body = sliders.get(from);
    double x = body.startX;
    double y = body.startY;
    if (to - from == 1) {
      node.setSwept(x, y, x, y, body.halfWidth(), body.halfHeight());
      node.lowestTop = node.top;
      node.body = body;
    } else {
      node.setSwept(x, y, x, y, 0, 0);
      for (int i = from; i < to; i++) {
        node.include(sliders.get(i).startX, sliders.get(i).startY);
      }
      int middle = depth < MAX_SPATIAL_DEPTH ? partition(sliders, from, to, node) : from;
      middle = middle == from || middle == to ? (from + to) >> 1 : middle;
      Node first = build(sliders, from, middle, depth + 1);
      Node second = build(sliders, middle, to, depth + 1);
      node.setSwept(first.left, first.top, first.right, first.bottom, 0, 0);
      node.include(second.left, second.top);
      node.include(second.right, second.bottom);
      node.lowestTop = Math.max(first.lowestTop, second.lowestTop);
      node.first = first;
      node.second = second;
    }
    node.refresh();
    return node;
  }

  /** Splits a range at the middle of the longer side of the box around its centres. */
  private static int partition(List<Body> sliders, int from, int to, Aabb box) {
    boolean wide = box.right - box.left > box.bottom - box.top;
    double limit = (wide ? box.left + box.right : box.top + box.bottom) / 2;
    int middle = from;
    for (int i = from; i < to; i++) {
      Body body = sliders.get(i);
      if ((wide ? body.startX : body.startY) < limit) {
        sliders.set(i, sliders.set(middle++, body));
      }
    }
    return middle;
  }

  /** Call this when a body has become due again. */
  void reopen(Body body) {
    reopen(root, new Aabb().setSwept(body.startX, body.startY, body.startX, body.startY, 0, 0));
  }

  private static void reopen(@Nullable Node node, Aabb start) {
    if (node != null && node.contains(start)) {
      reopen(node.first, start);
      reopen(node.second, start);
      node.refresh();
    }
  }

  /**
   * Adds the indexes of the waiting bodies in an area that a walker rides on, in no fixed order.
   */
  void findCarriers(Body walker, Aabb area, IntList out) {
    findCarriers(root, walker, area, out);
  }

  private void findCarriers(@Nullable Node node, Body walker, Aabb area, IntList out) {
    if (node != null
        && node.anyWaiting
        && node.intersects(area)
        && Follower.isOver(walker, node.lowestTop)) {
      bodies.visits++;
      Body body = node.body;
      if (body != null
          && body.waiting
          && Follower.ridesOn(walker, body)
          && bodies.stops(body, walker.index)) {
        out.add(body.index);
      }
      findCarriers(node.first, walker, area, out);
      findCarriers(node.second, walker, area, out);
      node.refresh();
    }
  }

  /** Of the due bodies that a follower goes after, the one with the highest index, or null. */
  @Nullable Body lastPredecessor(Follower follower) {
    best = null;
    bestIndex = -1;
    search(root, bound(root, follower), follower);
    return best;
  }

  private void search(Node node, int bound, Follower follower) {
    if (bound <= bestIndex) {
      return;
    }
    bodies.visits++;
    Node first = node.first;
    Node second = node.second;
    Body body = node.body;
    if (first != null && second != null) {
      int firstBound = bound(first, follower);
      int secondBound = bound(second, follower);
      boolean inOrder = firstBound > secondBound;
      search(inOrder ? first : second, Math.max(firstBound, secondBound), follower);
      search(inOrder ? second : first, Math.min(firstBound, secondBound), follower);
    } else if (body != null
        && body.due
        && follower.goesAfter(body)
        && bodies.stops(body, follower.body.index)) {
      best = body;
      bestIndex = body.index;
    }
    node.refresh();
  }

  /** No predecessor in a node has a higher index than this. */
  private static int bound(Node node, Follower follower) {
    int bound = -1;
    for (int kind = node.intersects(follower.area) ? 0 : KINDS; kind < KINDS; kind++) {
      if (node.highestDue[kind] > bound
          && follower.mayGoAfter(node, node.lowestTop, kind < 3 ? kind - 1 : kind - 4, kind >= 3)) {
        bound = node.highestDue[kind];
      }
    }
    return bound;
  }
}
