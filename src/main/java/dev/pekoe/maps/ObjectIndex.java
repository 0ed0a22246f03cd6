package dev.pekoe.maps;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Looks up a map's objects by id, name or type, in a time that does not grow with the map. */
final class ObjectIndex {
  private final Map<String, MapObject> byIdOrName = new HashMap<>();
  private final Map<String, List<MapObject>> byType = new HashMap<>();

  ObjectIndex(List<MapObject> objects) {
    for (MapObject object : objects) {
      byIdOrName.putIfAbsent(object.id(), object);
      byType.computeIfAbsent(object.type(), type -> new ArrayList<>()).add(object);
    }
    for (MapObject object : objects) {
      byIdOrName.putIfAbsent(object.name(), object);
    }
  }

  List<MapObject> ofType(String type) {
    return byType.getOrDefault(type, List.of());
  }

  /** The first object with an id, or else a name, or else a type. */
  @Nullable MapObject find(String key) {
    MapObject found = byIdOrName.get(key);
    return found != null || ofType(key).isEmpty() ? found : ofType(key).get(0);
  }
}
