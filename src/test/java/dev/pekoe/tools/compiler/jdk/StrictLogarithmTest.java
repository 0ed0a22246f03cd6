package dev.pekoe.tools.compiler.jdk;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class StrictLogarithmTest {
  @Test
  void givesTheBitsOfStrictMathOnEitherSideOfEachBranch() {
    Random random = new Random(1);
    DoubleStream edges =
        DoubleStream.of(1, 0x1.00001p0, 0x1.6147ap0, 0x1.6a09cp0, 0x1.6b852p0, 0x1.ffffep0)
            .flatMap(edge -> random.doubles(20_000, edge - 0x1p-19, edge + 0x1p-19));
    DoubleStream values =
        DoubleStream.concat(edges, random.doubles(200_000, 1, 2))
            .map(value -> Math.scalb(value, -random.nextInt(random.nextBoolean() ? 3 : 110)));
    assertThat(
            DoubleStream.concat(DoubleStream.of(1, 0.5, 0x1p-100), values)
                .filter(value -> StrictLogarithm.of(value) != StrictMath.log(value))
                .limit(5))
        .isEmpty();
  }
}
