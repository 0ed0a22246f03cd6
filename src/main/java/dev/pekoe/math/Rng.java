package dev.pekoe.math;

import dev.pekoe.internal.Internal;

/**
 * A seeded random generator: xoshiro128** by Blackman and Vigna. It needs only 32-bit integers,
 * which are as fast in JavaScript as elsewhere.
 */
public final class Rng {
  private static final int GOLDEN_RATIO = 0x9e3779b9;
  private final int[] words = new int[4];

  /** Creates a generator. The same seed gives the same sequence on every runtime. */
  public Rng(int seed) {
    reseed(seed);
  }

  /**
   * Restarts the generator from a seed, for example so that a level is the same whatever happened
   * before it.
   */
  public void reseed(int seed) {
    for (int i = 0; i < words.length; i++) {
      int mixed = seed + GOLDEN_RATIO * (i + 1);
      mixed = (mixed ^ (mixed >>> 16)) * 0x85ebca6b;
      mixed = (mixed ^ (mixed >>> 13)) * 0xc2b2ae35;
      words[i] = mixed ^ (mixed >>> 16);
    }
  }

  /** Returns a uniformly distributed int, which may be negative. */
  public int nextInt() {
    int result = Integer.rotateLeft(words[1] * 5, 7) * 9;
    int shifted = words[1] << 9;
    words[2] ^= words[0];
    words[3] ^= words[1];
    words[1] ^= words[2];
    words[0] ^= words[3];
    words[2] ^= shifted;
    words[3] = Integer.rotateLeft(words[3], 11);
    return result;
  }

  /**
   * Returns an int from 0 up to, but not including, {@code bound}. Throws unless the bound is
   * positive.
   */
  public int nextInt(int bound) {
    if (bound <= 0) {
      throw new IllegalArgumentException("The bound must be positive, but is " + bound);
    }
    return Maths.floor(nextDouble() * bound);
  }

  /** Returns a double from 0 up to, but not including, 1. */
  public double nextDouble() {
    return ((nextInt() >>> 6) * 0x1p27 + (nextInt() >>> 5)) * 0x1p-53;
  }

  /** Returns a uniformly distributed double between {@code min} and {@code max}. */
  public double between(double min, double max) {
    return Maths.lerp(min, max, nextDouble());
  }

  /** Returns true with the given probability, from 0 to 1. */
  public boolean chance(double probability) {
    return nextDouble() < probability;
  }

  /**
   * A copy of the generator's state.
   *
   * @hidden
   */
  @Internal("snapshots, in ecs, hold the generator's state")
  public int[] save() {
    return words.clone();
  }

  /**
   * Continues the sequence from a state that {@link #save} returned.
   *
   * @hidden
   */
  @Internal("snapshots, in ecs, hold the generator's state")
  public void restore(int[] saved) {
    System.arraycopy(saved, 0, words, 0, words.length);
  }
}
