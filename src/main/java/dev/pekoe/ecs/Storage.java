package dev.pekoe.ecs;

import dev.pekoe.ecs.PendingChanges.Change;
import dev.pekoe.ecs.PendingChanges.Kind;
import java.util.Objects;

/** Reads and changes entities, holding structural changes back while rows are being visited. */
final class Storage {
  final Entities entities = new Entities();
  final Tables tables = new Tables(entities);
  private final PendingChanges pending = new PendingChanges();
  private Schema<?>[] spawning = new Schema<?>[16];
  private int holds;

  Entity spawn(Component[] components) {
    if (spawning.length < components.length) {
      spawning = new Schema<?>[components.length];
    }
    Table table = tables.bare;
    for (int i = 0; i < components.length; i++) {
      Schema<?> schema = Schema.ofValue(components[i]);
      if (table.has(schema)) {
        throw new IllegalArgumentException("Cannot spawn an entity with two of " + schema.name());
      }
      spawning[i] = schema;
      table = tables.toggle(table, schema);
    }
    Entity entity = entities.allocate();
    if (holds == 0) {
      int row = table.append(entity.index());
      for (int i = 0; i < components.length; i++) {
        table.columns(spawning[i]).setAny(row, components[i]);
      }
    } else {
      // Noted now, so that the row goes straight to its table and the adds only fill it in.
      entities.tables[entity.index()] = table.number;
      pending.add(Kind.SPAWN, entity.index(), null, null);
      for (int i = 0; i < components.length; i++) {
        pending.add(Kind.ADD, entity.index(), spawning[i], components[i]);
      }
    }
    return entity;
  }

  void despawn(Entity entity) {
    if (entities.isAlive(entity)) {
      entities.kill(entity.index());
      if (holds == 0) {
        despawnNow(entity.index());
      } else {
        pending.add(Kind.DESPAWN, entity.index(), null, null);
      }
    }
  }

  boolean has(Entity entity, Schema<?> schema) {
    if (!entities.isAlive(entity)) {
      return false;
    }
    Change change = pending.deciding(entity.index(), schema);
    return change != null ? change.value != null : tableOf(entity.index()).has(schema);
  }

  <T> T get(Entity entity, Schema<T> schema) {
    require(entity, schema, "read");
    int index = entity.index();
    return read(index, schema, tableOf(index), entities.rows[index]);
  }

  /** The pending value if there is one, and otherwise the row's. */
  @SuppressWarnings("unchecked") // A change's value is of its own schema.
  <T> T read(int index, Schema<T> schema, Table table, int row) {
    Change change = pending.deciding(index, schema);
    Object waiting = change == null ? null : change.value;
    return waiting != null ? (T) waiting : table.columns(schema).get(row);
  }

  void set(Entity entity, Component value) {
    Schema<?> schema = Schema.ofValue(value);
    require(entity, schema, "write");
    int index = entity.index();
    Change change = pending.deciding(index, schema);
    if (change != null) {
      change.value = value;
    } else {
      tableOf(index).columns(schema).setAny(entities.rows[index], value);
    }
  }

  void add(Entity entity, Component value) {
    Schema<?> schema = Schema.ofValue(value);
    requireAlive(entity, schema, "add");
    if (holds == 0) {
      addNow(entity.index(), schema, value);
    } else if (has(entity, schema)) {
      set(entity, value);
    } else {
      pending.add(Kind.ADD, entity.index(), schema, value);
    }
  }

  void remove(Entity entity, Schema<?> schema) {
    requireAlive(entity, schema, "remove");
    if (has(entity, schema)) {
      if (holds == 0) {
        toggleNow(entity.index(), schema);
      } else {
        pending.add(Kind.REMOVE, entity.index(), schema, null);
      }
    }
  }

  /** Defers structural changes until the matching {@link #release}. Holds nest. */
  void hold() {
    holds++;
  }

  void release() {
    if (--holds == 0 && pending.size() > 0) {
      for (int i = 0; i < pending.size(); i++) {
        apply(pending.get(i));
      }
      pending.clear();
    }
  }

  /** Whether rows may be replaced: nothing is queued, and at most a system holds them. */
  boolean isSettled(boolean inSystem) {
    return pending.size() == 0 && holds <= (inSystem ? 1 : 0);
  }

  /** Forgets a system that never finished. */
  void abandon() {
    pending.clear();
    holds = 0;
  }

  Table tableOf(int index) {
    return tables.numbered(entities.tables[index]);
  }

  private void apply(Change change) {
    int index = change.index;
    switch (change.kind) {
      case SPAWN -> tableOf(index).append(index);
      case ADD ->
          addNow(index, Catalog.SCHEMAS.get(change.schemaId), Objects.requireNonNull(change.value));
      case REMOVE -> toggleNow(index, Catalog.SCHEMAS.get(change.schemaId));
      case DESPAWN -> despawnNow(index);
    }
  }

  private void addNow(int index, Schema<?> schema, Object value) {
    if (!tableOf(index).has(schema)) {
      toggleNow(index, schema);
    }
    tableOf(index).columns(schema).setAny(entities.rows[index], value);
  }

  private void toggleNow(int index, Schema<?> schema) {
    Table table = tableOf(index);
    table.moveRow(entities.rows[index], tables.toggle(table, schema));
  }

  private void despawnNow(int index) {
    tableOf(index).removeRow(entities.rows[index]);
    entities.release(index);
  }

  private void require(Entity entity, Schema<?> schema, String verb) {
    if (!has(entity, schema)) {
      requireAlive(entity, schema, verb);
      throw new IllegalArgumentException(
          "Cannot " + verb + " " + schema.name() + ": " + entity + " has none");
    }
  }

  private void requireAlive(Entity entity, Schema<?> schema, String verb) {
    if (!entities.isAlive(entity)) {
      throw new IllegalArgumentException(
          "Cannot " + verb + " " + schema.name() + ": " + entity + " is not alive");
    }
  }
}
