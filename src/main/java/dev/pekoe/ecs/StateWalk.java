package dev.pekoe.ecs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one walk over all of a world's state, so that the hash and the dump cover the same. */
final class StateWalk {
  private StateWalk() {}

  /** Entities come first: when runs part, a differing field says more than its side effects. */
  static void show(World world, StateVisitor visitor) {
    Entities entities = world.storage.entities;
    for (Table table : world.storage.tables.inOrder()) {
      if (table.size > 0) {
        Object[][] arrays = new Object[table.columns.length][];
        for (int i = 0; i < arrays.length; i++) {
          arrays[i] = table.columns[i].arrays();
        }
        showRows(table.schemas, arrays, table.indexes, table.size, entities.generations, visitor);
      }
    }
    showStates(world.resources.states, visitor);
    for (Restorable service : world.resources.restorables) {
      service.reveal(visitor);
    }
    showAllocator(entities.generations, entities.used, entities.free, entities.freeCount, visitor);
    showClock(world.random().save(), world.tick(), visitor);
  }

  static void showRows(
      Schema<?>[] schemas,
      Object[][] arrays,
      int[] indexes,
      int rows,
      int[] generations,
      StateVisitor visitor) {
    List<String> components = new ArrayList<>();
    List<String> names = new ArrayList<>();
    List<Object> columns = new ArrayList<>();
    for (int i = 0; i < schemas.length; i++) {
      components.add(schemas[i].name());
      for (Field field : schemas[i].fields()) {
        names.add(schemas[i].name() + "." + field.name());
      }
      columns.addAll(Arrays.asList(arrays[i]));
    }
    visitor.subject("table [" + String.join(", ", components) + "]");
    visitor.field("rows", rows);
    for (int row = 0; row < rows; row++) {
      visitor.entity(indexes[row], Math.abs(generations[indexes[row]]));
      visitor.field("row", row);
      for (int i = 0; i < columns.size(); i++) {
        AnyArray.show(columns.get(i), row, names.get(i), visitor);
      }
    }
  }

  static void showStates(@Nullable State[] states, StateVisitor visitor) {
    for (State state : states) {
      if (state != null) {
        Schema<?> schema = Schema.ofValue(state);
        visitor.subject("state " + schema.name());
        Object[] arrays = schema.oneRow(state).arrays();
        for (int i = 0; i < arrays.length; i++) {
          AnyArray.show(arrays[i], 0, schema.fields().get(i).name(), visitor);
        }
      }
    }
  }

  static void showAllocator(
      int[] generations, int used, int[] free, int freeCount, StateVisitor visitor) {
    visitor.subject("allocator");
    visitor.field("indexes used", used);
    for (int i = 0; i < freeCount; i++) {
      visitor.field("free index", free[i]);
      visitor.field("last generation", -generations[free[i]]);
    }
  }

  static void showClock(int[] random, int tick, StateVisitor visitor) {
    visitor.subject("world");
    for (int word : random) {
      visitor.field("random", word);
    }
    visitor.field("tick", tick);
  }
}
