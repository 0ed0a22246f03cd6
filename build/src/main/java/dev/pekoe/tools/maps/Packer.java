package dev.pekoe.tools.maps;

import dev.pekoe.maps.internal.PackedText;
import dev.pekoe.maps.internal.PackedText.Tag;
import dev.pekoe.motion.Position;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes a {@link MapFile} as the text that {@link PackedText} reads. */
final class Packer {
  private final PackedWriter out = new PackedWriter();

  private Packer() {}

  static String pack(MapFile file) {
    Packer packer = new Packer();
    packer.write(file);
    return packer.out.packed();
  }

  private void write(Object value) {
    if (value instanceof Integer whole) {
      out.integer(whole);
    } else if (value instanceof Double number) {
      out.number(number);
    } else if (value instanceof Boolean flag) {
      out.flag(flag);
    } else if (value instanceof String text) {
      out.text(text);
    } else if (value instanceof Enum<?> constant) {
      out.integer(constant.ordinal());
    } else if (value instanceof int[] cells) {
      runs(cells);
    } else if (value instanceof List<?> list) {
      out.integer(list.size());
      list.forEach(this::write);
    } else if (value instanceof Map<?, ?> properties) {
      out.integer(properties.size());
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
      out.integer(list.size());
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
    out.integer(cells.length);
    for (int at = 0, end = 0; at < cells.length; at = end) {
      while (end < cells.length && cells[end] == cells[at]) {
        end++;
      }
      if (end - at > 1) {
        out.integer(at - end);
      }
      out.integer(cells[at]);
    }
  }
}
