package dev.pekoe.tools.compiler.jdk;

/**
 * Has {@code DoubleSummaryStatistics} carry each sum's rounding error into the next, as the JVM
 * does (Kahan summation). Streams and collectors of doubles all add up through it.
 */
final class SumPatch {
  long count;
  double min;
  double max;
  double sum;

  /** By how much {@link #sum} is too large. */
  double excess;

  /** Without the correction, which would turn an infinite sum into NaN. */
  double plainSum;

  private SumPatch() {}

  public void accept(double value) {
    include(1, value, value, value);
    add(value);
  }

  public void combine(SumPatch other) {
    include(other.count, other.min, other.max, other.plainSum);
    add(other.sum);
    add(-other.excess);
  }

  public double getSum() {
    double corrected = sum - excess;
    return Double.isNaN(corrected) && Double.isInfinite(plainSum) ? plainSum : corrected;
  }

  public double getAverage() {
    return count == 0 ? 0 : getSum() / count;
  }

  void include(long values, double least, double most, double total) {
    count += values;
    min = Math.min(min, least);
    max = Math.max(max, most);
    plainSum += total;
  }

  void add(double value) {
    double wanted = value - excess;
    double before = sum;
    sum += wanted;
    excess = (sum - before) - wanted;
  }
}
