package dev.pekoe.app.internal.runtime.edit;

import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.internal.schema.CompositeType;
import dev.pekoe.ecs.internal.schema.Field;
import dev.pekoe.math.DeterminismExempt;
import dev.pekoe.math.Maths;
import dev.pekoe.ui.Numerals;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns the fields of records into the plain values that {@link Editor} deals in, and back. */
@DeterminismExempt("it only reads and checks input")
final class PlainValues {
  private PlainValues() {}

  static Map<String, @Nullable Object> writeAll(List<Field> fields, @Nullable Object[] values) {
    Map<String, @Nullable Object> plain = new LinkedHashMap<>();
    for (int i = 0; i < values.length; i++) {
      plain.put(fields.get(i).name(), write(fields.get(i), values[i]));
    }
    return plain;
  }

  private static @Nullable Object write(Field field, @Nullable Object value) {
    CompositeType composite = field.composite();
    if (value instanceof Enum<?> constant) {
      return constant.name();
    } else if (value instanceof Entity entity) {
      return entity.id();
    } else if (field.kind() == Field.Kind.LONG && value instanceof Long number) {
      return PlainNumbers.write(number.longValue());
    } else if (field.kind() == Field.Kind.FLOAT && value instanceof Float number) {
      return PlainNumbers.write(number.floatValue());
    } else if (value == null || composite == null) {
      return value;
    }
    @Nullable Object[] parts = composite.partsOf(value);
    if (field.kind() == Field.Kind.LIST) {
      List<@Nullable Object> elements = new ArrayList<>();
      for (Object element : parts) {
        elements.add(write(composite.fields().get(0), element));
      }
      return elements;
    }
    return writeAll(
        field.kind() == Field.Kind.SEALED ? List.of(field.variantOf(value)) : composite.fields(),
        parts);
  }

  /** A record's values. Those that are not given are the old ones, if there are any. */
  static @Nullable Object[] readAll(
      List<Field> fields, Map<?, ?> given, @Nullable Object @Nullable [] old, String path) {
    List<String> names = namesOf(fields);
    for (Object name : given.keySet()) {
      if (!names.contains(name)) {
        throw new IllegalArgumentException(
            path + " has no field " + shown(name) + ". Its fields are " + listed(names));
      }
    }
    @Nullable Object[] values = old == null ? new Object[names.size()] : old;
    for (int i = 0; i < values.length; i++) {
      String name = names.get(i);
      if (given.containsKey(name)) {
        Object value = given.get(name);
        values[i] =
            value == null && mayBeNull(fields.get(i).kind(), path)
                ? null
                : read(value, fields.get(i), values[i], path + "." + name);
      } else if (old == null) {
        throw new IllegalArgumentException(path + "." + name + " is missing");
      }
    }
    return values;
  }

  /** A list's own {@code toString} would keep that of every class in a released build. */
  private static String listed(List<String> names) {
    return "[" + String.join(", ", names) + "]";
  }

  private static List<String> choicesOf(Field field) {
    List<String> names = new ArrayList<>();
    for (Enum<?> choice : field.choices()) {
      names.add(choice.name());
    }
    return names;
  }

  private static List<String> namesOf(List<Field> fields) {
    List<String> names = new ArrayList<>();
    for (Field field : fields) {
      names.add(field.name());
    }
    return names;
  }

  /**
   * Text and enums may be null only in a nested record, which is often written whole, and so must
   * be taken back as it was read. Elsewhere a null one, such as a sprite's key, would stop the
   * game.
   */
  private static boolean mayBeNull(Field.Kind kind, String pathOfRecord) {
    return switch (kind) {
      case DOUBLE, FLOAT, INT, LONG, BOOLEAN -> false;
      case STRING, ENUM -> pathOfRecord.indexOf('.') >= 0;
      case ENTITY, LIST, RECORD, SEALED -> true;
    };
  }

