package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.schema.Schema;
import dev.pekoe.ecs.internal.state.Held;
import dev.pekoe.ecs.internal.state.MemoryTally;
import dev.pekoe.ecs.internal.state.SavedArray;
import dev.pekoe.ecs.internal.state.StateBuffer;
import dev.pekoe.ecs.internal.state.StateBuffer.Scope;
import dev.pekoe.internal.Internal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An immutable copy of all of a world's state. Take one with {@link World#snapshot()}, and pass it
 * to {@link World#restore} of any world that the same game has set up. It shares unchanged data
 * with the snapshot before it, so a series of them takes little memory.
 */
public final class Snapshot {
  /** The count of changes in a snapshot that was read from bytes, which no world ever has. */
  private static final int FROM_BYTES = -1;

  private final MemoryTally tally;
  final int seed;

  private final World origin;
  private final int tick;
  final @Nullable State[] states;
  final int[] random;
  final int alive;
  private final int changes;
  private final int numbering;
  final SavedArray generations;
  private final SavedArray tableNumbers;
  private final SavedArray rowNumbers;
  final SavedArray free;
  final List<Schema<?>> records;
  final List<Table> occupied;
  final List<SavedTable> tables = new ArrayList<>();

  /** One for each stateful service, or null for one that the scope leaves out. */
  final @Nullable StateBuffer[] services;

  private @Nullable String digest;

  Snapshot(World world, Scope scope) {
    tally = new MemoryTally();
    origin = world;
    seed = world.seed();
    tick = world.tick();
    random = world.random().save();
    states = world.resources.states.clone();
    Entities entities = world.storage.entities;
    alive = entities.alive;
    changes = entities.changes;
    numbering = world.storage.tables.numbering;
    Snapshot last = world.lastSnapshot;
    generations = save(entities.generations, entities.used, last == null ? null : last.generations);
    tableNumbers = save(entities.tables, entities.used, last == null ? null : last.tableNumbers);
    rowNumbers = save(entities.rows, entities.used, last == null ? null : last.rowNumbers);
    free = save(entities.free, entities.freeCount, last == null ? null : last.free);
    records = world.storage.componentOrder.order();
    occupied = world.storage.occupied.inOrder();
    for (Table table : occupied) {
      tables.add(new SavedTable(table, last == null ? null : last.savedOf(table), tally));
    }
    for (Schema<?> schema : records) {
      State state = states[schema.id];
      if (state != null) {
        schema.weigh(state, tally);
      }
    }
    services = world.resources.save(scope, last == null ? null : last.services, tally);
    tally.add(8.0 * states.length + 4 * MemoryTally.OVERHEAD_BYTES);
    world.lastSnapshot = this;
  }

  /** The start of one that {@link SnapshotCodec} reads. It adds the states, tables and services. */
  Snapshot(
      World world,
      int tick,
      int[] random,
      int alive,
      SavedArray generations,
      SavedArray free,
      List<Schema<?>> records,
      MemoryTally tally) {
    this.tally = tally;
    origin = world;
    seed = world.seed();
    this.tick = tick;
    this.random = random;
    states = new State[world.resources.states.length];
    this.alive = alive;
    changes = FROM_BYTES;
    numbering = FROM_BYTES;
    this.generations = generations;
    // Restoring it works these out from the tables.
    tableNumbers = SavedArray.of(new int[0], 0, null, null, tally);
    rowNumbers = tableNumbers;
    this.free = free;
    this.records = records;
    occupied = new ArrayList<>();
    services = new StateBuffer[world.resources.stateful.size()];
  }

  /** The tick that the world was on. */
  public int tick() {
    return tick;
  }

  /**
   * The memory that it takes.
   *
   * @hidden
   */
  @Internal("history, in app, counts the memory that it holds")
  public Held contents() {
    return tally;
  }

  /**
   * The hash of a rewind buffer's moment, worked out when first asked for.
   *
   * @hidden
   */
  @Internal("the buffer of a rewind shows its moments to the hash")
  public String digest() {
    if (digest == null) {
      List<TableView> rows = new ArrayList<>();
      for (SavedTable table : tables) {
        rows.add(table.rows());
      }
      StateWalk.Allocator allocator =
          new StateWalk.Allocator(
              (int[]) generations.read(), generations.length, (int[]) free.read(), free.length);
      digest =
          new StateWalk(Scope.MOMENT, rows, records, states, services, allocator, random, tick)
              .hash();
    }
    return digest;
  }

  /** Throws unless a world has the tick rate and the stateful services of this one's own. */
  void requireFit(World world) {
    if (!world.equals(origin)
        && (world.dt() != origin.dt() || !world.resources.hasStatefulOf(origin.resources))) {
      throw new IllegalArgumentException(
          "This snapshot was taken of another world, with another tick rate or other services");
    }
  }

  /** Puts back everything but the tick and the seed. */
  void restoreTo(World world) {
    world.random().restore(random);
    System.arraycopy(states, 0, world.resources.states, 0, states.length);
    boolean own = world.equals(origin) && world.storage.tables.numbering == numbering;
    Entities entities = world.storage.entities;
    entities.reserve(generations.length);
    entities.alive = alive;
    entities.changes++;
    entities.used = generations.length;
    entities.freeCount = free.length;
    generations.copyTo(entities.generations);
    tableNumbers.copyTo(entities.tables);
    rowNumbers.copyTo(entities.rows);
    free.copyTo(entities.free);
    List<Table> targets = own ? occupied : world.storage.tablesLike(occupied);
    world.storage.restoreOrder(records, targets);
    for (int i = 0; i < tables.size(); i++) {
      Table target = targets.get(i);
      tables.get(i).restoreTo(target);
      if (!own) {
        // Each world numbers its tables in the order that it came to need them.
        entities.placeAll(target.indexes, 0, target.size, target.number);
      }
    }
    world.resources.restore(services);
    // Sharing goes by counters of change, which mean nothing in another world.
    world.lastSnapshot = own ? this : null;
  }

  /** Only a table with rows enough to share is looked for, so many small ones cost no search. */
  private @Nullable SavedTable savedOf(Table table) {
    int place = table.size < SavedArray.SHORTEST_SHARED ? -1 : occupied.indexOf(table);
    return place < 0 ? null : tables.get(place);
  }

  private SavedArray save(int[] array, int length, @Nullable SavedArray earlier) {
    boolean same = origin.lastSnapshot != null && origin.lastSnapshot.changes == changes;
    return SavedArray.of(array, length, earlier, same, tally);
  }
}
