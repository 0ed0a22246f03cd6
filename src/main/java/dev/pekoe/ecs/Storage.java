package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.schema.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads and changes entities, holding structural changes back while rows are being visited. */
final class Storage {
  private static final String WRITE = "write";

  final Entities entities = new Entities();
  final ComponentOrder componentOrder = new ComponentOrder();
  final OccupiedTables occupied = new OccupiedTables(componentOrder);
  final Tables tables = new Tables(entities, occupied);
  private final PendingChanges pending = new PendingChanges();
  private final SpawnBundle bareBundle = new SpawnBundle(new Component[0], tables);
  private SpawnBundle bundle = bareBundle;
  private int holds;

  /** Set only while nothing is pending. */
  private @Nullable BulkChange bulk;

  /** Makes {@link #bundle} the one for some components, and returns them as they are stored. */
  private Component[] prepare(Component[] given) {
    SpawnBundle next = bundle.fits(given) ? bundle : new SpawnBundle(given, tables);
    // First, so that a list that is refused leaves no half-made entity.
    Component[] components = next.nests ? next.frozen(given) : given;
    if (next != bundle) {
      bundle = next;
      for (Schema<?> schema : bundle.schemas) {
        componentOrder.note(schema);
      }
    }
    queueBulk();
    return components;
  }

  Entity spawn(Component[] given) {
    Component[] components = prepare(given);
    Table table = bundle.table;
    int index = entities.allocate();
    if (holds == 0) {
      bundle.fill(table.append(index), components);
    } else if (table.hasSpareRow()) {
      bundle.fill(table.stage(index), components);
      if (!pending.onlyLeading()) {
        pending.add(PendingChanges.COMMIT, index);
      } else if (table.leading++ == 0) {
        pending.add(PendingChanges.COMMIT_LEADING, index);
      }
    } else {
      // The table cannot grow now, since a system may hold its arrays.
      entities.tables[index] = table.number;
      pending.add(PendingChanges.SPAWN, index);
      for (int i = 0; i < components.length; i++) {
        pending.add(PendingChanges.ADD, index, bundle.schemas[i].id, components[i]);
      }
    }
    return new Entity(index, entities.generations[index]);
  }

  void spawnMany(int count, Consumer<Table> filler, Component[] given) {
    entities.requireRoom(count);
    Component[] components = prepare(given);
    Table annex = tables.emptyAnnexOf(bundle.table);
    annex.reserve(count);
    entities.allocateAll(annex.indexes, count);
    entities.placeAll(annex.indexes, 0, count, annex.number);
    annex.size = count;
    for (int i = 0; i < components.length; i++) {
      annex.columns(bundle.schemas[i]).fill(0, count, components[i]);
    }
    hold();
    try {
      pending.add(PendingChanges.ARRIVE, annex.indexes[0]);
      pending.schemaIds[pending.size - 1] = bundle.table.number;
      filler.accept(annex);
    } finally {
      release();
    }
  }

  /** Despawns all that match, or adds a value to them, or without one removes its component. */
  void changeAll(Query query, @Nullable Schema<?> schema, @Nullable Component given) {
    Component value = schema == null || given == null ? null : schema.frozen(given);
    queueBulk();
    if (pending.size > 0) {
      for (Entity entity : query.entities()) {
        if (schema == null) {
          despawn(entity);
        } else if (value == null) {
          remove(entity, schema);
        } else {
          add(entity, value);
        }
      }
    } else if (!query.tables().isEmpty()) {
      if (schema != null && value != null) {
        componentOrder.note(schema);
      }
      hold();
      bulk = new BulkChange(query.tables(), schema, value);
      bulk.begin(entities);
      release();
    }
  }

  private void queueBulk() {
    if (bulk != null) {
      bulk.queueRows(pending);
      bulk = null;
    }
  }

  /** Returns whether it was alive. */
  boolean despawn(Entity entity) {
    requireNotNull(entity, "despawn", null);
    boolean alive = entities.isAlive(entity);
    if (alive) {
      queueBulk();
      entities.kill(entity.index());
      if (holds == 0) {
        despawnNow(entity.index());
      } else {
        pending.add(PendingChanges.DESPAWN, entity.index());
      }
    }
    return alive;
  }

  boolean has(Entity entity, Schema<?> schema) {
    if (!entities.isAlive(entity)) {
      return false;
    }
    queueBulk();
    int change = pending.deciding(entity.index(), schema.id);
    return change != PendingChanges.NONE
        ? pending.values[change] != null
        : tableOf(entity.index()).has(schema);
  }

  <T> T get(Entity entity, Schema<T> schema) {
    require(entity, schema, "read");
    int index = entity.index();
    return read(index, schema, tableOf(index), entities.rows[index]);
  }

