package dev.pekoe.data.internal;

import dev.pekoe.maps.internal.PackedText;
import dev.pekoe.math.DeterminismExempt;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns a packed data file into a game's own values. Every runtime does so with this class. */
public final class DataUnpacker {
  /** It comes before each value. */
  public enum Tag {
    NULL,
    BOOLEAN,
    CHAR,
    INT,
    LONG,
    FLOAT,
    DOUBLE,
    STRING,
    OPTIONAL,
    LIST,
    SET,
    MAP,
    LINKED_MAP,
    ARRAY,
    ENUM,
    RECORD
  }

  /** Makes a game's own types, which go by number. The JVM reflects, and a browser cannot. */
  public interface Factory {
    /**
     * A record with these fields, an empty array of their length, or all of an enum's constants.
     */
    Object make(int type, @Nullable Object[] fields);
  }

  /** A value that holds an array or a {@code LinkedHashMap} is not immutable. */
  public record Unpacked(Object value, boolean immutable) {}

  private static final Tag[] TAGS = Tag.values();

  private final PackedText in;
  private final Factory factory;
  private boolean immutable = true;

  private DataUnpacker(String packed, Factory factory) {
    in = new PackedText(packed);
    this.factory = factory;
  }

  public static Unpacked unpack(String packed, Factory factory) {
    DataUnpacker unpacker = new DataUnpacker(packed, factory);
    Object value = Objects.requireNonNull(unpacker.value());
    return new Unpacked(value, unpacker.immutable);
  }

  @DeterminismExempt("the build has rounded each float, so its cast is exact")
  private @Nullable Object value() {
    return switch (TAGS[in.integer()]) {
      case NULL -> null;
      case BOOLEAN -> Boolean.valueOf(in.flag());
      case CHAR -> Character.valueOf((char) in.integer());
      case INT -> Integer.valueOf(in.integer());
      case LONG -> Long.valueOf(((long) in.integer() << 32) | (in.integer() & 0xffffffffL));
      case FLOAT -> Float.valueOf((float) in.number());
      case DOUBLE -> Double.valueOf(in.number());
      case STRING -> in.text();
      case OPTIONAL -> Optional.ofNullable(value());
      case LIST -> Collections.unmodifiableList(Arrays.asList(values()));
      case SET -> Collections.unmodifiableSet(new LinkedHashSet<>(Arrays.asList(values())));
      case MAP -> Collections.unmodifiableMap(map());
      case LINKED_MAP -> mutable(map());
      case ARRAY -> mutable(array(in.integer(), values()));
      case ENUM -> constant(in.integer(), in.text());
      case RECORD -> factory.make(in.integer(), values());
    };
  }

  private @Nullable Object[] values() {
    @Nullable Object[] values = new Object[in.integer()];
    for (int i = 0; i < values.length; i++) {
      values[i] = value();
    }
    return values;
  }

  private Object mutable(Object value) {
    immutable = false;
    return value;
  }

  private Map<@Nullable Object, @Nullable Object> map() {
    Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
    for (int left = in.integer(); left > 0; left--) {
      map.put(value(), value());
    }
    return map;
  }

  private Object constant(int type, String name) {
    for (Object constant : (Object[]) factory.make(type, new Object[0])) {
      if (((Enum<?>) constant).name().equals(name)) {
        return constant;
      }
    }
    throw new IllegalStateException("There is no constant " + name);
  }

  private Object array(int type, @Nullable Object[] items) {
    Object array = factory.make(type, items);
    for (int i = 0; i < items.length; i++) {
      Object item = items[i];
      if (item != null) {
        set(array, i, item);
      }
    }
    return array;
  }

  private static void set(Object array, int i, Object item) {
    if (array instanceof int[] ints) {
      ints[i] = (Integer) item;
    } else if (array instanceof double[] doubles) {
      doubles[i] = (Double) item;
    } else if (array instanceof float[] floats) {
      floats[i] = (Float) item;
    } else if (array instanceof long[] longs) {
      longs[i] = (Long) item;
    } else if (array instanceof boolean[] flags) {
      flags[i] = (Boolean) item;
    } else if (array instanceof char[] chars) {
      chars[i] = (Character) item;
    } else {
      ((Object[]) array)[i] = item;
    }
  }
}
