package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.Held;
import dev.pekoe.ecs.internal.Restorable;
import dev.pekoe.ecs.internal.StateVisitor;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Snapshot} holds, or one moment of a rewind buffer. It never changes, so it shares
 * with the copy before it whatever has stood still.
 */
final class WorldCopy implements Restorable.Saved {
  final World world;
  final int tick;
  private final @Nullable State[] states;
  private final int[] random;
  private final int alive;
  private final int changes;
  private final SavedArray generations;
  private final SavedArray tableNumbers;
  private final SavedArray rowNumbers;
  private final SavedArray free;
  private final List<Schema<?>> records;
  private final List<Table> occupied;
  private final List<SavedTable> tables = new ArrayList<>();
  private final List<Restorable.Saved> services = new ArrayList<>();
  private final Weight weight = new Weight();
  private @Nullable String digest;

  WorldCopy(World world, boolean forRewind) {
    this.world = world;
    tick = world.tick();
    random = world.random().save();
    states = world.resources.states.clone();
    Entities entities = world.storage.entities;
    alive = entities.alive;
    changes = entities.changes;
    WorldCopy last = world.lastCopy;
    generations = save(entities.generations, entities.used, last == null ? null : last.generations);
    tableNumbers = save(entities.tables, entities.used, last == null ? null : last.tableNumbers);
    rowNumbers = save(entities.rows, entities.used, last == null ? null : last.rowNumbers);
    free = save(entities.free, entities.freeCount, last == null ? null : last.free);
    records = world.storage.firstUse.order();
    occupied = world.storage.occupied.inOrder();
    for (Table table : occupied) {
      tables.add(new SavedTable(table, last == null ? null : last.savedOf(table), weight));
    }
    for (Schema<?> schema : records) {
      State state = states[schema.id];
      if (state != null) {
        schema.weigh(state, weight);
      }
    }
    for (Restorable service : world.resources.restorables) {
      if (!forRewind || service.rewinds()) {
        Restorable.Saved saved = service.save();
        services.add(saved);
        weight.add(saved.bytes() + Weight.OVERHEAD_BYTES);
        weight.shared().addAll(saved.shared());
      }
    }
    weight.add(8.0 * states.length + 4 * Weight.OVERHEAD_BYTES);
    world.lastCopy = this;
  }

  @Override
  public int tick() {
    return tick;
  }

  @Override
  public double bytes() {
    return weight.bytes();
  }

  @Override
  public List<Held> shared() {
    return weight.shared();
  }

  @Override
  public void reveal(StateVisitor visitor) {
    visitor.field("moment of tick " + tick, digest());
  }

  /** A hash of the contents, worked out when first asked for. It is not the world's own hash. */
  private String digest() {
    if (digest == null) {
      StateHash hash = new StateHash();
      int[] byIndex = (int[]) generations.read();
      for (SavedTable table : tables) {
        StateWalk.showRows(table.rows(), records, byIndex, hash);
      }
      StateWalk.showStates(states, records, hash);
      services.forEach(service -> service.reveal(hash));
      StateWalk.showFirstUse(records, hash);
      StateWalk.showAllocator(byIndex, generations.length, (int[]) free.read(), free.length, hash);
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
    entities.changes++;
    entities.used = generations.length;
    entities.freeCount = free.length;
    // Arrays only ever grow, so those of the same world have room for what they once held.
    generations.copyTo(entities.generations);
    tableNumbers.copyTo(entities.tables);
    rowNumbers.copyTo(entities.rows);
    free.copyTo(entities.free);
    world.storage.restoreOrder(records, occupied);
    for (SavedTable table : tables) {
      table.restore();
    }
    for (Restorable.Saved service : services) {
      service.restore();
    }
    world.lastCopy = this;
  }

  /** Only a table with rows enough to share is looked for, so many small ones cost no search. */
  private @Nullable SavedTable savedOf(Table table) {
    int place = table.size < SavedArray.SHORTEST_SHARED ? -1 : occupied.indexOf(table);
    return place < 0 ? null : tables.get(place);
  }

  private SavedArray save(int[] array, int length, @Nullable SavedArray earlier) {
    boolean same = world.lastCopy != null && world.lastCopy.changes == changes;
    return SavedArray.of(array, length, earlier, same, weight);
  }
}
