package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.Restorable;
import dev.pekoe.ecs.internal.StateVisitor;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a {@link Snapshot} holds, or one moment of a rewind buffer. It never changes. */
final class WorldCopy implements Restorable.Saved {
  /** A generous allowance for an object's header and the references to it. */
  private static final int OVERHEAD_BYTES = 96;

  final World world;
  final int tick;
  private final @Nullable State[] states;
  private final int[] random;
  private final int alive;
  private final int[] generations;
  private final int[] tableNumbers;
  private final int[] rowNumbers;
  private final int[] free;
  private final List<Schema<?>> records;
  private final List<Table> occupied;
  private final List<Rows> tables = new ArrayList<>();
  private final List<Restorable.Saved> services = new ArrayList<>();
  private double bytes;
  private @Nullable String digest;

  WorldCopy(World world, boolean forRewind) {
    this.world = world;
    tick = world.tick();
    random = world.random().save();
    states = world.resources.states.clone();
    Entities entities = world.storage.entities;
    alive = entities.alive;
    generations = copy(entities.generations, entities.used);
    tableNumbers = copy(entities.tables, entities.used);
    rowNumbers = copy(entities.rows, entities.used);
    free = copy(entities.free, entities.freeCount);
    records = world.storage.firstUse.order();
    occupied = world.storage.occupied.inOrder();
    for (Table table : occupied) {
      tables.add(copy(table));
    }
    for (Restorable service : world.resources.restorables) {
      if (!forRewind || service.rewinds()) {
        Restorable.Saved saved = service.save();
        services.add(saved);
        bytes += saved.bytes() + OVERHEAD_BYTES;
      }
    }
    bytes += 8.0 * states.length + 4 * OVERHEAD_BYTES;
  }

  @Override
  public double bytes() {
    return bytes;
  }

  @Override
  public List<Restorable.Saved> shared() {
    List<Restorable.Saved> shared = new ArrayList<>();
    for (Restorable.Saved service : services) {
      shared.addAll(service.shared());
    }
    return shared;
  }

  @Override
  public void reveal(StateVisitor visitor) {
    visitor.field("moment of tick " + tick, digest());
  }

  /** A hash of the contents, worked out when first asked for. It is not the world's own hash. */
  private String digest() {
    if (digest == null) {
      StateHash hash = new StateHash();
      for (Rows rows : tables) {
        StateWalk.showRows(rows, records, generations, hash);
      }
      StateWalk.showStates(states, records, hash);
      services.forEach(service -> service.reveal(hash));
      StateWalk.showFirstUse(records, hash);
      StateWalk.showAllocator(generations, generations.length, free, free.length, hash);
      StateWalk.showClock(random, tick, hash);
      digest = hash.result();
    }
    return digest;
  }

  /** Puts back everything but the tick. */
  @Override
  public void restore() {
    world.random().restore(random);
    System.arraycopy(states, 0, world.resources.states, 0, states.length);
    Entities entities = world.storage.entities;
    entities.alive = alive;
    entities.used = generations.length;
    entities.freeCount = free.length;
    // Arrays only ever grow, so those of the same world have room for what they once held.
    AnyArray.copy(generations, entities.generations, generations.length);
    AnyArray.copy(tableNumbers, entities.tables, generations.length);
    AnyArray.copy(rowNumbers, entities.rows, generations.length);
    AnyArray.copy(free, entities.free, free.length);
    world.storage.restoreOrder(records, occupied);
    for (Rows rows : tables) {
      Table table = rows.table();
      table.size = rows.size();
      AnyArray.copy(rows.indexes(), table.indexes, table.size);
      for (int i = 0; i < table.columns.length; i++) {
        table.columns[i].copyFrom(rows.arrays()[i], table.size);
      }
    }
    for (Restorable.Saved service : services) {
      service.restore();
    }
  }

  private Rows copy(Table table) {
    Object[][] arrays = new Object[table.columns.length][];
    for (int i = 0; i < arrays.length; i++) {
      Columns<?> copy = table.schemas[i].newColumns();
      copy.allocate(table.size);
      copy.copyFrom(table.columns[i].arrays(), table.size);
      arrays[i] = copy.arrays();
      for (Object array : arrays[i]) {
        bytes += (double) table.size * AnyArray.bytesPerElement(array) + OVERHEAD_BYTES;
      }
    }
    return new Rows(table, table.size, copy(table.indexes, table.size), arrays);
  }

  private int[] copy(int[] source, int length) {
    bytes += 4.0 * length + OVERHEAD_BYTES;
    return AnyArray.resized(source, length, length);
  }
}
