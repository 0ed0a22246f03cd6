package dev.pekoe.internal;

/**
 * Questions about the whole of a game, which let the engine skip code that the game has no use for.
 * A released build works out each answer, and leaves out the code behind a false one. Everywhere
 * else the answer is true, so the skipped code must change no result when the answer is false.
 *
 * <p>Each argument must be written as a class literal.
 */
public final class WholeProgram {
  private WholeProgram() {}

  /** Whether any code makes an instance of an engine class, or calls {@link #markUsed} with it. */
  public static boolean uses(Class<?> type) {
    return true;
  }

  /** Makes {@link #uses} true from the start, in any game that can reach this call. */
  public static void markUsed(Class<?> type) {}

  /** Whether one entity can ever have both components. */
  public static boolean combines(Class<? extends Record> one, Class<? extends Record> other) {
    return true;
  }
}
