package dev.pekoe.maps.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Reads the values of a packed map. All are made of whole numbers, each written five bits to a
 * letter, lowest first, with its sign as the lowest bit.
 */
public final class PackedText {
  /** The letter for 0. Those from 32 above it say that more of the number follows. */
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

  private final String text;
  private final List<String> seen = new ArrayList<>();
  private int at;

  public PackedText(String text) {
    this.text = text;
  }

  public int integer() {
    int bits = 0;
    int digit;
    int shift = 0;
    do {
      digit = text.charAt(at++) - ZERO;
      bits |= (digit & 31) << shift;
      shift += 5;
    } while (digit > 31);
    return (bits >>> 1) ^ -(bits & 1);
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

  /** Text is spelt out once, and is a number below zero after that. */
  public String text() {
    int length = integer();
    if (length < 0) {
      return seen.get(-1 - length);
    }
    char[] letters = new char[length];
    for (int i = 0; i < length; i++) {
      letters[i] = (char) integer();
    }
    seen.add(new String(letters));
    return seen.get(seen.size() - 1);
  }

  public <T> List<T> list(Supplier<T> member) {
    List<T> list = new ArrayList<>();
    for (int left = integer(); left > 0; left--) {
      list.add(member.get());
    }
    return List.copyOf(list);
  }
}
