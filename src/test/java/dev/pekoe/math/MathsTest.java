package dev.pekoe.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class MathsTest {
  private static final double TOLERANCE = 1e-12;

  @Test
  void trigonometryMatchesTheJvm() {
    Random random = new Random(1);
    for (int i = 0; i < 300_000; i++) {
      double x = random.nextDouble(-1, 1) * Math.pow(10, random.nextDouble(-6, 6));
      double y = random.nextDouble(-1, 1) * Math.pow(10, random.nextDouble(-6, 6));
      assertClose(Maths.sin(x), Math.sin(x), 1);
      assertClose(Maths.cos(x), Math.cos(x), 1);
      assertClose(Maths.atan2(y, x), Math.atan2(y, x), 1);
      assertClose(Maths.atan(x), Math.atan(x), 1);
      // An error in the angle grows by the tangent's slope.
      assertClose(Maths.tan(x), Math.tan(x), 1 + Math.tan(x) * Math.tan(x));
      assertClose(Maths.asin(Math.cos(x)), Math.asin(Math.cos(x)), 1);
      assertClose(Maths.acos(Math.cos(x)), Math.acos(Math.cos(x)), 1);
    }
  }

  @Test
  void exponentialsMatchTheJvmInProportion() {
    Random random = new Random(2);
    for (int i = 0; i < 100_000; i++) {
      double x = random.nextDouble(-700, 700);
      double base = Math.pow(10, random.nextDouble(-6, 6));
      double exponent = i % 2 == 0 ? random.nextDouble(-20, 20) : random.nextInt(-20, 20);
      assertClose(Maths.exp(x), Math.exp(x), Math.exp(x));
      assertClose(Maths.log(Math.exp(x)), Math.log(Math.exp(x)), 1);
      assertClose(Maths.pow(base, exponent), Math.pow(base, exponent), Math.pow(base, exponent));
    }
  }

  @Test
  void specialValuesGiveWhatTheJvmGives() {
    double[] values = {0, 1, -1, 2, -2, 0.5, 1000, -1000, Double.NaN, Double.POSITIVE_INFINITY};
    for (double x : values) {
      assertAlike(Maths.exp(x), Math.exp(x));
      assertAlike(Maths.log(x), Math.log(x));
      assertAlike(Maths.sin(x), Math.sin(x));
      assertAlike(Maths.tan(x), Math.tan(x));
      assertAlike(Maths.asin(x), Math.asin(x));
      assertAlike(Maths.acos(x), Math.acos(x));
      assertAlike(Maths.atan(x), Math.atan(x));
      for (double y : new double[] {0, 1, -1, 3, 0.5, 101}) {
        assertAlike(Maths.pow(x, y), Math.pow(x, y));
        assertAlike(Maths.atan2(x, y), Math.atan2(x, y));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {-2.5, 2.5, -0.5, 0.49999999999999994, 1e9 + 0.5, Double.NaN})
  void roundingMatchesTheJvm(double value) {
    assertThat(Maths.round(value)).isEqualTo(Math.round(value));
  }

  @Test
  void floorStopsAtTheEndsOfAnInt() {
    assertThat(List.of(Maths.floor(1e30), Maths.floor(-1e30), Maths.floor(-0.1)))
        .containsExactly(Integer.MAX_VALUE, Integer.MIN_VALUE, -1);
  }

  @Test
  void flooredDivisionAgreesWithJavas() {
    int[] values = {Integer.MIN_VALUE, -7, -6, -1, 1, 2, 3, 7, Integer.MAX_VALUE};
    for (int a : values) {
      for (int b : values) {
        assertThat(List.of(Maths.floorDiv(a, b), Maths.floorMod(a, b)))
            .containsExactly(Math.floorDiv(a, b), Math.floorMod(a, b));
      }
    }
  }

  @Test
  void divisionByZeroThrows() {
    assertThat(
            List.of(
                Maths.divide(-7, 2), Maths.remainder(-7, 2), Maths.divide(Integer.MIN_VALUE, -1)))
        .containsExactly(-3, -1, Integer.MIN_VALUE);
    assertThatThrownBy(() -> Maths.divide(1, 0)).isInstanceOf(ArithmeticException.class);
    assertThatThrownBy(() -> Maths.remainder(1, 0)).isInstanceOf(ArithmeticException.class);
  }

  @Property(seed = "1")
  void wrappingStaysInRangeAndMovesByWholeRanges(
      @ForAll @DoubleRange(min = -1e6, max = 1e6) double value) {
    double wrapped = Maths.wrap(value, -3, 7);
    assertThat(wrapped).isGreaterThanOrEqualTo(-3).isLessThan(7);
    assertThat(Math.IEEEremainder(value - wrapped, 10)).isCloseTo(0, within(1e-9));
  }

  @ParameterizedTest
  @EnumSource
  void easingsRunFromZeroToOne(Easing easing) {
    assertThat(easing.at(-1)).isCloseTo(0, within(TOLERANCE));
    // These two are still winding up, below zero, half way through.
    boolean windsUp = easing == Easing.IN_BACK || easing == Easing.IN_ELASTIC;
    assertThat(easing.at(0.25)).isLessThan(easing.at(windsUp ? 0.95 : 0.5));
    assertThat(easing.at(2)).isCloseTo(1, within(TOLERANCE));
  }

  @Test
  void theGeneratorIsXoshiro128StarStar() {
    Rng rng = new Rng(0);
    rng.restore(new int[] {1, 2, 3, 4});
    assertThat(IntStream.generate(rng::nextInt).limit(4))
        .containsExactly(11520, 0, 5927040, 70819200);
  }

  @Test
  void boundedNumbersAreEvenlySpread() {
    Rng rng = new Rng(0);
    int[] counts = new int[6];
    IntStream.range(0, 60_000).forEach(i -> counts[rng.nextInt(6)]++);
    assertThat(IntStream.of(counts)).allSatisfy(count -> assertThat(count).isBetween(9600, 10_400));
  }

  private static void assertClose(double actual, double expected, double scale) {
    if (!(Math.abs(actual - expected) <= TOLERANCE * scale)) {
      throw new AssertionError(actual + " should be " + expected);
    }
  }

  private static void assertAlike(double actual, double expected) {
    if (Double.compare(actual, expected) != 0) {
      assertClose(actual, expected, Math.abs(expected));
    }
  }
}
