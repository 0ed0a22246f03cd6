package dev.pekoe.diagnostics.internal;

import dev.pekoe.math.DeterminismExempt;
import java.util.ArrayList;
import java.util.List;

/**
 * Tells a game's developer of a mistake that need not stop the game: on {@code System.err}, which
 * in a browser is the console.
 */
@DeterminismExempt("nothing can be read back from it")
public final class Warnings {
  private static final List<String> GIVEN = new ArrayList<>();

  private Warnings() {}

  /** Gives a warning unless it has been given, so a system may call this on every tick. */
  public static void once(String message) {
    if (!GIVEN.contains(message)) {
      GIVEN.add(message);
      print(message);
    }
  }

  /** The warnings so far, oldest first. */
  public static List<String> given() {
    return List.copyOf(GIVEN);
  }

  /** Lets every warning be given again, so that a test does not depend on those before it. */
  public static void forget() {
    GIVEN.clear();
  }

  /** A released build calls the browser instead, and so leaves out Java's streams. */
  private static void print(String message) {
    System.err.println(message);
  }
}
