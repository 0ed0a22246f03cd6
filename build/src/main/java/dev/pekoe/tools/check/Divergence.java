package dev.pekoe.tools.check;

import dev.pekoe.app.Session;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Finds where two runs of one game part: the first tick, and on it the first entity and field. */
public final class Divergence {
  /** A run that can be watched, on the JVM or in a browser. */
  public interface Run {
    /** Runs ticks, stopping early at the game's end, and returns the state hash. */
    String step(int ticks);

    /** The world's dump. */
    List<String> dump();

    /** Watches a session. */
    static Run of(Session session) {
      return new Run() {
        @Override
        public String step(int ticks) {
          session.step(ticks);
          return session.world().hash();
        }

        @Override
        public List<String> dump() {
          return session.world().dump();
        }
      };
    }
  }

  private Divergence() {}

  /**
   * Compares hashes every {@code stride} ticks. On a mismatch it starts both runs again, to find
   * the very tick. Each supplier must give a new run on tick 0.
   *
   * @return the difference in words, or nothing if the runs agree throughout
   */
  public static Optional<String> find(
      Supplier<Run> first, Supplier<Run> second, int ticks, int stride) {
    if (stride < 1) {
      throw new IllegalArgumentException("The stride must be at least 1, but is " + stride);
    }
    Run a = first.get();
    Run b = second.get();
    int tick = 0;
    int step = 0;
    while (a.step(step).equals(b.step(step))) {
      tick += step;
      if (tick == ticks) {
        return Optional.empty();
      }
      step = Math.min(stride, ticks - tick);
    }
    return Optional.of(pinpoint(first.get(), second.get(), tick, tick + step));
  }

  private static String pinpoint(Run a, Run b, int from, int to) {
    for (int tick = from; tick <= to; tick++) {
      int step = tick == from ? from : 1;
      if (!a.step(step).equals(b.step(step))) {
        return "First difference on tick " + tick + ": " + firstDifference(a.dump(), b.dump());
      }
    }
    return "The runs differed by tick "
        + to
        + ", but not when repeated. Something outside the world affects them.";
  }

  private static String firstDifference(List<String> a, List<String> b) {
    for (int i = 0; i < Math.min(a.size(), b.size()); i++) {
      if (!a.get(i).equals(b.get(i))) {
        return readable(a.get(i)) + ", against " + readable(b.get(i));
      }
    }
    return "one run has " + a.size() + " values, and the other " + b.size();
  }

  private static String readable(String line) {
    if (!line.matches(".* = 0x\\p{XDigit}{16}")) {
      return line;
    }
    int bits = line.length() - 16;
    return line.substring(0, bits - 2)
        + Double.longBitsToDouble(Long.parseUnsignedLong(line.substring(bits), 16));
  }
}
