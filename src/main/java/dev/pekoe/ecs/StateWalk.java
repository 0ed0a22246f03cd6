package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.schema.Field;
import dev.pekoe.ecs.internal.schema.Schema;
import dev.pekoe.ecs.internal.state.MemoryTally;
import dev.pekoe.ecs.internal.state.StateBuffer;
import dev.pekoe.ecs.internal.state.StateBuffer.Scope;
import dev.pekoe.ecs.internal.state.StateCursor;
import dev.pekoe.ecs.internal.state.StateHash;
import dev.pekoe.ecs.internal.state.StateVisitor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The one walk over all of a world's state, present or saved, so that the hashes and the dump cover
 * the same.
 */
@SuppressWarnings("ArrayRecordComponent") // It is a view of them, and never compared.
record StateWalk(
    Scope scope,
    List<TableView> tables,
    List<Schema<?>> records,
    @Nullable State[] states,
    @Nullable StateBuffer[] services,
    Allocator allocator,
    int[] random,
    int tick) {
  record Allocator(int[] generations, int used, int[] free, int freeCount) {}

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

  /** Over the world's own arrays, so it must be walked before the world next changes. */
  static StateWalk of(World world, Scope scope) {
    List<TableView> tables = new ArrayList<>();
    for (Table table : world.storage.occupied.inOrder()) {
      tables.add(TableView.of(table));
    }
    Entities entities = world.storage.entities;
    return new StateWalk(
        scope,
        tables,
        world.storage.componentOrder.order(),
        world.resources.states,
        world.resources.save(scope, null, new MemoryTally()),
        new Allocator(entities.generations, entities.used, entities.free, entities.freeCount),
        world.random().save(),
        world.tick());
  }

  String hash() {
    StateHash hash = new StateHash();
    show(hash);
    return hash.result();
  }

  /** Entities come first: when runs part, a differing field says more than its side effects. */
  void show(StateVisitor visitor) {
    for (TableView rows : tables) {
      showRows(rows, visitor);
    }
    showStates(visitor);
    for (StateBuffer service : services) {
      if (service != null) {
        StateCursor.show(service, visitor, scope);
      }
    }
    showComponentOrder(visitor);
    showAllocator(visitor);
    showClock(visitor);
  }

  private void showRows(TableView rows, StateVisitor visitor) {
    int[] generations = allocator.generations();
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

  private void showStates(StateVisitor visitor) {
    for (int number = 0; number < records.size(); number++) {
      Schema<?> schema = records.get(number);
      State state = states[schema.id];
      if (state != null) {
        visitor.subject("state " + schema.name());
        Object[] arrays = schema.fieldsHashed ? schema.oneRow(state).arrays() : new Object[0];
        if (schema.gainedLastField && ((double[]) arrays[arrays.length - 1])[0] == 0) {
          arrays = Arrays.copyOf(arrays, arrays.length - 1);
        }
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
  private void showComponentOrder(StateVisitor visitor) {
    visitor.subject("records");
    visitor.field("used", records.size());
    for (Schema<?> schema : records) {
      Field.Kind first = schema.fields().isEmpty() ? null : schema.fields().get(0).kind();
      visitor.field("first field of " + schema.name(), first);
    }
  }

  private void showAllocator(StateVisitor visitor) {
    visitor.subject("allocator");
    visitor.field("indexes used", allocator.used());
    for (int i = 0; i < allocator.freeCount(); i++) {
      int index = allocator.free()[i];
      visitor.field("free index", index);
      visitor.field("last generation", -allocator.generations()[index]);
    }
  }

  private void showClock(StateVisitor visitor) {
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
      case LONG -> visitor.longField(name, ((long[]) array)[row]);
      case FLOAT -> visitor.field(name, ((float[]) array)[row]);
      case BOOLEAN -> visitor.field(name, ((boolean[]) array)[row]);
      case ENUM -> visitor.field(name, (Enum<?>) ((Object[]) array)[row]);
      case STRING -> visitor.field(name, (String) ((Object[]) array)[row]);
      case ENTITY -> showHandle(name, (Entity) ((Object[]) array)[row], visitor);
      case LIST, RECORD, SEALED -> field.inside().show(name, ((Object[]) array)[row], visitor);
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
