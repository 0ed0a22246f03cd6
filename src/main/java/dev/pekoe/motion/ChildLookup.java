package dev.pekoe.motion;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Table;
import dev.pekoe.ecs.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the entities that may be a parent's children. The first few requests scan every child. If
 * more come before any entity gains a parent, the children are grouped by parent once.
 */
final class ChildLookup {
  /** Grouping costs about as much as this many scans. */
  private static final int SCANS_BEFORE_GROUPING = 4;

  private @Nullable Map<Entity, List<Entity>> byParent;
  private int scans;

  /** The tables of children when the scans began, and the sum of their versions. */
  private List<Table> tables = List.of();

  private int versions;

  /** Returns a new list. It may include entities that have since been despawned or detached. */
  List<Entity> candidates(World world, Entity parent) {
    if (hasChanged(world.query(Parent.class).tables())) {
      forget();
    }
    if (byParent == null && scans++ < SCANS_BEFORE_GROUPING) {
      return scan(world, parent);
    } else if (byParent == null) {
      byParent = group(world);
    }
    return new ArrayList<>(byParent.getOrDefault(parent, List.of()));
  }

  boolean isGrouped() {
    return byParent != null;
  }

  void forget() {
    byParent = null;
    scans = 0;
  }

  private boolean hasChanged(List<Table> present) {
    int sum = 0;
    boolean exposed = false;
    for (Table table : present) {
      sum += table.version();
      // A game that has had the columns can change a parent at any time, unseen.
      exposed |= ChildIndex.linksIn(table).isExposed();
    }
    boolean changed = exposed || sum != versions || !present.equals(tables);
    tables = present;
    versions = sum;
    return changed;
  }

  private static List<Entity> scan(World world, Entity parent) {
    List<Entity> found = new ArrayList<>();
    world
        .query(Parent.class)
        .forEach(
            (child, link) -> {
              if (link.entity().equals(parent)) {
                found.add(child);
              }
            });
    return found;
  }

  private static Map<Entity, List<Entity>> group(World world) {
    Map<Entity, List<Entity>> groups = new HashMap<>();
    world
        .query(Parent.class)
        .forEach(
            (child, link) ->
                groups.computeIfAbsent(link.entity(), parent -> new ArrayList<>()).add(child));
    return groups;
  }
}
