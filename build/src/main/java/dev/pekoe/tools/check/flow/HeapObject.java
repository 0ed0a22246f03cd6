package dev.pekoe.tools.check.flow;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Stands for all the objects that one place makes. */
public final class HeapObject extends Node {
  /** What a lambda or a method reference calls, and the values that it passes first. */
  record Lambda(Member target, boolean dispatches, List<Call.Argument> captured) {}

  public final String type;

  /** Null for an object that the engine hands to the game. */
  public final @Nullable Step madeAt;

  final Map<String, Location> fields = new LinkedHashMap<>(2);
  @Nullable Lambda lambda;

  /** The map that this is the entry set or an entry of. */
  @Nullable HeapObject viewOf;

  /** The entry set, if this is a map. */
  @Nullable HeapObject entries;

  HeapObject(String type, @Nullable Step madeAt) {
    this.type = type;
    this.madeAt = madeAt;
  }

  public Collection<Location> locations() {
    return fields.values();
  }

  public boolean isLambda() {
    return lambda != null;
  }

  /** The object that holds the data. */
  public HeapObject base() {
    return viewOf == null ? this : viewOf;
  }
}