  /** The pending value if there is one, and otherwise the row's. */
  @SuppressWarnings("unchecked") // A change's value is of its own schema.
  <T> T read(int index, Schema<T> schema, Table table, int row) {
    queueBulk();
    int change = pending.deciding(index, schema.id);
    Object waiting = change == PendingChanges.NONE ? null : pending.values[change];
    return waiting != null ? (T) waiting : table.columns(schema).get(row);
  }

  void set(Entity entity, Component value) {
    Schema<?> schema = Schema.ofValue(value);
    require(entity, schema, WRITE);
    int index = entity.index();
    int change = pending.deciding(index, schema.id);
    if (change != PendingChanges.NONE) {
      pending.values[change] = schema.frozen(value);
    } else {
      tableOf(index).columns(schema).setAny(entities.rows[index], value);
    }
  }

  void add(Entity entity, Component given) {
    Schema<?> schema = Schema.ofValue(given);
    requireAlive(entity, schema, "add");
    Component value = schema.frozen(given);
    componentOrder.note(schema);
    if (holds == 0) {
      addNow(entity.index(), schema, value);
    } else if (has(entity, schema)) {
      set(entity, value);
    } else {
      pending.add(PendingChanges.ADD, entity.index(), schema.id, value);
    }
  }

  void remove(Entity entity, Schema<?> schema) {
    requireAlive(entity, schema, "remove");
    if (has(entity, schema)) {
      if (holds == 0) {
        toggleNow(entity.index(), schema);
      } else {
        pending.add(PendingChanges.REMOVE, entity.index(), schema.id, null);
      }
    }
  }

  /** Defers structural changes until the matching {@link #release}. Holds nest. */
  void hold() {
    holds++;
  }

  void release() {
    if (--holds == 0 && bulk != null) {
      bulk.apply(tables, entities);
      bulk = null;
    } else if (holds == 0 && pending.size > 0) {
      for (int i = 0; i < pending.size; i++) {
        apply(i);
      }
      pending.clear();
    }
  }

  /** Whether rows may be replaced: nothing is queued, and at most a system holds them. */
  boolean isSettled(boolean inSystem) {
    return pending.size == 0 && bulk == null && holds <= (inSystem ? 1 : 0);
  }

  /** Forgets a system that never finished. */
  void abandon() {
    for (int number = 0; pending.size > 0 && number < tables.count(); number++) {
      Table table = tables.numbered(number);
      table.staged = 0;
      table.leading = 0;
      if (table.annex != null) {
        table.annex.vacate();
      }
    }
    bulk = null;
    pending.clear();
    holds = 0;
  }

  /** Takes a snapshot's order of records and tables, and leaves every table empty. */
  void restoreOrder(List<Schema<?>> records, List<Table> savedTables) {
    // First, since it still finds tables by the old order.
    occupied.restore(savedTables);
    componentOrder.restore(records);
    // The next spawn must note its records again.
    bundle = bareBundle;
  }

  /** This world's tables with the components of another world's. */
  List<Table> tablesLike(List<Table> others) {
    List<Table> own = new ArrayList<>();
    for (Table other : others) {
      own.add(tables.findOrAdd(Arrays.asList(other.schemas)));
    }
    return own;
  }

  Table tableOf(int index) {
    return tables.numbered(entities.tables[index]);
  }

  private void apply(int change) {
    int index = pending.indexes[change];
    switch (pending.kinds[change]) {
      case PendingChanges.COMMIT -> tableOf(index).commit(entities.rows[index]);
      case PendingChanges.COMMIT_LEADING -> tableOf(index).commitLeading();
      case PendingChanges.ARRIVE -> {
        Table annex = tableOf(index);
        tables.numbered(pending.schemaIds[change]).takeRowsOf(annex);
        annex.vacate();
      }
      case PendingChanges.SPAWN -> tableOf(index).append(index);
      case PendingChanges.ADD ->
          addNow(
              index,
              Schema.all().get(pending.schemaIds[change]),
              Objects.requireNonNull(pending.values[change]));
      case PendingChanges.REMOVE -> toggleNow(index, Schema.all().get(pending.schemaIds[change]));
      default -> despawnNow(index);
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
      String advice = verb.equals(WRITE) ? ". Use world.add to give it one." : "";
      throw new IllegalArgumentException(
          "Cannot " + verb + " " + schema.name() + ": " + entity + " has none" + advice);
    }
  }

  private void requireAlive(Entity entity, Schema<?> schema, String verb) {
    if (!entities.isAlive(entity)) {
      requireNotNull(entity, verb, schema);
      throw new IllegalArgumentException(
          "Cannot " + verb + " " + schema.name() + ": " + entity + " is not alive");
    }
  }

  static void requireNotNull(@Nullable Entity entity, String verb, @Nullable Schema<?> schema) {
    if (entity == null) {
      throw new IllegalArgumentException(
          "Cannot "
              + (schema == null ? verb : verb + " " + schema.name())
              + ": the entity is null. Where there may be none, ask world.isAlive(entity) first.");
    }
  }
}
