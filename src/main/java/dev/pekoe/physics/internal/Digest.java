package dev.pekoe.physics.internal;

/** Folds values into an int, by which a step tells that something has changed since the last. */
final class Digest {
  private Digest() {}

  static int of(int digest, double... values) {
    int result = digest;
    for (double value : values) {
      long bits = Double.doubleToLongBits(value + 0);
      result = mix(mix(result, (int) bits), (int) (bits >>> 32));
    }
    return result;
  }

  static int mix(int digest, int word) {
    return Integer.rotateLeft((digest ^ word) * 0x9e3779b1, 15) + 1;
  }
}
