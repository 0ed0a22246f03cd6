package dev.pekoe.internal.bytes;

import java.util.Arrays;

/** Reads what {@link ByteWriter} wrote. Damage is an {@link IllegalArgumentException}. */
public final class ByteReader {
  private final byte[] bytes;
  private final int end;
  private int at;

  public ByteReader(byte[] bytes, int from, int to) {
    this.bytes = bytes;
    at = from;
    end = to;
  }

  /** One that goes on from the same place, by itself. */
  public ByteReader copy() {
    return new ByteReader(bytes, at, end);
  }

  public int left() {
    return end - at;
  }

  /** From 0 to 255. */
  public int oneByte() {
    if (at >= end) {
      throw new IllegalArgumentException("The data is cut short");
    }
    return bytes[at++] & 0xff;
  }

  public int number() {
    int value = 0;
    for (int shift = 0; shift < 32; shift += 7) {
      int next = oneByte();
      value |= (next & 0x7f) << shift;
      if (next < 0x80) {
        return value;
      }
    }
    throw new IllegalArgumentException("The data is damaged");
  }

  /** A number from 0 to a limit. Past that, the message names what it counts. */
  public int upTo(int most, String what) {
    int value = number();
    if (value < 0 || value > most) {
      throw new IllegalArgumentException("It has more than " + most + " " + what);
    }
    return value;
  }

  public int signed() {
    return unfold(number());
  }

  public String text(int mostLetters, String what) {
    StringBuilder text = new StringBuilder();
    for (int left = upTo(mostLetters, "letters in " + what); left > 0; left--) {
      text.append((char) number());
    }
    return text.toString();
  }

  /** So many bytes, as two hex digits each. */
  public String hex(int count) {
    StringBuilder digits = new StringBuilder();
    for (int i = 0; i < count; i++) {
      digits.append(Integer.toHexString(0x100 | oneByte()).substring(1));
    }
    return digits.toString();
  }

  /** What {@link ByteWriter#block} wrote. */
  public byte[] block() {
    int length = number();
    if (length < 0 || length > left()) {
      throw new IllegalArgumentException("The data is cut short");
    }
    at += length;
    return Arrays.copyOfRange(bytes, at - length, at);
  }

  public byte[] rest() {
    byte[] rest = Arrays.copyOfRange(bytes, at, end);
    at = end;
    return rest;
  }

  /** Undoes the folding of a signed number. */
  public static int unfold(int folded) {
    return (folded >>> 1) ^ -(folded & 1);
  }
}
