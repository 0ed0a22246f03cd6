package dev.pekoe.internal.bytes;

import java.util.Arrays;

/**
 * Collects bytes. A number takes seven bits a byte, lowest first, with the top bit set on all but
 * the last. A signed one is folded first, to 0, -1, 1, -2 and so on, so that small ones stay short.
 */
public final class ByteWriter {
  private byte[] bytes = new byte[64];
  private int size;

  public int size() {
    return size;
  }

  public ByteWriter oneByte(int value) {
    if (size == bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * size);
    }
    bytes[size++] = (byte) value;
    return this;
  }

  public ByteWriter number(int value) {
    int rest = value;
    for (; (rest & ~0x7f) != 0; rest >>>= 7) {
      oneByte(rest | 0x80);
    }
    return oneByte(rest);
  }

  public ByteWriter signed(int value) {
    return number((value << 1) ^ (value >> 31));
  }

  /** Its length, and then each UTF-16 unit as a number. */
  public ByteWriter text(String text) {
    number(text.length());
    for (int i = 0; i < text.length(); i++) {
      number(text.charAt(i));
    }
    return this;
  }

  /** A byte for each two digits, which are in small letters. */
  public ByteWriter hex(String digits) {
    for (int i = 0; i < digits.length(); i += 2) {
      oneByte(valueOf(digits.charAt(i)) << 4 | valueOf(digits.charAt(i + 1)));
    }
    return this;
  }

  public ByteWriter all(byte[] more) {
    if (size + more.length > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.max(2 * size, size + more.length + 8));
    }
    System.arraycopy(more, 0, bytes, size, more.length);
    size += more.length;
    return this;
  }

  /** Their count, and then the bytes. */
  public ByteWriter block(byte[] more) {
    return number(more.length).all(more);
  }

  public byte[] toBytes() {
    return Arrays.copyOf(bytes, size);
  }

  private static int valueOf(char digit) {
    return "0123456789abcdef".indexOf(digit);
  }
}
