package dev.pekoe.maps;

import dev.pekoe.diagnostics.internal.Spelling;
import dev.pekoe.diagnostics.internal.Warnings;
import dev.pekoe.math.DeterminismExempt;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The named values on a map, a layer, a tile or an object. Each is a Boolean, an Integer, a Double,
 * a String, a Position, more properties, or a list. Reading one as another type throws.
 */
@SuppressWarnings("NonApiType") // The order of the names must be the same on every runtime.
public final class MapProperties {
  /** No values. */
  public static final MapProperties NONE = new MapProperties(new TreeMap<>());

  private final TreeMap<String, Object> values;

  MapProperties(TreeMap<String, Object> values) {
    this.values = values;
  }

  /** Returns a copy with this value added or replaced. */
  public MapProperties with(String name, Object value) {
    TreeMap<String, Object> more = new TreeMap<>(values);
    more.put(name, checked(name, value));
    return new MapProperties(more);
  }

  /** The names that have a value, in order. */
  public List<String> names() {
    return new ArrayList<>(values.keySet());
  }

  /** Whether a name has a value. */
  public boolean has(String name) {
    return values.containsKey(name);
  }

  /** Returns a boolean property, or false if it is missing. */
  public boolean flag(String name) {
    return isGiven(name) && get(name, Boolean.class);
  }

  /** A whole number or a colour, or {@code otherwise} if there is none. */
  public int integer(String name, int otherwise) {
    return isGiven(name) ? get(name, Integer.class) : otherwise;
  }

  /** Any number, or {@code otherwise} if there is none. */
  public double number(String name, double otherwise) {
    return isGiven(name) ? get(name, Double.class) : otherwise;
  }

  /** Text, an enum's name, a file's key or an object's id, or {@code otherwise}. */
  public String text(String name, String otherwise) {
    return isGiven(name) ? get(name, String.class) : otherwise;
  }

  /** A value that must be there. A whole number can be read as a Double. */
  public <T> T get(String name, Class<T> type) {
    Object value = values.get(name);
    if (value == null) {
      throw new IllegalArgumentException("There is no property " + name + " among " + this);
    }
    return as(type, name, value);
  }

  /** Returns the elements of a list property, or an empty list if it is missing. */
  public <T> List<T> list(String name, Class<T> memberType) {
    List<T> members = new ArrayList<>();
    if (isGiven(name)) {
      for (Object member : (List<?>) get(name, List.class)) {
        members.add(as(memberType, name, member));
      }
    }
    return members;
  }

  /** A name that is absent gives a default, which would hide a slip of the shift key. */
  private boolean isGiven(String name) {
    if (has(name)) {
      return true;
    }
    for (String other : values.keySet()) {
      if (Spelling.differsInCase(name, other)) {
        Warnings.once("The property " + name + " is not set. Did you mean " + other + "?");
      }
    }
    return false;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MapProperties properties && values.equals(properties.values);
  }

  @Override
  public int hashCode() {
    return Digest.of(this);
  }

  @Override
  @DeterminismExempt("it only words a message")
  public String toString() {
    return values.toString();
  }

  private static <T> T as(Class<T> type, String name, Object value) {
    if (type == Double.class && value instanceof Integer whole) {
      return type.cast(whole.doubleValue());
    } else if (!type.isInstance(value)) {
      throw new IllegalArgumentException(
          "The property "
              + name
              + " is "
              + value
              + ", which is not of the type "
              + type.getSimpleName());
    }
    return type.cast(value);
  }

  private static Object checked(String name, Object value) {
    if (value instanceof List<?> list) {
      List<Object> members = new ArrayList<>();
      list.forEach(member -> members.add(checked(name, member)));
      return List.copyOf(members);
    } else if (value instanceof Boolean
        || value instanceof Integer
        || value instanceof Double
        || value instanceof String
        || value instanceof Position
        || value instanceof MapProperties) {
      return value;
    }
    throw new IllegalArgumentException("The property " + name + " cannot hold " + value);
  }
}
