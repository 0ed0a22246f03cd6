package dev.pekoe.ecs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The one walk over all of a world's state, so that the hash and the dump cover the same. */
final class StateWalk {
  private StateWalk() {}

  /** Entities come first: when runs part, a differing field says more than its side effects. */
  static void show(World world, StateVisitor visitor) {
    for (Table table : world.storage.tables.inOrder()) {
      if (table.size > 0) {
        showRows(table, visitor);
      }
    }
    for (State state : world.states()) {
      Schema<?> schema = Schema.ofValue(state);
      visitor.subject("state " + schema.name());
      Object[] arrays = schema.oneRow(state).arrays();
      for (int i = 0; i < arrays.length; i++) {
        AnyArray.show(arrays[i], 0, schema.fields().get(i).name(), visitor);
      }
    }
    for (Restorable service : world.resources.restorables) {
      service.reveal(visitor);
    }
    showAllocator(world.storage.entities, visitor);
    visitor.subject("world");
    for (int word : world.random().save()) {
      visitor.field("random", word);
    }
    visitor.field("tick", world.tick());
  }

  private static void showRows(Table table, StateVisitor visitor) {
    List<String> names = new ArrayList<>();
    List<Object> arrays = new ArrayList<>();
    StringBuilder components = new StringBuilder();
    for (int i = 0; i < table.schemas.length; i++) {
      Schema<?> schema = table.schemas[i];
      components.append(i == 0 ? "" : ", ").append(schema.name());
      for (Field field : schema.fields()) {
        names.add(schema.name() + "." + field.name());
      }
      arrays.addAll(Arrays.asList(table.columns[i].arrays()));
    }
    visitor.subject("table [" + components + "]");
    visitor.field("rows", table.size);
    for (int row = 0; row < table.size; row++) {
      visitor.entity(table.index(row), table.generation(row));
      visitor.field("row", row);
      for (int i = 0; i < arrays.size(); i++) {
        AnyArray.show(arrays.get(i), row, names.get(i), visitor);
      }
    }
  }

  private static void showAllocator(Entities entities, StateVisitor visitor) {
    visitor.subject("allocator");
    visitor.field("indexes used", entities.used);
    for (int i = 0; i < entities.freeCount; i++) {
      visitor.field("free index", entities.free[i]);
      visitor.field("last generation", -entities.generations[entities.free[i]]);
    }
  }
}
