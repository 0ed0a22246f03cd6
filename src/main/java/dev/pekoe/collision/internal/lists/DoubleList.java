package dev.pekoe.collision.internal.lists;

/** A growing array of doubles, open to the loops that read it. */
public final class DoubleList {
  private static final double[] NONE = new double[0];

  public double[] values = NONE;
  public int size;

  public DoubleList add(double value) {
    reserve(1);
    values[size++] = value;
    return this;
  }

  public DoubleList add(double a, double b) {
    return add(a).add(b);
  }

  public DoubleList add(double a, double b, double c) {
    reserve(3);
    values[size++] = a;
    values[size++] = b;
    values[size++] = c;
    return this;
  }

  public DoubleList add(double a, double b, double c, double d) {
    add(a, b, c).reserve(1);
    values[size++] = d;
    return this;
  }

  public double[] toArray() {
    double[] copy = new double[size];
    System.arraycopy(values, 0, copy, 0, size);
    return copy;
  }

  /** Gives the list a length, and returns its array for the caller to fill. */
  public double[] resize(int length) {
    size = 0;
    reserve(length);
    size = length;
    return values;
  }

  private void reserve(int more) {
    if (size + more > values.length) {
      double[] grown = new double[2 * (size + more)];
      System.arraycopy(values, 0, grown, 0, size);
      values = grown;
    }
  }
}