  private static Object read(
      @Nullable Object value, Field field, @Nullable Object old, String path) {
    double number = value instanceof Number given ? given.doubleValue() : Double.NaN;
    Object converted =
        switch (field.kind()) {
          case DOUBLE -> Double.isFinite(number) ? Double.valueOf(number) : null;
          case INT -> Maths.floor(number) == number ? Integer.valueOf(Maths.floor(number)) : null;
          case FLOAT -> Double.isFinite((float) number) ? Float.valueOf((float) number) : null;
          case LONG -> PlainNumbers.readLong(value);
          case SEALED -> readVariant(value, field, old, path);
          case BOOLEAN -> value instanceof Boolean ? value : null;
          case STRING -> value instanceof String ? value : null;
          case ENTITY ->
              number >= 0 && Entity.withId(number).id() == number ? Entity.withId(number) : null;
          case ENUM -> constant(field, value);
          case LIST -> value instanceof List<?> list ? readList(list, field.inside(), path) : null;
          case RECORD ->
              value instanceof Map<?, ?> map ? readRecord(map, field.inside(), old, path) : null;
        };
    if (converted == null) {
      throw mismatch(value, field, path);
    }
    return converted;
  }

  private static Object readList(List<?> given, CompositeType composite, String path) {
    @Nullable Object[] elements = new Object[given.size()];
    for (int i = 0; i < elements.length; i++) {
      elements[i] = read(given.get(i), composite.fields().get(0), null, path + "[" + i + "]");
    }
    return composite.create(elements);
  }

  private static Object readRecord(
      Map<?, ?> given, CompositeType composite, @Nullable Object old, String path) {
    @Nullable Object[] before = old == null ? null : composite.partsOf(old);
    return composite.create(readAll(composite.fields(), given, before, path));
  }

  /** Reads {@code {Chase: {speed: 3}}}, or only the name of a record that needs no values. */
  private static @Nullable Object readVariant(
      @Nullable Object value, Field field, @Nullable Object old, String path) {
    Object name = value;
    Object fields = new LinkedHashMap<>();
    if (value instanceof Map<?, ?> map && map.size() == 1) {
      name = map.keySet().iterator().next();
      fields = map.get(name);
    }
    if (!(name instanceof String)) {
      return null;
    }
    Field variant = field.variantNamed(name);
    if (variant == null) {
      throw mismatch(name, field, path);
    }
    boolean stays = old != null && field.variantOf(old).name().equals(name);
    return read(fields, variant, stays ? old : null, path + "." + name);
  }

  private static IllegalArgumentException mismatch(
      @Nullable Object value, Field field, String path) {
    return new IllegalArgumentException(
        path + " must be " + expectation(field) + ", but is " + shown(value));
  }

  private static String shown(@Nullable Object value) {
    if (value instanceof String text) {
      return Numerals.quoted(text);
    } else if (value instanceof Number number) {
      return number.toString();
    } else if (value instanceof Boolean flag) {
      return flag.toString();
    }
    return value == null ? "null" : value instanceof List ? "an array" : "an object";
  }

  private static @Nullable Object constant(Field field, @Nullable Object name) {
    for (Enum<?> choice : field.choices()) {
      if (choice.name().equals(name)) {
        return choice;
      }
    }
    return null;
  }

  private static String expectation(Field field) {
    return switch (field.kind()) {
      case DOUBLE -> "a finite number";
      case INT -> "a 32-bit whole number";
      case FLOAT -> "a finite number that fits a float";
      case LONG -> "a 64-bit whole number, in quotes from 2^53 up";
      case SEALED ->
          "one of " + listed(namesOf(field.inside().fields())) + ", as in {\"Name\": {fields}}";
      case BOOLEAN -> "true or false";
      case STRING -> "text";
      case ENTITY -> field.name().isEmpty() ? "an entity id" : "an entity id or null";
      case ENUM -> "one of " + listed(choicesOf(field));
      case LIST -> "an array";
      case RECORD -> "an object";
    };
  }
}
