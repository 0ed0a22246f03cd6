package dev.pekoe.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.testing.Javac;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeterminismCheckTest {
  @TempDir Path folder;

  private List<String> check(String members) throws IOException {
    assertThat(
            Javac.errors(
                folder,
                "import java.util.*; import dev.pekoe.math.*;\nclass Sample {\n" + members + "\n}"))
        .isEmpty();
    return DeterminismCheck.check(folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Math.sin(x) | Maths.sin",
        "StrictMath.pow(x, x) | Maths.pow",
        "Math.hypot(x, x) | Maths.length",
        "Math.round(x) | Maths.round",
        "Math.rint(x) | Maths.round",
        "Math.tan(x) | functions in Maths",
        "x % 2 | Maths.wrap",
        "(int) x | Maths.floor",
        "f * f | Use double",
        "7 / n | Maths.divide",
        "7 % (x > 0 ? n : 2) | Maths.remainder",
        "Math.floorMod(7, n) | Maths.floorMod",
        "Math.random() | world.random()",
        "new Random() | world.random()",
        "System.nanoTime() | world.tick()",
        "Double.toString(x) | Numerals",
        "Double.parseDouble(null) | Numerals",
        "\"x\" + x | Numerals",
        "new Object().hashCode() | Entity.index()",
        "new HashMap<Object, Object>().keySet() | LinkedHashMap",
        "(java.util.function.DoubleUnaryOperator) Math::cos | Maths.cos"
      })
  void eachOperationThatDiffersIsFoundWithItsLineAndReplacement(String expression, String advice)
      throws IOException {
    assertThat(check("Object run(double x, float f, int n) { return " + expression + "; }"))
        .singleElement()
        .asString()
        .startsWith("Sample.java:3: ")
        .contains(advice);
  }

  @Test
  void safeDrawingAndExemptCodePass() throws IOException {
    assertThat(
            check(
                """
                double safe(double x, int n) { return Math.sqrt(Math.abs(x)) + Maths.sin(x) + n / 3 + n % 1000; }
                void fail(double x) { throw new IllegalStateException("bad " + x); }
                void draw(dev.pekoe.graphics.Graphics graphics) { graphics.swarm(swarm -> swarm.dot(Math.sin(1), 0, 1, 0)); }
                @DeterminismExempt("only logged") long now() { return System.nanoTime(); }
                """))
        .isEmpty();
  }

  @Test
  void aFolderWithoutReadableClassesIsAnErrorRatherThanAPass() throws IOException {
    assertThatThrownBy(() -> DeterminismCheck.check(folder)).hasMessageContaining("no class files");
    Files.writeString(folder.resolve("Cut.class"), "cut");
    assertThatThrownBy(() -> DeterminismCheck.check(folder))
        .hasMessageContaining("Cut.class is not a class file");
  }
}
