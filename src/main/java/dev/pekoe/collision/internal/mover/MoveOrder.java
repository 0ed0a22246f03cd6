package dev.pekoe.collision.internal.mover;

import dev.pekoe.collision.internal.geometry.Aabb;
import dev.pekoe.collision.internal.geometry.PlacedShape;
import dev.pekoe.collision.internal.lists.DoubleList;
import dev.pekoe.collision.internal.lists.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Decides the order in which solid sliders move. Each goes after those that may carry it and those
 * that it follows. This is a depth-first search with a stack of its own, since a row can be any
 * length. Where that leaves a choice, the one that is furthest along its way goes first.
 */
final class MoveOrder {
  /**
   * A {@link PredecessorTree} is faster than a list of all within reach once such a list has been
   * this long, and the reach is this many of a body's sizes. Both give the same order.
   */
  private static final int MAX_LISTED = 128;

  private static final double MAX_LISTED_REACH = 16;

  /** The bodies that must move, the next one last. One may be here more than once. */
  final List<Body> stack = new ArrayList<>();

  /** Whether any solid slider walks, and so may ride on another. */
  boolean anyWalks;

  private final BodyPool bodies;
  private final SolidFinder solids;

  /** All solid sliders of this run, since a push can make one that has moved due again. */
  private final List<Body> sliders = new ArrayList<>();

  private final List<Body> due = new ArrayList<>();
  private final IntList order = new IntList();

  /**
   * The place in {@link #order} of the body whose turn it is, and those that are left out of it.
   */
  private int turn;

  private final IntList aside = new IntList();
  private final DoubleList ranks = new DoubleList();
  private final List<PlacedShape> found = new ArrayList<>();
  private final Follower follower = new Follower(new Body());
  private final Aabb column = new Aabb();

  /** The followers whose predecessors are coming from the tree, the innermost last. */
  private final List<Follower> searches = new ArrayList<>();

  private final IntList carriers = new IntList();
  private @Nullable PredecessorTree tree;
  private boolean hasAllWaiting;
  private boolean listsAreLong;

  MoveOrder(BodyPool bodies, SolidFinder solids) {
    this.bodies = bodies;
    this.solids = solids;
  }

  /** Starts a run. {@code all} says that every solid that waits in it will be added. */
  void clear(boolean all) {
    hasAllWaiting = all;
    anyWalks = false;
    listsAreLong = false;
    sliders.clear();
    due.clear();
    order.size = 0;
    turn = -1;
    aside.size = 0;
    ranks.size = 0;
    tree = null;
  }

  void add(Body slider, boolean moves) {
    sliders.add(slider);
    anyWalks |= slider.walks;
    if (moves) {
      slider.due = true;
      order.add(due.size());
      due.add(slider);
      ranks.add(
          -(slider.startX * Math.signum(slider.stepX) + slider.startY * Math.signum(slider.stepY)));
    }
  }

  /** Sorts the bodies that move, with the one that is furthest along its way first. */
  void sort() {
    order.sort(0, ranks.values);
  }

  /** Leaves some of the bodies that move out of the order, until {@link #putBack}. */
  void setAside(Predicate<Body> test) {
    order.size = 0;
    for (int i = 0; i < due.size(); i++) {
      (test.test(due.get(i)) ? aside : order).add(i);
    }
  }

  /** Visits the bodies set aside whose turn has passed, and gives the others their places. */
  void putBack(Consumer<Body> passed) {
    int count = aside.size;
    int before = order.size;
    aside.size = 0;
    for (int i = 0; i < count; i++) {
      int number = aside.values[i];
      if (turn == before || IntList.before(number, order.values[turn], ranks.values)) {
        passed.accept(due.get(number));
      } else {
        order.add(number);
      }
    }
    if (order.size > before) {
      order.sort(turn + 1, ranks.values);
    }
  }

  /** Puts the next body in the order on the stack. Returns false if none is left. */
  boolean startTurn() {
    return ++turn < order.size && stack.add(get(turn));
  }

  /** How many bodies move, with those that are set aside. */
  int moverCount() {
    return due.size();
  }

  int size() {
    return order.size;
  }

