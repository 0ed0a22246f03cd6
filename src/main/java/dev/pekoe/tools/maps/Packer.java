package dev.pekoe.tools.maps;

import dev.pekoe.maps.internal.PackedText;
import dev.pekoe.maps.internal.PackedText.Tag;
import dev.pekoe.motion.Position;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes a {@link MapFile} as the letters that {@link PackedText} reads. */
final class Packer {
  private final StringBuilder out = new StringBuilder();
  private final Map<String, Integer> seen = new HashMap<>();

  private Packer() {}

  static String pack(MapFile file) {
    Packer packer = new Packer();
    packer.write(file);
    return packer.out.toString();
  }

  private void write(Object value) {
    if (value instanceof Integer whole) {
      integer(whole);
    } else if (value instanceof Double number) {
      number(number);
    } else if (value instanceof Boolean flag) {
      integer(flag ? 1 : 0);
    } else if (value instanceof String text) {
      text(text);
    } else if (value instanceof Enum<?> constant) {
      integer(constant.ordinal());
    } else if (value instanceof int[] cells) {
      runs(cells);
    } else if (value instanceof List<?> list) {
      integer(list.size());
      list.forEach(this::write);
    } else if (value instanceof Map<?, ?> properties) {
      integer(properties.size());
      for (Map.Entry<?, ?> property : new TreeMap<>(properties).entrySet()) {
        write(property.getKey());
        property(property.getValue());
      }
    } else {
      fields((Record) value);
    }
  }

  private void fields(Record value) {
    try {
      for (RecordComponent field : value.getClass().getRecordComponents()) {
        write(field.getAccessor().invoke(value));
      }
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("A map's records are all within reach", e);
    }
  }

  private void property(Object value) {
    if (value instanceof List<?> list) {
      write(Tag.LIST);
      integer(list.size());
      list.forEach(this::property);
    } else {
      write(tagOf(value));
      write(value);
    }
  }

  private static Tag tagOf(Object value) {
    if (value instanceof Boolean) {
      return Tag.FLAG;
    } else if (value instanceof Number) {
      return value instanceof Integer ? Tag.INTEGER : Tag.NUMBER;
    } else if (value instanceof String) {
      return Tag.TEXT;
    }
    return value instanceof Position ? Tag.POSITION : Tag.PROPERTIES;
  }

  private void runs(int[] cells) {
    integer(cells.length);
    for (int at = 0, end = 0; at < cells.length; at = end) {
      while (end < cells.length && cells[end] == cells[at]) {
        end++;
      }
      if (end - at > 1) {
        integer(at - end);
      }
      integer(cells[at]);
    }
  }

  private void text(String text) {
    Integer number = seen.putIfAbsent(text, seen.size());
    if (number == null) {
      integer(text.length());
      text.chars().forEach(this::integer);
    } else {
      integer(-1 - number);
    }
  }

  private void number(double number) {
    boolean whole = number == (int) number;
    write(!whole);
    if (whole) {
      integer((int) number);
    } else {
      integer((int) (Double.doubleToLongBits(number) >>> 32));
      integer((int) Double.doubleToLongBits(number));
    }
  }

  private void integer(int value) {
    int bits = (value << 1) ^ (value >> 31);
    for (; bits >>> 5 != 0; bits >>>= 5) {
      out.append((char) (PackedText.ZERO + 32 + (bits & 31)));
    }
    out.append((char) (PackedText.ZERO + bits));
  }
}
