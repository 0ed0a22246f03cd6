package dev.pekoe.ecs.internal.schema;

import dev.pekoe.math.DeterminismExempt;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Finds the schemas that the compiler listed. Nothing here changes after start-up. */
final class SchemaRegistry {
  static final List<Schema<?>> SCHEMAS = load();

  /**
   * An open hash table, at most a quarter full. Every read and write looks here, and a HashMap
   * costs twice as much.
   */
  private static final @Nullable Schema<?>[] BY_TYPE = byType();

  private SchemaRegistry() {}

  @SuppressWarnings("unchecked") // Each schema is stored under its own type.
  static <T> Schema<T> find(Class<T> type) {
    Schema<?> schema = BY_TYPE[slotOf(type, BY_TYPE)];
    if (schema == null) {
      throw new IllegalArgumentException(
          type.getName()
              + " has no generated columns. It must be a record that implements Component or"
              + " State, declared outside any method and compiled with Pekoe's processor.");
    }
    return (Schema<T>) schema;
  }

  @DeterminismExempt("the schemas are sorted as soon as they are found")
  private static List<Schema<?>> load() {
    List<Schema<?>> schemas = new ArrayList<>();
    for (Schema<?> schema : ServiceLoader.load(Schema.class)) {
      schemas.add(schema);
    }
    // For the tools that list records. No result may follow from this order, or from an id.
    schemas.sort((a, b) -> a.qualifiedName().compareTo(b.qualifiedName()));
    for (int i = 0; i < schemas.size(); i++) {
      schemas.get(i).id = i;
    }
    return List.copyOf(schemas);
  }

  private static @Nullable Schema<?>[] byType() {
    @Nullable Schema<?>[] byType = new Schema<?>[8 * Integer.highestOneBit(SCHEMAS.size() + 1)];
    for (Schema<?> schema : SCHEMAS) {
      byType[slotOf(schema.type(), byType)] = schema;
    }
    return byType;
  }

  @DeterminismExempt("the hash only says where to start looking")
  private static int slotOf(Class<?> type, @Nullable Schema<?>[] table) {
    for (int slot = System.identityHashCode(type); ; slot++) {
      Schema<?> schema = table[slot & (table.length - 1)];
      if (schema == null || schema.type() == type) {
        return slot & (table.length - 1);
      }
    }
  }
}
