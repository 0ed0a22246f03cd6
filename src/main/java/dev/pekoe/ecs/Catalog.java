package dev.pekoe.ecs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;

/** Finds the schemas that the compiler listed. Nothing here changes after start-up. */
final class Catalog {
  static final List<Schema<?>> SCHEMAS = load();
  private static final Map<Class<?>, Schema<?>> BY_TYPE = byType();

  private Catalog() {}

  @SuppressWarnings("unchecked") // Each schema is stored under its own type.
  static <T> Schema<T> find(Class<T> type) {
    Schema<?> schema = BY_TYPE.get(type);
    if (schema == null) {
      throw new IllegalArgumentException(
          type.getName()
              + " has no generated columns. It must be a record that implements Component or"
              + " State, declared outside any method and compiled with Pekoe's processor.");
    }
    return (Schema<T>) schema;
  }

  private static List<Schema<?>> load() {
    List<Schema<?>> schemas = new ArrayList<>();
    for (Schema<?> schema : ServiceLoader.load(Schema.class)) {
      schemas.add(schema);
    }
    // Table order follows from this order, so it must not depend on the class path.
    schemas.sort((a, b) -> a.qualifiedName().compareTo(b.qualifiedName()));
    for (int i = 0; i < schemas.size(); i++) {
      schemas.get(i).id = i;
    }
    return List.copyOf(schemas);
  }

  private static Map<Class<?>, Schema<?>> byType() {
    Map<Class<?>, Schema<?>> byType = new HashMap<>();
    for (Schema<?> schema : SCHEMAS) {
      byType.put(schema.type(), schema);
    }
    return byType;
  }
}
