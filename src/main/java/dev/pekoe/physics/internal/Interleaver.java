package dev.pekoe.physics.internal;

import java.util.Arrays;

/**
 * Orders constraints so that neighbours share no body, which lets a processor work on several at
 * once. It colours a short run of them at a time, so that a pass still reads memory nearly in
 * order.
 */
final class Interleaver {
  private static final int RUN = 96;
  private static final int COLOURS = 8;

  private final Constraint[] run = new Constraint[RUN];
  private final int[] colours = new int[RUN];
  private final int[] starts = new int[COLOURS + 1];

  /** By one more than a body's index: a bit for each colour that it has in the present run. */
  private int[] used = {};

  void order(Constraint[] items, int count, int indexLimit) {
    if (used.length <= indexLimit) {
      used = new int[2 * indexLimit + 1];
    }
    int[] taken = used;
    for (int from = 0; from < count; from += RUN) {
      int length = Math.min(RUN, count - from);
      Arrays.fill(starts, 0);
      for (int i = 0; i < length; i++) {
        Constraint item = items[from + i];
        // The first colour that neither body has. The last takes all that are left.
        int both = taken[item.firstIndex + 1] | taken[item.secondIndex + 1];
        int colour = Integer.numberOfTrailingZeros(~both | (1 << (COLOURS - 1)));
        taken[item.firstIndex + 1] |= 1 << colour;
        taken[item.secondIndex + 1] |= 1 << colour;
        run[i] = item;
        colours[i] = colour;
        starts[colour + 1]++;
      }
      for (int colour = 1; colour < COLOURS; colour++) {
        starts[colour] += starts[colour - 1];
      }
      for (int i = 0; i < length; i++) {
        Constraint item = run[i];
        items[from + starts[colours[i]]++] = item;
        taken[item.firstIndex + 1] = 0;
        taken[item.secondIndex + 1] = 0;
      }
    }
  }
}
