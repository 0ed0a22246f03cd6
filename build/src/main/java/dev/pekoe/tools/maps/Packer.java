package dev.pekoe.tools.maps;

import dev.pekoe.input.internal.ByteWriter;
import dev.pekoe.maps.internal.PackedText;
import dev.pekoe.maps.internal.PackedText.Tag;
import dev.pekoe.motion.Position;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes a {@link MapFile} as the text that {@link PackedText} reads. */
final class Packer {
  private final ByteWriter out = new ByteWriter();
  private final Map<String, Integer> seen = new HashMap<>();

  private Packer() {}

  static String pack(MapFile file) {
    Packer packer = new Packer();
    packer.write(file);
    StringBuilder text = new StringBuilder();
    for (byte each : packer.out.toBytes()) {
      text.append((char) (PackedText.ZERO + (each & 0xff)));
    }
    return text.toString();
  }

  private void write(Object value) {
    if (value instanceof Integer whole) {
      out.signed(whole);
    } else if (value instanceof Double number) {
      number(number);
    } else if (value instanceof Boolean flag) {
      out.signed(flag ? 1 : 0);
    } else if (value instanceof String text) {
      text(text);
    } else if (value instanceof Enum<?> constant) {
      out.signed(constant.ordinal());
    } else if (value instanceof int[] cells) {
      runs(cells);
    } else if (value instanceof List<?> list) {
      out.signed(list.size());
      list.forEach(this::write);
    } else if (value instanceof Map<?, ?> properties) {
      out.signed(properties.size());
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
      out.signed(list.size());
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
    out.signed(cells.length);
    for (int at = 0, end = 0; at < cells.length; at = end) {
      while (end < cells.length && cells[end] == cells[at]) {
        end++;
      }
      if (end - at > 1) {
        out.signed(at - end);
      }
      out.signed(cells[at]);
    }
  }

  private void text(String text) {
    boolean isNew = seen.putIfAbsent(text, seen.size()) == null;
    out.signed(seen.getOrDefault(text, 0));
    if (isNew) {
      out.text(text);
    }
  }

  private void number(double number) {
    boolean whole = number == (int) number;
    write(!whole);
    if (whole) {
      out.signed((int) number);
    } else {
      out.signed((int) (Double.doubleToLongBits(number) >>> 32));
      out.signed((int) Double.doubleToLongBits(number));
    }
  }
}
