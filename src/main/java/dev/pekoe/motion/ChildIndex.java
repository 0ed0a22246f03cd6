package dev.pekoe.motion;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.ShrinkPolicy;
import dev.pekoe.ecs.internal.schema.Schema;
import java.util.ArrayList;
import java.util.List;

/**
 * The trees that the {@link Parent} components form. It is rebuilt from them whenever it is needed,
 * so it is not part of the state. Each parent's children are a linked list, and no walk recurses,
 * so a chain may be as long as the world is large.
 *
 * <p>Its methods take and return entity indexes. Each parent and child has a slot in the arrays.
 */
final class ChildIndex {
  static final int NONE = EntitySlots.NONE;

  /** The children whose parents are not alive. */
  List<Entity> orphans = new ArrayList<>();

  /** The other children. After {@link #sort}, each comes after its parent. */
  private int[] children = new int[0];

  private int[] spare = new int[0];
  private int count;

  private final EntitySlots slots = new EntitySlots();
  private int[] parents = new int[0];
  private int[] firstChildren = new int[0];
  private int[] nextSiblings = new int[0];
  private boolean[] upright = new boolean[0];
  private final ShrinkPolicy shrinkPolicy = new ShrinkPolicy();

  /** The columns, for reading only: unlike {@code ParentColumns.of}, this does not expose them. */
  static ParentColumns linksIn(Table table) {
    return (ParentColumns) table.columns(Schema.of(Parent.class));
  }

  void build(World world) {
    int needed = slotsNeeded(world);
    if (needed > capacity()) {
      resize(needed + needed / 2);
    }
    count = 0;
    slots.clear();
    orphans.clear();
    for (Table table : world.query(Parent.class).tables()) {
      ParentColumns links = linksIn(table);
      for (int row = 0; row < table.size(); row++) {
        Entity child = world.entityAt(table.index(row));
        if (child != null && world.isAlive(links.entity[row])) {
          link(child.index(), links.entity[row].index(), links.upright[row]);
        } else if (child != null) {
          orphans.add(child);
        }
      }
    }
  }

  /** Call this once a tick. If most children have left, it empties the index and returns true. */
  boolean trim(World world) {
    boolean shrinks =
        capacity() > 0 && shrinkPolicy.shouldShrink(slotsNeeded(world), capacity(), 1);
    if (shrinks) {
      resize(0);
    }
    return shrinks;
  }

  /**
   * Puts each child after its parent, and leaves out those in or under a cycle. Returns one that it
   * left out, or {@link #NONE}.
   */
  int sort() {
    int sorted = 0;
    for (int i = 0; i < count; i++) {
      if (!isChild(parentOf(children[i]))) {
        spare[sorted++] = children[i];
      }
    }
    for (int i = 0; i < sorted; i++) {
      for (int child = firstChildOf(spare[i]); child != NONE; child = nextSiblingOf(child)) {
        spare[sorted++] = child;
      }
    }
    int stray = sorted < count ? dropUnsorted(sorted) : NONE;
    int[] unsorted = children;
    children = spare;
    spare = unsorted;
    count = sorted;
    return stray;
  }

  int count() {
    return count;
  }

  int child(int place) {
    return children[place];
  }

  /** The number of slots that there is room for. */
  int capacity() {
    return parents.length;
  }

  /** The slot of a parent or a child, or {@link #NONE} for any other entity. */
  int slotOf(int index) {
    return slots.find(index);
  }

  boolean isChild(int index) {
    int slot = slots.find(index);
    return slot != NONE && parents[slot] != NONE;
  }

  int parentOf(int child) {
    return parents[slots.find(child)];
  }

  boolean isUpright(int child) {
    return upright[slots.find(child)];
  }

  int firstChildOf(int index) {
    int slot = slots.find(index);
    return slot == NONE ? NONE : firstChildren[slot];
  }

  int nextSiblingOf(int child) {
    return nextSiblings[slots.find(child)];
  }

  private void link(int child, int parent, boolean staysUpright) {
    int childSlot = findOrAdd(child);
    int parentSlot = findOrAdd(parent);
    children[count++] = child;
    parents[childSlot] = parent;
    upright[childSlot] = staysUpright;
    nextSiblings[childSlot] = firstChildren[parentSlot];
    firstChildren[parentSlot] = child;
  }

  private int findOrAdd(int index) {
    int slot = slots.find(index);
    if (slot == NONE) {
      slot = slots.add(index);
      parents[slot] = NONE;
      firstChildren[slot] = NONE;
    }
    return slot;
  }

  /** Makes the children that could not be sorted count as having no parent, and returns one. */
  private int dropUnsorted(int sorted) {
    boolean[] kept = new boolean[capacity()];
    for (int i = 0; i < sorted; i++) {
      kept[slots.find(spare[i])] = true;
    }
    int stray = NONE;
    for (int i = count - 1; i >= 0; i--) {
      if (!kept[slots.find(children[i])]) {
        stray = children[i];
        parents[slots.find(stray)] = NONE;
      }
    }
    return stray;
  }

  /** At most, every child has a parent of its own. */
  private static int slotsNeeded(World world) {
    return 2 * EntitySlots.rowsOf(world.query(Parent.class));
  }

  private void resize(int capacity) {
    count = 0;
    slots.resize(capacity);
    orphans = new ArrayList<>();
    children = new int[capacity / 2];
    spare = new int[capacity / 2];
    parents = new int[capacity];
    firstChildren = new int[capacity];
    nextSiblings = new int[capacity];
    upright = new boolean[capacity];
  }
}
