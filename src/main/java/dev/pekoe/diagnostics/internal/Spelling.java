package dev.pekoe.diagnostics.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds what a mistyped key was meant to be. */
public final class Spelling {
  private Spelling() {}

  /**
   * The candidate that the fewest edits lead to, where case counts for less than any edit. Null if
   * there are none.
   */
  public static @Nullable String nearest(String typed, List<String> candidates) {
    String nearest = null;
    int least = Integer.MAX_VALUE;
    for (String candidate : candidates) {
      int distance = distance(typed, candidate);
      if (distance < least) {
        least = distance;
        nearest = candidate;
      }
    }
    return nearest;
  }

  /** Whether two edits at most lead from one to the other, apart from case. */
  public static boolean isClose(String typed, String candidate) {
    return distance(typed, candidate) < 3 * (typed.length() + 1);
  }

  /** Whether two words differ, but only in case. */
  public static boolean differsInCase(String typed, String candidate) {
    return typed.length() == candidate.length()
        && !typed.equals(candidate)
        && distance(typed, candidate) <= typed.length();
  }

  private static int distance(String from, String to) {
    int edit = from.length() + 1;
    int[] row = new int[to.length() + 1];
    for (int j = 0; j < row.length; j++) {
      row[j] = j * edit;
    }
    for (int i = 0; i < from.length(); i++) {
      int diagonal = row[0];
      row[0] += edit;
      for (int j = 1; j < row.length; j++) {
        char a = from.charAt(i);
        char b = to.charAt(j - 1);
        // Java's own case tables would add kilobytes. This bit tells case in ASCII and Latin-1.
        int replaced = diagonal + (a == b ? 0 : (a | ' ') == (b | ' ') ? 1 : edit);
        diagonal = row[j];
        row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + edit);
      }
    }
    return row[to.length()];
  }
}
