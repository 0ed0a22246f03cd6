package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.schema.Columns;
import dev.pekoe.ecs.internal.schema.Schema;
import java.util.List;
import java.util.function.Consumer;

/**
 * Creates entities. Spawns tend to come in runs with the same component types, so each one first
 * offers its values to the columns that the previous one used, and only looks for a table if they
 * refuse. The values are written before the entity exists, so a spawn that throws leaves nothing.
 */
final class Spawner {
  private static final int NONE = -1;

  private final Entities entities;
  private final Tables tables;
  private final ComponentOrder componentOrder;
  private final PendingChanges pending;
  private final Edits edits;

  /** Where the previous spawn went: the entity's table, or that table's annex. */
  private Table table;

  /** The types of the previous spawn's arguments, and their columns in {@link #table}. */
  private final Schema<?>[] schemas = new Schema<?>[Math.max(3, Schema.all().size())];

  private final Columns<?>[] columns = new Columns<?>[schemas.length];

  /** The first three columns again: reading an array and casting is slow in WebAssembly. */
  private Columns<?> first = columns[0];

  private Columns<?> second = columns[1];
  private Columns<?> third = columns[2];

  private int componentCount = NONE;
  private boolean deferred;

  Spawner(
      Entities entities,
      Tables tables,
      ComponentOrder componentOrder,
      PendingChanges pending,
      Edits edits) {
    this.entities = entities;
    this.tables = tables;
    this.componentOrder = componentOrder;
    this.pending = pending;
    this.edits = edits;
    table = tables.bare;
  }

  /** This and the other forms return the new entity's index. */
  int spawn(Component a) {
    int row = table.size;
    return componentCount == 1 && row < pending.spawnLimit && first.trySet(row, a)
        ? entities.allocateInto(table, row)
        : spawn(new Component[] {a});
  }

  int spawn(Component a, Component b) {
    int row = table.size;
    return componentCount == 2
            && row < pending.spawnLimit
            && first.trySet(row, a)
            && second.trySet(row, b)
        ? entities.allocateInto(table, row)
        : spawn(new Component[] {a, b});
  }

  int spawn(Component a, Component b, Component c) {
    int row = table.size;
    return componentCount == 3
            && row < pending.spawnLimit
            && first.trySet(row, a)
            && second.trySet(row, b)
            && third.trySet(row, c)
        ? entities.allocateInto(table, row)
        : spawn(new Component[] {a, b, c});
  }

  int spawn(Component[] components) {
    boolean written = canRepeat(components.length);
    for (int i = 0; written && i < components.length; i++) {
      written = columns[i].trySet(table.size, components[i]);
    }
    if (!written) {
      Table home = tableFor(components);
      deferred = pending.isHeld();
      table = deferred ? tables.annexOf(home) : home;
      table.reserve(1);
      for (int i = 0; i < components.length; i++) {
        columns[i] = table.ownColumns(schemas[i]);
        columns[i].setAny(table.size, components[i]);
      }
      noteSchemas(components.length);
      first = columns[0];
      second = columns[1];
      third = columns[2];
      componentCount = components.length;
    }
    return createEntity();
  }

  void spawnMany(int count, Consumer<Table> filler, Component[] components) {
    entities.requireRoom(count);
    // The filler must see only these entities, and may spawn others, so they share no annex.
    Table annex = tables.annexOf(tables.annexOf(tableFor(components)));
    while (annex.size > 0) {
      annex = tables.annexOf(annex);
    }
    annex.reserve(count);
    for (int i = 0; i < components.length; i++) {
      annex.ownColumns(schemas[i]).fill(0, count, components[i]);
    }
    noteSchemas(components.length);
    entities.allocateAll(annex.indexes, count);
    pending.spawnInto(annex);
    annex.size = count;
    edits.recordAll(List.of(annex));
    pending.hold();
    try {
      filler.accept(annex);
    } finally {
      pending.release();
    }
  }

  /** Makes the next spawn look up its table and note its component types again. */
  void forgetPrevious() {
    componentCount = NONE;
  }

  private boolean canRepeat(int components) {
    return components == componentCount && deferred == pending.isHeld() && table.hasSpareRow();
  }

  /** Finds the table for some components, and leaves their types in {@link #schemas}. */
  private Table tableFor(Component[] components) {
    forgetPrevious();
    Table found = tables.bare;
    for (int i = 0; i < components.length; i++) {
      Schema<?> schema = Schema.ofValue(components[i]);
      if (found.has(schema)) {
        throw new IllegalArgumentException(
            "Cannot spawn an entity with two of " + schema.name() + ". Pass each type only once.");
      }
      schemas[i] = schema;
      found = tables.toggle(found, schema);
    }
    return found;
  }

  private void noteSchemas(int count) {
    for (int i = 0; i < count; i++) {
      componentOrder.note(schemas[i]);
    }
  }

  /** Gives the row that has just been written an entity. */
  private int createEntity() {
    int index;
    if (deferred) {
      pending.spawnInto(table);
      index = entities.allocateInto(table, table.size);
      // Between ticks, each spawn has to come here to be recorded.
      pending.spawnLimit = edits.inTick ? table.indexes.length : 0;
    } else {
      index = entities.allocate();
      table.append(index);
    }
    edits.record(index);
    return index;
  }
}
