package dev.pekoe.collision.internal.broadphase;

import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.Fast;
import dev.pekoe.collision.internal.lists.IntList;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists the tables whose colliders are in the broad phase, and notices when their rows change. */
final class ColliderTables {
  final List<Table> all = new ArrayList<>();

  /** Whether any collider, even one that physics owns, is {@link Fast}, and any has layers. */
  boolean anyFast;

  boolean anyLayers;

  /** In the form of {@link ShapeStore#kinds}. */
  int kinds;

  /** Rises whenever a refresh finds that an entity may have come, gone or changed its row. */
  int version;

  private final IntList tableVersions = new IntList();

  void refresh(World world, @Nullable TurnedColliders turned) {
    anyFast = false;
    anyLayers = false;
    kinds = 0;
    int count = 0;
    for (int i = 0; i < ColliderKind.ALL.size(); i++) {
      ColliderKind kind = ColliderKind.ALL.get(i);
      List<Table> tables = kind.tables(world);
      for (int j = 0; j < tables.size(); j++) {
        Table table = tables.get(j);
        anyFast |= table.has(Fast.class);
        anyLayers |= table.has(CollisionLayers.class);
        if (turned == null || !turned.owns(table)) {
          put(count++, table, kind);
          kinds |= kind.round ? ShapeStore.CIRCLES : ShapeStore.BOXES;
        }
      }
    }
    truncate(count);
  }

  private void put(int position, Table table, ColliderKind kind) {
    if (position < all.size()
        && all.get(position).equals(table)
        && tableVersions.values[position] == table.version()) {
      return;
    }
    if (!kind.equals(ColliderKind.of(table))) {
      throw ColliderKind.twoColliders(table.entity(0).toString());
    }
    truncate(position);
    all.add(table);
    tableVersions.add(table.version());
    version++;
  }

  private void truncate(int count) {
    for (; all.size() > count; tableVersions.size--) {
      all.remove(all.size() - 1);
      version++;
    }
  }
}
