package dev.pekoe.app.internal.progress;

import dev.pekoe.ecs.internal.Bits;
import dev.pekoe.ecs.internal.schema.CompositeType;
import dev.pekoe.ecs.internal.schema.Field;
import dev.pekoe.math.DeterminismExempt;
import dev.pekoe.math.Maths;
import dev.pekoe.ui.Numerals;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A record as stored text: {@code level=3,bests=1,bests.0=1,bests.0.ticks=540,}. Each value is
 * named by its path, so fields can be added, dropped and reordered. A list's own value is its size.
 */
@DeterminismExempt("the entries are walked only to write them")
final class RecordText {
  private static final String NULL = "~";
  private static final String ESCAPED = "%~,;";

  private final Map<String, String> entries = new LinkedHashMap<>();

  RecordText(String text) {
    for (int start = 0; start < text.length(); ) {
      int equals = text.indexOf('=', start);
      int comma = text.indexOf(',', start);
      if (equals < 0 || comma < equals) {
        throw new IllegalArgumentException("not a field");
      }
      entries.put(text.substring(start, equals), text.substring(equals + 1, comma));
      start = comma + 1;
    }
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
      String text = entries.remove(path);
      if (text == null && presets != null) {
        values[i] = presets[i];
      } else {
        values[i] = take(path, field, text, presets == null ? null : presets[i]);
      }
    }
    return values;
  }

  private @Nullable Object take(
      String path, Field field, @Nullable String stored, @Nullable Object preset) {
    String number = stored == null ? "0" : stored;
    boolean isNull = NULL.equals(stored);
    return switch (field.kind()) {
      case INT -> whole(number);
      case DOUBLE -> fraction(number);
      case BOOLEAN -> Numerals.parse(path, number, 0, 1) == 1;
      case STRING -> isNull ? null : unescape(stored == null ? "" : stored);
      case ENUM -> isNull ? null : constant(field, stored);
      case LIST ->
          isNull ? null : takeList(path, field.inside(), Numerals.parse(path, number, 0, size()));
      case RECORD -> isNull ? null : takeRecord(path, field.inside(), preset);
      case ENTITY -> null;
    };
  }

  /** Every element has an entry, so no sound list is longer than this. */
  private int size() {
    return entries.size();
  }

  private Object takeList(String path, CompositeType composite, int size) {
    @Nullable Object[] elements = new Object[size];
    for (int i = 0; i < size; i++) {
      String text = entries.remove(path + "." + i);
      if (text == null) {
        throw new IllegalArgumentException(path + " is cut short");
      }
      elements[i] = take(path + "." + i, composite.fields().get(0), text, null);
    }
    return composite.create(elements);
  }

  private Object takeRecord(String path, CompositeType composite, @Nullable Object preset) {
    return composite.create(
        take(path + ".", composite.fields(), preset == null ? null : composite.partsOf(preset)));
  }

  /** A fraction is the two halves of its bits, since not every runtime reads digits back alike. */
  private static String print(Object value) {
    if (value instanceof Double number) {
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
