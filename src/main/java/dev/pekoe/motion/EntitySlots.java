package dev.pekoe.motion;

import dev.pekoe.ecs.Query;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.internal.state.ColumnArrays;
import java.util.List;

/**
 * A sparse set that numbers some entities from 0. Arrays about them then need room only for those
 * entities, and not for every index that the world has ever used.
 */
final class EntitySlots {
  static final int NONE = -1;

  /** By entity index. An entry counts only if {@link #indexes} agrees, so none needs clearing. */
  private int[] slots = new int[0];

  private int[] indexes = new int[0];
  private int size;

  static int rowsOf(Query query) {
    List<Table> tables = query.tables();
    int rows = 0;
    for (int i = 0; i < tables.size(); i++) {
      rows += tables.get(i).size();
    }
    return rows;
  }

  /** Gives the next slot to an entity that has none. There must be room for it. */
  int add(int index) {
    if (index >= slots.length) {
      slots = ColumnArrays.resized(slots, slots.length, index + index / 2 + 1);
    }
    int slot = size++;
    slots[index] = slot;
    indexes[slot] = index;
    return slot;
  }

  /** An entity's slot, or {@link #NONE}. */
  int find(int index) {
    int slot = index < slots.length ? slots[index] : size;
    return slot < size && indexes[slot] == index ? slot : NONE;
  }

  void clear() {
    size = 0;
  }

  /** Empties the set, and gives it room for a number of entities. */
  void resize(int capacity) {
    size = 0;
    slots = new int[0];
    indexes = new int[capacity];
  }
}
