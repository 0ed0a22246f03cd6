package dev.pekoe.maps;

import java.util.Arrays;

/**
 * Numbers the cells that searches visit, so that what they learn fits in flat arrays however large
 * the grid is. Numbers are given out in blocks of 8 by 8 cells, and each block remembers the blocks
 * around it.
 */
final class CellNumbers {
  private static final int BITS = 3;

  /** The side of a block in cells. Blocks start at multiples of it. */
  static final int SIDE = 1 << BITS;

  static final int BLOCK_CELLS = SIDE * SIDE;

  private static final int LAST = SIDE - 1;

  /** A hash table with linear probing, of each block's number plus 1. It is at most half full. */
  private int[] table = new int[8];

  private int count;

  /** For each block, the column and row of its first cell. */
  private int[] corners = {};

  /** For each block, the first cells of the 3 by 3 blocks around it, plus 1. Unknown is 0. */
  private int[] around = {};

  /** One more than the highest number so far. */
  int limit() {
    return count << (2 * BITS);
  }

  int of(int column, int row) {
    int slot = slotOf(column & ~LAST, row & ~LAST);
    int block = table[slot] == 0 ? add(column & ~LAST, row & ~LAST) : table[slot] - 1;
    return inBlockOf(block << (2 * BITS), column, row);
  }

  /** The number of a cell that is in the same block as another. */
  static int inBlockOf(int other, int column, int row) {
    return (other & -BLOCK_CELLS) + ((row & LAST) << BITS) + (column & LAST);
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

  /** The slot that holds the block with this corner, or else the empty one where it belongs. */
  private int slotOf(int column, int row) {
    int hash = (column * 0x2545f491 + row) * 0x9e3779b1;
    int slot = (hash ^ (hash >>> 16)) & (table.length - 1);
    while (table[slot] != 0
        && (corners[2 * table[slot] - 2] != column || corners[2 * table[slot] - 1] != row)) {
      slot = (slot + 1) & (table.length - 1);
    }
    return slot;
  }

  private int add(int column, int row) {
    if (2 * count == corners.length) {
      corners = Arrays.copyOf(corners, 2 * table.length);
      around = Arrays.copyOf(around, 9 * table.length);
      table = new int[corners.length];
      for (int block = 0; block < count; block++) {
        enter(block);
      }
    }
    corners[2 * count] = column;
    corners[2 * count + 1] = row;
    enter(count);
    return count++;
  }

  private void enter(int block) {
    table[slotOf(corners[2 * block], corners[2 * block + 1])] = block + 1;
  }
}
