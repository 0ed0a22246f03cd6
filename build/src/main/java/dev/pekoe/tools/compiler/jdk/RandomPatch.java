package dev.pekoe.tools.compiler.jdk;

/**
 * TeaVM's {@code Random} has the JVM's generator, but makes its bounded numbers, bytes and normal
 * deviates from it in other ways.
 */
final class RandomPatch {
  double storedGaussian;
  boolean haveStoredGaussian;

  private RandomPatch() {}

  native int next(int bits);

  native int nextInt();

  native long nextLong();

  native double nextDouble();

  native void originalSetSeed(long seed);

  public void setSeed(long seed) {
    originalSetSeed(seed);
    haveStoredGaussian = false;
  }

  public boolean nextBoolean() {
    return next(1) != 0;
  }

  public void nextBytes(byte[] bytes) {
    int word = 0;
    for (int i = 0; i < bytes.length; i++) {
      word = i % Integer.BYTES == 0 ? nextInt() : word >> Byte.SIZE;
      bytes[i] = (byte) word;
    }
  }

  /** A draw from the last, incomplete run of {@code bound} values is thrown away. */
  public int nextInt(int bound) {
    requireRange(bound > 0);
    int draw = next(31);
    if (Integer.bitCount(bound) == 1) {
      return draw >> Integer.numberOfLeadingZeros(bound);
    }
    while (draw - draw % bound + (bound - 1) < 0) {
      draw = next(31);
    }
    return draw % bound;
  }

  public int nextInt(int origin, int bound) {
    requireRange(origin < bound);
    int count = bound - origin;
    while (true) {
      int draw = nextInt();
      int half = draw >>> 1;
      if (Integer.bitCount(count) == 1) {
        return origin + (draw & (count - 1));
      } else if (count > 0 && half - half % count + (count - 1) >= 0) {
        return origin + half % count;
      } else if (count < 0 && draw >= origin && draw < bound) {
        return draw;
      }
    }
  }

  public long nextLong(long bound) {
    return nextLong(0, bound);
  }

  public long nextLong(long origin, long bound) {
    requireRange(origin < bound);
    long count = bound - origin;
    while (true) {
      long draw = nextLong();
      long half = draw >>> 1;
      if ((count & (count - 1)) == 0) {
        return origin + (draw & (count - 1));
      } else if (count > 0 && half - half % count + (count - 1) >= 0) {
        return origin + half % count;
      } else if (count < 0 && draw >= origin && draw < bound) {
        return draw;
      }
    }
  }

  /** The polar method, which makes two at a time. */
  public double nextGaussian() {
    haveStoredGaussian = !haveStoredGaussian;
    if (!haveStoredGaussian) {
      return storedGaussian;
    }
    while (true) {
      double x = 2 * nextDouble() - 1;
      double y = 2 * nextDouble() - 1;
      double square = x * x + y * y;
      if (square > 0 && square < 1) {
        double scale = Math.sqrt(-2 * StrictLogarithm.of(square) / square);
        storedGaussian = y * scale;
        return x * scale;
      }
    }
  }

  static void requireRange(boolean holdsAny) {
    if (!holdsAny) {
      throw new IllegalArgumentException("bound must be positive, or greater than origin");
    }
  }
}
