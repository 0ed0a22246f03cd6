package dev.pekoe.collision.internal.query;

import dev.pekoe.collision.internal.broadphase.AabbTree;
import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.lists.DoubleList;
import dev.pekoe.collision.internal.lists.IntList;
import org.jspecify.annotations.Nullable;

/** Visits the leaves of an {@link AabbTree} that can matter to a query, the nearer child first. */
final class TreeSearch {
  /** How a query rates a part of the world. A ray's distances are shares of its length. */
  interface Target {
    /** A distance that no shape within a box can be nearer than. */
    double distanceTo(Aabb box);

    /** The greatest distance that still matters. It may fall as shapes are found. */
    double maxDistance();
  }

  /** A stack of the nodes to visit, and their distances. */
  private final IntList nodes = new IntList();

  private final DoubleList distances = new DoubleList();
  private @Nullable AabbTree searched;
  private @Nullable Target wanted;
  private int mask;

  void begin(AabbTree tree, Target target, int layers) {
    searched = tree;
    wanted = target;
    mask = layers;
    nodes.size = 0;
    distances.size = 0;
    push(tree, AabbTree.ROOT, 0);
  }

  void end() {
    searched = null;
  }

  /** Adds the shapes of the next leaf to a list. Returns false if there is none left. */
  boolean nextLeaf(IntList out) {
    AabbTree tree = searched;
    Target target = wanted;
    while (tree != null && target != null && nodes.size > 0) {
      int node = nodes.values[--nodes.size];
      if (distances.values[--distances.size] > target.maxDistance()) {
        continue;
      }
      int second = tree.secondChild(node);
      if (second == 0) {
        tree.listShapes(node, out);
        return true;
      }
      double toFirst = target.distanceTo(tree.boundsOf(node + 1));
      double toSecond = target.distanceTo(tree.boundsOf(second));
      if (toFirst < toSecond) {
        push(tree, second, toSecond);
        push(tree, node + 1, toFirst);
      } else {
        push(tree, node + 1, toFirst);
        push(tree, second, toSecond);
      }
    }
    end();
    return false;
  }

  private void push(AabbTree tree, int node, double distance) {
    if ((tree.layers(node) & mask) != 0) {
      nodes.add(node);
      distances.add(distance);
    }
  }
}
