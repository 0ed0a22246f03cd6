package dev.pekoe.maps.internal;

import dev.pekoe.internal.bytes.ByteReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Reads the values of a packed map: the bytes of a {@code ByteWriter}, a character for each. */
public final class PackedText {
  /** The character for the byte 0, which keeps tabs and line breaks free to part the maps. */
  public static final char ZERO = '0';

  /** The types of property. */
  public enum Tag {
    FLAG,
    INTEGER,
    NUMBER,
    TEXT,
    POSITION,
    LIST,
    PROPERTIES
  }

  private final ByteReader in;
  private final List<String> seen = new ArrayList<>();

  public PackedText(String text) {
    byte[] bytes = new byte[text.length()];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) (text.charAt(i) - ZERO);
    }
    in = new ByteReader(bytes, 0, bytes.length);
  }

  public int integer() {
    return in.signed();
  }

  public boolean flag() {
    return integer() != 0;
  }

  /** A fraction travels as its bits, since runtimes do not parse digits alike. */
  public double number() {
    return flag()
        ? Double.longBitsToDouble(((long) integer() << 32) | (integer() & 0xffffffffL))
        : integer();
  }

  /** Text goes by its number, and is spelt out after that the first time. */
  public String text() {
    int number = integer();
    if (number == seen.size()) {
      seen.add(in.text(Integer.MAX_VALUE, "a map's text"));
    }
    return seen.get(number);
  }

  public <T> List<T> list(Supplier<T> member) {
    List<T> list = new ArrayList<>();
    for (int left = integer(); left > 0; left--) {
      list.add(member.get());
    }
    return List.copyOf(list);
  }
}