  Body get(int rank) {
    return due.get(order.values[rank]);
  }

  /** Puts a body whose move has been undone on the stack. */
  void reopen(Body body) {
    body.due = true;
    stack.add(body);
    if (tree != null) {
      tree.reopen(body);
    }
  }

  /** Works through the stack, and returns the next body to move, or null if none is left. */
  @Nullable Body next(@Nullable Walking walking) {
    while (!stack.isEmpty()) {
      if (pushFromTree()) {
        continue;
      }
      Body body = stack.get(stack.size() - 1);
      if (!body.waiting) {
        stack.remove(stack.size() - 1);
      } else if (due.size() == 1 || !(pushCarriers(body) || pushLeaders(body, walking))) {
        body.due = false;
        return body;
      }
    }
    return null;
  }

  /** Makes a box hold all that could affect a waiting body in this tick, and returns it. */
  Aabb reachOf(Body body, Aabb out) {
    double reach = solids.reach();
    return out.setSwept(
        body.startX,
        body.startY,
        body.x,
        body.y,
        body.halfWidth() + reach,
        body.halfHeight() + reach);
  }

  /** What is under a walker always goes first, and that order has no cycles. */
  private boolean pushCarriers(Body body) {
    if (!body.walks) {
      return false;
    }
    reachOf(body, column);
    column.left = body.startX - body.halfWidth();
    column.right = body.startX + body.halfWidth();
    column.top = body.startY;
    int before = stack.size();
    if (hasAllWaiting && usesTree(body)) {
      carriers.size = 0;
      tree().findCarriers(body, column, carriers);
      carriers.sort(0, null);
      for (int i = 0; i < carriers.size; i++) {
        stack.add(bodies.at(carriers.values[i]));
      }
      return carriers.size > 0;
    }
    found.clear();
    solids.findEntities(body.index, column, found);
    for (int i = 0; i < found.size(); i++) {
      Body other = (Body) found.get(i);
      if (other.waiting && Follower.ridesOn(body, other)) {
        stack.add(other);
      }
    }
    return stack.size() > before;
  }

  /** Following can go round in a circle, so a body asks for those that it follows only once. */
  private boolean pushLeaders(Body body, @Nullable Walking walking) {
    if (!body.due) {
      return false;
    }
    body.due = false;
    if (usesTree(body)) {
      Follower search = new Follower(body);
      reachOf(body, search.area);
      copyStep(search, walking);
      search.depth = stack.size();
      searches.add(search);
      return true;
    }
    follower.body = body;
    int before = stack.size();
    boolean copied = false;
    found.clear();
    solids.findEntities(body.index, reachOf(body, follower.area), found);
    listsAreLong |= found.size() > MAX_LISTED;
    for (int i = 0; i < found.size(); i++) {
      Body other = (Body) found.get(i);
      if (other.due && !copied) {
        copyStep(follower, walking);
        copied = true;
      }
      if (other.due && follower.goesAfter(other)) {
        stack.add(other);
      }
    }
    return stack.size() > before;
  }

  private boolean usesTree(Body body) {
    return listsAreLong && solids.reach() > MAX_LISTED_REACH * body.size() && !sliders.isEmpty();
  }

  private PredecessorTree tree() {
    if (tree == null) {
      tree = new PredecessorTree(bodies, sliders);
    }
    return tree;
  }

  private static void copyStep(Follower into, @Nullable Walking walking) {
    PlacedShape ground =
        walking != null && into.body.walks ? walking.groundAtStart(into.body) : null;
    into.copyStep(ground != null, ground == null ? 0 : ground.shiftX);
  }

  /**
   * Continues the search of the body on top of the stack, if it has one. The highest index comes
   * first, as it would off the stack if all had been listed.
   */
  private boolean pushFromTree() {
    if (searches.isEmpty() || searches.get(searches.size() - 1).depth != stack.size()) {
      return false;
    }
    Body leader = tree().lastPredecessor(searches.get(searches.size() - 1));
    if (leader == null) {
      searches.remove(searches.size() - 1);
    } else {
      stack.add(leader);
    }
    return true;
  }
}
