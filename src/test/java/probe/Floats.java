package probe;

import static probe.Log.see;

import java.util.Arrays;

/** Arithmetic on floats, which JavaScript does not have, and {@code Float}. */
final class Floats {
  static final float[] EDGES = {
    0f,
    -0f,
    0.1f,
    -0.5f,
    0.49999997f,
    1,
    -2.5f,
    8_388_609f,
    16_777_216f,
    3e9f,
    Float.MIN_VALUE,
    Float.MIN_NORMAL,
    Float.MAX_VALUE,
    Float.POSITIVE_INFINITY,
    Float.NEGATIVE_INFINITY,
    Float.NaN
  };

  private static float field;

  private Floats() {}

  static void run() {
    for (float a : EDGES) {
      ofOne(a);
      for (float b : EDGES) {
        ofTwo(a, b);
      }
    }
    double[] mixed = Samples.doubles(60);
    for (int i = 1; i < mixed.length; i++) {
      ofOne((float) mixed[i]);
      ofTwo((float) mixed[i], (float) mixed[i - 1]);
    }
    accumulate();
    float[] sorted = Arrays.copyOf(EDGES, EDGES.length + 1);
    see(sorted, Arrays.equals(sorted, EDGES), Arrays.equals(EDGES, EDGES.clone()));
    Arrays.sort(sorted);
    see(sorted, Arrays.copyOfRange(sorted, 2, 5));
    Arrays.fill(sorted, 0.1f);
    see(sorted);
  }

  private static void ofOne(float a) {
    see(-a, a * a, 1 / a, a + 1, a * 0.1, (float) Math.sqrt(a), Math.abs(a), Math.signum(a));
    see(Math.round(a), StrictMath.round(a), StrictMath.abs(a), Math.nextUp(a), Math.nextDown(a));
    see(Float.isNaN(a), Float.isFinite(a), Float.isInfinite(a), Float.hashCode(a));
    see(Float.floatToIntBits(a), Float.intBitsToFloat(Float.floatToIntBits(a) ^ 2));
    see(Float.isNaN(a) ? 0 : Float.floatToRawIntBits(a));
    Float boxed = a;
    see(boxed.floatValue(), boxed.doubleValue(), boxed.intValue(), boxed.longValue());
    see(boxed.isNaN(), boxed.isInfinite());
  }

  private static void ofTwo(float a, float b) {
    see(a + b, a - b, a * b, a / b, a % b, a + (b + 0.3f), a * (b / 3), a * b + a, a % -b);
    see(a % (b * 3), a - -b, a < b, a <= b, a > b, a >= b, a == b, a != b, !(a < b), !(a >= b));
    see(Math.min(a, b), Math.max(a, b), StrictMath.min(a, b), StrictMath.max(a, b));
    see(Float.min(a, b), Float.max(a, b), Float.sum(a, b), Float.compare(a, b));
    see(Float.valueOf(a).equals(b), Float.valueOf(a).compareTo(b));
    see(Math.copySign(a, Float.isNaN(b) ? 1 : b));
  }

  /** In a local, a field and an array, as a game's loop does. */
  @SuppressWarnings("NarrowingCompoundAssignment") // People write these.
  private static void accumulate() {
    float local = 0;
    float[] stored = {1};
    int whole = 7;
    field = 0;
    for (int i = 0; i < 500; i++) {
      local += 0.1f * i;
      field -= local / 60;
      field++;
      stored[0] *= 1.01;
      whole *= 1.1f;
    }
    see(local, field, stored, whole);
  }
}
