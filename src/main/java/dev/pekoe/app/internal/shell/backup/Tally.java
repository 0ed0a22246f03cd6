package dev.pekoe.app.internal.shell.backup;

import dev.pekoe.ui.Numerals;
import java.util.ArrayList;
import java.util.List;

/** Counts what went into a file or came out of one, so that the player is told just that. */
final class Tally {
  private final int[] counts = new int[Item.Kind.values().length];
  private int replays;

  void add(Item.Kind kind) {
    counts[kind.ordinal()]++;
  }

  void addReplays(int count) {
    replays += count;
  }

  boolean has(Item.Kind kind) {
    return counts[kind.ordinal()] > 0;
  }

  /** Such as "3 scores, 1 saved run and 4 replays", or nothing. */
  String describe() {
    List<String> parts = new ArrayList<>();
    for (Item.Kind kind : Item.Kind.values()) {
      if (has(kind)) {
        parts.add(counted(counts[kind.ordinal()], kind.noun));
      }
    }
    if (replays > 0) {
      parts.add(counted(replays, "replay"));
    }
    String last = parts.isEmpty() ? "" : parts.remove(parts.size() - 1);
    return parts.isEmpty() ? last : String.join(", ", parts) + " and " + last;
  }

  static String counted(int count, String noun) {
    return Numerals.grouped(count) + " " + noun + (count == 1 ? "" : "s");
  }
}
