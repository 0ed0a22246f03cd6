package dev.pekoe.maps;

import org.jspecify.annotations.Nullable;

/** A rectangle of bits, which are all clear at first. A row takes memory once it is written. */
final class BitRows {
  private final int columns;
  private final int[] @Nullable [] rows;

  BitRows(int columns, int rows) {
    this.columns = columns;
    this.rows = new int[rows][];
  }

  boolean get(int column, int row) {
    int[] words = rows[row];
    return words != null && (words[column >> 5] & (1 << column)) != 0;
  }

  /** Sets one bit, unless it is outside the rectangle. */
  void set(int column, int row) {
    if (column >= 0 && column < columns && row >= 0 && row < rows.length) {
      set(column, column, row);
    }
  }

  /** Sets the bits from one column to another, including both. */
  void set(int first, int last, int row) {
    if (rows[row] == null) {
      rows[row] = new int[(columns + 31) >> 5];
    }
    int[] words = rows[row];
    int bits = -1 << first;
    for (int word = first >> 5; word < last >> 5; word++) {
      words[word] |= bits;
      bits = -1;
    }
    words[last >> 5] |= bits & (-1 >>> ~last);
  }

  /**
   * How many bits in a direction of 1 or -1 equal the first. All {@code most} must be in the row.
   */
  int runLength(int column, int row, int direction, int most) {
    int[] words = rows[row];
    if (words == null) {
      return most;
    }
    int flip = get(column, row) ? -1 : 0;
    int length = 0;
    while (length < most) {
      int at = column + direction * length;
      int others = words[at >> 5] ^ flip;
      others = direction > 0 ? others >>> at : others << ~at;
      if (others != 0) {
        length +=
            direction > 0
                ? Integer.numberOfTrailingZeros(others)
                : Integer.numberOfLeadingZeros(others);
        break;
      }
      length += 1 + ((direction > 0 ? ~at : at) & 31);
    }
    return Math.min(length, most);
  }
}
