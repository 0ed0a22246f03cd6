package dev.pekoe.tools.compiler.wasm;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.wasm.model.WasmEntity;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmGlobal;

/**
 * A map from functions or globals, in the order put. It hashes their names, since a build runs with
 * one identity hash for every object, which would make each look-up a search of the whole map.
 */
final class EntityMap<K extends WasmEntity, V> extends AbstractMap<K, V> {
  private record Key(@Nullable String name, @Nullable Object entity) {
    static Key of(@Nullable Object entity) {
      return new Key(
          entity instanceof WasmFunction function
              ? function.getName()
              : entity instanceof WasmGlobal global ? global.getName() : null,
          entity);
    }
  }

  private final Map<Key, Entry<K, V>> entries = new LinkedHashMap<>();

  static <K extends WasmEntity> Set<K> newSet() {
    return Collections.newSetFromMap(new EntityMap<>());
  }

  @Override
  public @Nullable V get(@Nullable Object entity) {
    return valueOf(entries.get(Key.of(entity)));
  }

  @Override
  public boolean containsKey(@Nullable Object entity) {
    return entries.containsKey(Key.of(entity));
  }

  @Override
  public @Nullable V put(K entity, V value) {
    return valueOf(entries.put(Key.of(entity), Map.entry(entity, value)));
  }

  @Override
  public Set<Entry<K, V>> entrySet() {
    return new AbstractSet<>() {
      @Override
      public Iterator<Entry<K, V>> iterator() {
        return entries.values().iterator();
      }

      @Override
      public int size() {
        return entries.size();
      }
    };
  }

  private @Nullable V valueOf(@Nullable Entry<K, V> entry) {
    return entry == null ? null : entry.getValue();
  }
}
