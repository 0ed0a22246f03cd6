package dev.pekoe.physics.internal;

import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.internal.schema.Schema;
import org.jspecify.annotations.Nullable;

/** What physics keeps for one entity index. It lasts, and serves each entity with that index. */
class Slot {
  final int index;

  /** Where the entity's components are, and its generation. With no entity: null and 0. */
  TableWatches.@Nullable Watch watch;

  int row;
  int generation;

  /** Whether {@link TableWatches} has listed it as changed. */
  boolean listed;

  /** Whether the next step has yet to compare it with what the last one saw. */
  boolean dirty;

  /** State: the generation, and the digest of the components, that the last step saw. */
  int seenGeneration;

  int seenDigest;

  Slot(int index) {
    this.index = index;
  }

  final Entity entity() {
    return new Entity(index, generation);
  }

  /** One of the entity's components, or null. */
  final <T extends Component> @Nullable T read(Class<T> type) {
    return watch != null && watch.table.has(type)
        ? watch.table.columns(Schema.of(type)).get(row)
        : null;
  }
}
