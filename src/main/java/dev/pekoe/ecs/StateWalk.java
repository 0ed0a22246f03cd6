package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.Restorable;
import dev.pekoe.ecs.internal.StateVisitor;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one walk over all of a world's state, so that the hash and the dump cover the same. */
final class StateWalk {
  private StateWalk() {}

  /** One record of a table, or one state record, ready to be shown a row at a time. */
  private record Part(int number, List<Field> fields, List<String> names, Object[] arrays) {
    static Part of(int number, Schema<?> schema, String prefix, Object[] arrays) {
      List<String> names = new ArrayList<>();
      for (Field field : schema.fields()) {
        names.add(prefix + field.name());
      }
      return new Part(number, schema.fields(), names, arrays);
    }

    void show(int row, StateVisitor visitor) {
      visitor.record(number);
      for (int i = 0; i < arrays.length; i++) {
        showValue(fields.get(i), names.get(i), arrays[i], row, visitor);
      }
    }
  }

  /** Entities come first: when runs part, a differing field says more than its side effects. */
  static void show(World world, StateVisitor visitor) {
    Entities entities = world.storage.entities;
    List<Schema<?>> records = world.storage.firstUse.order();
    for (Table table : world.storage.occupied.inOrder()) {
      showRows(Rows.of(table), records, entities.generations, visitor);
    }
    showStates(world.resources.states, records, visitor);
    for (Restorable service : world.resources.restorables) {
      service.reveal(visitor);
    }
    showFirstUse(records, visitor);
    showAllocator(entities.generations, entities.used, entities.free, entities.freeCount, visitor);
    showClock(world.random().save(), world.tick(), visitor);
  }

  static void showRows(
      Rows rows, List<Schema<?>> records, int[] generations, StateVisitor visitor) {
    List<String> components = new ArrayList<>();
    List<Part> parts = new ArrayList<>();
    for (int number = 0; number < records.size(); number++) {
      Schema<?> schema = records.get(number);
      if (rows.table().has(schema)) {
        components.add(schema.name());
        parts.add(Part.of(number, schema, schema.name() + ".", rows.arraysOf(schema)));
      }
    }
    visitor.subject("table [" + String.join(", ", components) + "]");
    visitor.field("rows", rows.size());
    for (int row = 0; row < rows.size(); row++) {
      int index = rows.indexes()[row];
      visitor.entity(index, Math.abs(generations[index]));
      visitor.field("row", row);
      for (int i = 0; i < parts.size(); i++) {
        parts.get(i).show(row, visitor);
      }
    }
  }

  static void showStates(@Nullable State[] states, List<Schema<?>> records, StateVisitor visitor) {
    for (int number = 0; number < records.size(); number++) {
      Schema<?> schema = records.get(number);
      State state = states[schema.id];
      if (state != null) {
        visitor.subject("state " + schema.name());
        Object[] arrays = schema.fieldsHashed ? schema.oneRow(state).arrays() : new Object[0];
        if (arrays.length == 0) {
          // Or the dump would have no line for it.
          visitor.field("fields", 0);
        }
        Part.of(number, schema, "", arrays).show(0, visitor);
      }
    }
  }

  /**
   * Without names, little tells one record from another. The kind of the first field is what stays
   * the same when a record gains more.
   */
  static void showFirstUse(List<Schema<?>> records, StateVisitor visitor) {
    visitor.subject("records");
    visitor.field("used", records.size());
    for (Schema<?> schema : records) {
      Field.Kind first = schema.fields().isEmpty() ? null : schema.fields().get(0).kind();
      visitor.field("first field of " + schema.name(), first);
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

  private static void showValue(
      Field field, String name, Object array, int row, StateVisitor visitor) {
    switch (field.kind()) {
      case DOUBLE -> visitor.field(name, ((double[]) array)[row]);
      case INT -> visitor.field(name, ((int[]) array)[row]);
      case BOOLEAN -> visitor.field(name, ((boolean[]) array)[row]);
      case ENUM -> visitor.field(name, (Enum<?>) ((Object[]) array)[row]);
      case STRING -> visitor.field(name, (String) ((Object[]) array)[row]);
      case ENTITY -> showHandle(name, (Entity) ((Object[]) array)[row], visitor);
      case LIST, RECORD -> field.inside().show(name, ((Object[]) array)[row], visitor);
    }
  }

  private static void showHandle(String name, @Nullable Entity entity, StateVisitor visitor) {
    if (entity == null) {
      visitor.field(name, (String) null);
    } else {
      visitor.handle(name, entity.index(), entity.generation());
    }
  }
}
