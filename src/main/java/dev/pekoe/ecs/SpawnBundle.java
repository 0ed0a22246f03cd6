package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.schema.Columns;
import dev.pekoe.ecs.internal.schema.Schema;

/**
 * Where the components of one spawn go. Spawns tend to come in runs of one kind, so the last bundle
 * is tried first.
 */
final class SpawnBundle {
  final Table table;
  final Schema<?>[] schemas;
  final Columns<?>[] columns;
  private final Class<?>[] types;

  /** Whether any of the components has lists or records in it. */
  final boolean nests;

  SpawnBundle(Component[] components, Tables tables) {
    types = new Class<?>[components.length];
    schemas = new Schema<?>[components.length];
    columns = new Columns<?>[components.length];
    Table found = tables.bare;
    for (int i = 0; i < components.length; i++) {
      types[i] = components[i].getClass();
      schemas[i] = Schema.ofValue(components[i]);
      if (found.has(schemas[i])) {
        throw new IllegalArgumentException(
            "Cannot spawn an entity with two of " + schemas[i].name());
      }
      found = tables.toggle(found, schemas[i]);
    }
    table = found;
    boolean any = false;
    for (int i = 0; i < components.length; i++) {
      columns[i] = table.columns(schemas[i]);
      any |= schemas[i].nests();
    }
    nests = any;
  }

  boolean fits(Component[] components) {
    if (components.length != types.length) {
      return false;
    }
    for (int i = 0; i < components.length; i++) {
      if (components[i].getClass() != types[i]) {
        return false;
      }
    }
    return true;
  }

  Component[] frozen(Component[] components) {
    Component[] frozen = new Component[components.length];
    for (int i = 0; i < components.length; i++) {
      frozen[i] = schemas[i].frozen(components[i]);
    }
    return frozen;
  }

  void fill(int row, Component[] components) {
    for (int i = 0; i < components.length; i++) {
      columns[i].setAny(row, components[i]);
    }
  }
}
