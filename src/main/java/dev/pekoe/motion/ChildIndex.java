package dev.pekoe.motion;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import java.util.ArrayList;
import java.util.List;

/**
 * The trees that the {@link Parent} components make, by entity index. It is built anew from them
 * whenever it is needed, so it is no part of the state. Each parent's children are a linked list,
 * and the walks use a queue, so a chain may be as long as the world is large.
 */
final class ChildIndex {
  static final int NONE = -1;

  /** The children whose parents are not alive. */
  final List<Entity> orphans = new ArrayList<>();

  /** The other children. After {@link #sort}, each comes after its parent. */
  private int[] children = new int[0];

  private int[] spare = new int[0];
  private int count;
  private int sorted;
  private int[] parents = new int[0];
  private int[] firstChildren = new int[0];
  private int[] nextSiblings = new int[0];
  private boolean[] upright = new boolean[0];

  /** The build in which an index was last a child, and a parent. Nothing then needs clearing. */
  private int[] childIn = new int[0];

  private int[] parentIn = new int[0];
  private int build;

  void build(World world) {
    build++;
    count = 0;
    orphans.clear();
    for (Table table : world.query(Parent.class).tables()) {
      reserve(world.indexLimit());
      ParentColumns links = ParentColumns.of(table);
      for (int row = 0; row < table.size(); row++) {
        Entity child = world.entityAt(table.index(row));
        if (child != null && world.isAlive(links.entity[row])) {
          link(child.index(), links.entity[row].index());
          upright[child.index()] = links.upright[row];
        } else if (child != null) {
          orphans.add(child);
        }
      }
    }
  }

  private void link(int child, int parent) {
    children[count++] = child;
    childIn[child] = build;
    parents[child] = parent;
    nextSiblings[child] = firstChildOf(parent);
    firstChildren[parent] = child;
    parentIn[parent] = build;
  }

  /**
   * Puts each child after its parent, and leaves out those in or under a cycle. Returns one that it
   * left out, or {@link #NONE}.
   */
  int sort() {
    sorted = 0;
    for (int i = 0; i < count; i++) {
      if (!isChild(parents[children[i]])) {
        spare[sorted++] = children[i];
      }
    }
    for (int i = 0; i < sorted; i++) {
      for (int child = firstChildOf(spare[i]); child != NONE; child = nextSiblings[child]) {
        spare[sorted++] = child;
      }
    }
    int stray = sorted < count ? dropUnsorted() : NONE;
    int[] unsorted = children;
    children = spare;
    spare = unsorted;
    count = sorted;
    return stray;
  }

  private int dropUnsorted() {
    for (int i = 0; i < count; i++) {
      childIn[children[i]] = 0;
    }
    for (int i = 0; i < sorted; i++) {
      childIn[spare[i]] = build;
    }
    int at = 0;
    while (isChild(children[at])) {
      at++;
    }
    return children[at];
  }

  int count() {
    return count;
  }

  int child(int place) {
    return children[place];
  }

  boolean isChild(int index) {
    return index < childIn.length && childIn[index] == build;
  }

  boolean includes(int index) {
    return isChild(index) || firstChildOf(index) != NONE;
  }

  int parentOf(int child) {
    return parents[child];
  }

  boolean isUpright(int child) {
    return upright[child];
  }

  int firstChildOf(int index) {
    return index < parentIn.length && parentIn[index] == build ? firstChildren[index] : NONE;
  }

  int nextSiblingOf(int child) {
    return nextSiblings[child];
  }

  private void reserve(int limit) {
    if (children.length < limit) {
      int capacity = limit + limit / 2;
      children = new int[capacity];
      spare = new int[capacity];
      parents = new int[capacity];
      firstChildren = new int[capacity];
      nextSiblings = new int[capacity];
      upright = new boolean[capacity];
      childIn = new int[capacity];
      parentIn = new int[capacity];
    }
  }
}
