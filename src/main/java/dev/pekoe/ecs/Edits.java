package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.schema.Exposure;
import dev.pekoe.ecs.internal.schema.Schema;
import dev.pekoe.internal.Internal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Counts a world's {@link World#revision revisions}, and tells observers of each edit. An edit is a
 * spawn, a despawn or a change of a component that is made between ticks, as in a set-up.
 *
 * @hidden
 */
@Internal("collision and physics keep their indexes up to date for queries between spawns")
public final class Edits {
  /** Given in place of an index, for an edit that involves no entity. */
  public static final int NO_ENTITY = -1;

  /** Writes to columns are not reported, so an observer must compare those that are exposed. */
  public final Exposure exposure;

  int revision;
  boolean inTick;
  private final List<IntConsumer> observers = new ArrayList<>();

  Edits(Exposure exposure) {
    this.exposure = exposure;
  }

  /** The edits of a world. */
  public static Edits of(World world) {
    return world.storage.edits;
  }

  /** Whether a component that was added to some entity has yet to reach its table. */
  public static boolean isAdding(World world, Class<? extends Component> type) {
    return world.storage.pending.isAdding(Schema.of(type));
  }

  /** Once an edit has raised the revision, an observer gets the index of each entity involved. */
  public void observe(IntConsumer observer) {
    observers.add(observer);
  }

  void startTick() {
    inTick = true;
    revision++;
  }

  void finishTick() {
    inTick = false;
    revision++;
    exposure.endPeriod();
  }

  /** Notes a change to one entity. */
  void record(int index) {
    if (!inTick) {
      revision++;
      report(index);
    }
  }

  /** Notes one change to all the entities in some tables. */
  void recordAll(List<Table> tables) {
    record(NO_ENTITY);
    if (!inTick && !observers.isEmpty()) {
      for (Table table : tables) {
        for (int row = 0; row < table.size; row++) {
          report(table.index(row));
        }
      }
    }
  }

  private void report(int index) {
    for (int i = 0; i < observers.size(); i++) {
      observers.get(i).accept(index);
    }
  }
}
