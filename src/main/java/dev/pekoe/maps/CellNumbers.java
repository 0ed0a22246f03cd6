package dev.pekoe.maps;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Numbers the cells that searches visit, so that what they learn fits in flat arrays however large
 * the grid is. Numbers are given out in blocks of 8 by 8 cells, and each block remembers the blocks
 * around it.
 */
final class CellNumbers {
  private static final int BITS = 3;
  private static final int LAST = (1 << BITS) - 1;

  private record Block(int column, int row) {}

  private final Map<Block, Integer> numbers = new HashMap<>();

  /** For each block, the column and row of its first cell. */
  private int[] corners = {};

  /** For each block, the first cells of the 3 by 3 blocks around it, plus 1. Unknown is 0. */
  private int[] around = {};

  /** One more than the highest number so far. */
  int limit() {
    return numbers.size() << (2 * BITS);
  }

  int of(int column, int row) {
    Block block = new Block(column & ~LAST, row & ~LAST);
    Integer known = numbers.get(block);
    return (known == null ? add(block) : known) + ((row & LAST) << BITS) + (column & LAST);
  }

  int column(int cell) {
    return corners[2 * (cell >> (2 * BITS))] + (cell & LAST);
  }

  int row(int cell) {
    return corners[2 * (cell >> (2 * BITS)) + 1] + ((cell >> BITS) & LAST);
  }

  /** The cell that is at most one column and one row away from another. */
  int beside(int cell, int across, int down) {
    int x = (cell & LAST) + across;
    int y = ((cell >> BITS) & LAST) + down;
    if (((x | y) & ~LAST) == 0) {
      return cell + (down << BITS) + across;
    }
    int link = 9 * (cell >> (2 * BITS)) + 3 * (y >> BITS) + (x >> BITS) + 4;
    int first = around[link] - 1;
    if (first < 0) {
      first = of((column(cell) + across) & ~LAST, (row(cell) + down) & ~LAST);
      around[link] = first + 1;
    }
    return first + ((y & LAST) << BITS) + (x & LAST);
  }

  private int add(Block block) {
    int count = numbers.size();
    if (2 * count == corners.length) {
      corners = Arrays.copyOf(corners, 2 * (2 * count + 4));
      around = Arrays.copyOf(around, 9 * (2 * count + 4));
    }
    corners[2 * count] = block.column();
    corners[2 * count + 1] = block.row();
    numbers.put(block, count << (2 * BITS));
    return count << (2 * BITS);
  }
}
