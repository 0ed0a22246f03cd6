package dev.pekoe.app.internal.progress;

import dev.pekoe.ecs.internal.Bits;
import dev.pekoe.ecs.internal.schema.CompositeType;
import dev.pekoe.ecs.internal.schema.Field;
import dev.pekoe.math.DeterminismExempt;
import dev.pekoe.math.Maths;
import dev.pekoe.ui.Numerals;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A record as stored text: {@code level=3,bests=1,bests.0=1,bests.0.ticks=540,}. Each value is
 * named by its path, so fields can be added, dropped and reordered. A list's own value is its size,
 * and a sealed interface's is its record's simple name. A value that cannot be read counts as
 * missing, and is noted as {@link #damage}.
 */
@DeterminismExempt("the entries are walked only to write them")
final class RecordText {
  private static final String NULL = "~";
  private static final String ESCAPED = "%~,;";

  private final Map<String, String> entries = new LinkedHashMap<>();
  private final List<CompositeType> blanking = new ArrayList<>();
  private String damage = "";

  RecordText(String text) {
    for (int start = 0; start < text.length(); ) {
      int comma = text.indexOf(',', start);
      String entry = text.substring(start, comma < 0 ? text.length() : comma);
      int equals = entry.indexOf('=');
      if (comma < 0 || equals < 0 || entry.contains(";")) {
        damage = Numerals.quoted(entry);
      } else {
        entries.put(entry.substring(0, equals), entry.substring(equals + 1));
      }
      start += entry.length() + 1;
    }
  }

  /** Where something could not be read, or nothing. */
  String damage() {
    return damage;
  }

  void addAll(RecordText other) {
    entries.putAll(other.entries);
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    entries.forEach((path, value) -> text.append(path).append('=').append(value).append(','));
    return text.toString();
  }

  void put(String prefix, List<Field> fields, @Nullable Object[] values) {
    for (int i = 0; i < values.length; i++) {
      put(prefix + fields.get(i).name(), fields.get(i), values[i]);
    }
  }

  private void put(String path, Field field, @Nullable Object value) {
    if (value == null || field.composite() == null) {
      entries.put(path, value == null ? NULL : print(value));
      return;
    }
    CompositeType composite = field.inside();
    @Nullable Object[] parts = composite.partsOf(value);
    if (field.kind() == Field.Kind.RECORD) {
      entries.put(path, "1");
      put(path + ".", composite.fields(), parts);
      return;
    } else if (field.kind() == Field.Kind.SEALED) {
      Field variant = field.variantOf(value);
      entries.put(path, variant.name());
      put(path + ".", variant.inside().fields(), variant.inside().partsOf(value));
      return;
    }
    entries.put(path, Integer.toString(parts.length));
    for (int i = 0; i < parts.length; i++) {
      put(path + "." + i, composite.fields().get(0), parts[i]);
    }
  }

  /** Removes a record's values. One that is missing is its preset, or with no presets is blank. */
  @Nullable Object[] take(
      String prefix, List<Field> fields, @Nullable Object @Nullable [] presets) {
    @Nullable Object[] values = new Object[fields.size()];
    for (int i = 0; i < values.length; i++) {
      Field field = fields.get(i);
      String path = prefix + field.name();
      values[i] = take(path, field, presets == null ? null : presets[i], presets != null);
    }
    return values;
  }

  /**
   * If a record's constructor refuses its values, it gets those that it accepts over its presets.
   */
  <T> T create(
      String path,
      @Nullable Object[] values,
      @Nullable Object @Nullable [] presets,
      Function<@Nullable Object[], T> constructor) {
    T whole = createOrNull(values, constructor);
    if (whole != null) {
      return whole;
    } else if (presets == null) {
      throw new IllegalArgumentException("refused by its record");
    }
    damage = path + "*";
    @Nullable Object[] accepted = presets.clone();
    for (int i = 0; i < values.length; i++) {
      accepted[i] = values[i];
      accepted[i] = createOrNull(accepted, constructor) == null ? presets[i] : values[i];
    }
    return constructor.apply(accepted);
  }

  private static <T> @Nullable T createOrNull(
      @Nullable Object[] values, Function<@Nullable Object[], T> constructor) {
    try {
      return constructor.apply(values);
    } catch (RuntimeException refusal) {
      return null;
    }
  }

  private @Nullable Object take(
      String path, Field field, @Nullable Object preset, boolean hasPreset) {
    String stored = entries.remove(path);
    try {
      return stored == null && hasPreset ? preset : parse(path, field, stored, preset);
    } catch (IllegalArgumentException unreadable) {
      damage = path;
      return hasPreset ? preset : parse(path, field, null, null);
    }
  }

  private @Nullable Object parse(
      String path, Field field, @Nullable String stored, @Nullable Object preset) {
    String number = stored == null ? "0" : stored;
    boolean isNull = NULL.equals(stored);
    return switch (field.kind()) {
      case INT -> whole(number);
      case DOUBLE -> fraction(number);
      case LONG -> Long.valueOf(Long.parseLong(number));
      case FLOAT -> Float.valueOf(fraction(number).floatValue());
      case BOOLEAN -> Numerals.parse(path, number, 0, 1) == 1;
      case STRING -> isNull ? null : unescape(stored == null ? "" : stored);
      case ENUM -> isNull ? null : constant(field, stored);
      case LIST -> isNull ? null : takeList(path, field.inside(), number);
      case RECORD -> isNull ? null : takeRecord(path, field.inside(), preset);
      case SEALED -> isNull ? null : takeVariant(path, field, stored, preset);
      case ENTITY -> null;
    };
  }

  private Object takeList(String path, CompositeType composite, String size) {
    int stated = statedSize(path, size);
    List<@Nullable Object> elements = new ArrayList<>();
    // Every element has an entry, so the search for those after a gap can stop at their number.
    int end = Math.min(stated, entries.size());
    for (int i = 0; i < end; i++) {
      try {
        if (entries.containsKey(path + "." + i)) {
          elements.add(take(path + "." + i, composite.fields().get(0), null, false));
        }
      } catch (IllegalArgumentException refusal) {
        // Not even a blank one can be made, so the list goes without it.
        damage = path + "." + i;
      }
    }
    damage = elements.size() == stated || !damage.isEmpty() ? damage : path;
    return composite.create(elements.toArray());
  }

  /** A list whose size is damaged has as many elements as are found. */
  private static int statedSize(String path, String size) {
    try {
      return Numerals.parse(path, size, 0, Integer.MAX_VALUE);
    } catch (IllegalArgumentException unreadable) {
      return Integer.MAX_VALUE;
    }
  }

  private Object takeRecord(String path, CompositeType composite, @Nullable Object preset) {
    @Nullable Object[] presets = preset == null ? null : composite.partsOf(preset);
    String prefix = path + ".";
    return create(prefix, take(prefix, composite.fields(), presets), presets, composite::create);
  }

  /** A blank one is the first variant, as a blank enum is its first constant. */
  private @Nullable Object takeVariant(
      String path, Field field, @Nullable String name, @Nullable Object preset) {
    if (name == null) {
      return blankVariant(path, field.inside());
    }
    Field variant = field.variantNamed(name);
    if (variant == null) {
      throw new IllegalArgumentException("not a variant");
    }
    boolean likePreset = preset != null && field.variantOf(preset).name().equals(name);
    return takeRecord(path, variant.inside(), likePreset ? preset : null);
  }

  /** Null inside a blank one of the same interface, which would have no end. */
  private @Nullable Object blankVariant(String path, CompositeType sealed) {
    if (blanking.contains(sealed)) {
      return null;
    }
    blanking.add(sealed);
    try {
      // No entry has such a path, so none that another variant left is read.
      return takeRecord(path + ".", sealed.fields().get(0).inside(), null);
    } finally {
      blanking.remove(sealed);
    }
  }

  /** A fraction is the two halves of its bits, since not every runtime reads digits back alike. */
  private static String print(Object value) {
    if (value instanceof Double || value instanceof Float) {
      double number = ((Number) value).doubleValue();
      int floor = Maths.floor(number);
      long bits = Double.doubleToLongBits(number);
      return Bits.same(floor, number) ? "" + floor : (int) (bits >> 32) + ":" + (int) bits;
    } else if (value instanceof Boolean flag) {
      return flag ? "1" : "0";
    }
    return escape(value instanceof Enum<?> constant ? constant.name() : value.toString());
  }

  private static Integer whole(String text) {
    return Numerals.parse("number", text, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  private static Double fraction(String text) {
    int colon = text.indexOf(':');
    if (colon < 0) {
      return whole(text).doubleValue();
    }
    long high = whole(text.substring(0, colon));
    return Double.longBitsToDouble(high << 32 | (whole(text.substring(colon + 1)) & 0xffffffffL));
  }

  private static Object constant(Field field, @Nullable String name) {
    for (Enum<?> choice : field.choices()) {
      if (name == null || choice.name().equals(name)) {
        return choice;
      }
    }
    throw new IllegalArgumentException("not a constant");
  }

  /** A sign that the form uses becomes % and its place among those signs. */
  private static String escape(String text) {
    String escaped = text;
    for (int i = 0; i < ESCAPED.length(); i++) {
      escaped = escaped.replace(ESCAPED.substring(i, i + 1), "%" + i);
    }
    return escaped;
  }

  private static String unescape(String text) {
    String plain = text;
    for (int i = ESCAPED.length() - 1; i >= 0; i--) {
      plain = plain.replace("%" + i, ESCAPED.substring(i, i + 1));
    }
    return plain;
  }
}
