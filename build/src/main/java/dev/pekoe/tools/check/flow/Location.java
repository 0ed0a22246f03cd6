package dev.pekoe.tools.check.flow;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A static field, a field of an object, or the contents of an array or of a JDK object. */
public final class Location extends Node {
  /** Null for a static field. */
  public final @Nullable HeapObject holder;

  /** Null for contents. */
  public final Classes.@Nullable Field field;

  public final PointsToSet values;
  public final List<Access> accesses = new ArrayList<>(2);

  Location(@Nullable HeapObject holder, Classes.@Nullable Field field, PointsToSet values) {
    this.holder = holder;
    this.field = field;
    this.values = values;
  }
}
