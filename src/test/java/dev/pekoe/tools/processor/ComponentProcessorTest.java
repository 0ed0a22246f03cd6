package dev.pekoe.tools.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.testing.Javac;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComponentProcessorTest {
  @TempDir Path folder;

  private String compile(String source) throws IOException {
    return Javac.errors(folder, "import dev.pekoe.ecs.*;\n" + source);
  }

  @Test
  void writesAndListsColumnsWhateverTheFieldsAreCalled() throws IOException {
    assertThat(
            compile(
                "record Odd(int row, double value, Entity target, String capacity, Thread.State"
                    + " get) implements Component {}"))
        .isEmpty();
    assertThat(folder.resolve("META-INF/services/dev.pekoe.ecs.Schema"))
        .hasContent("OddColumns$Description");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "record A(float x) implements Component {} | A.x is float. Use double",
        "record A(long x) implements State {} | Use int or double",
        "record A(int[] x) implements Component {} | Make a list of things into entities",
        "class A implements Component {} | A must be a record",
        "record A<T>() implements Component {} | must not have type parameters",
        "record A() implements Component, State {} | not both",
        "class B { private record A() implements Component {} } | must not be private",
        "class B { record A() implements Component {} } record A() implements Component {} | the"
            + " same simple name"
      })
  void misuseIsACompileErrorThatSaysWhatToDo(String source, String message) throws IOException {
    assertThat(compile(source)).contains(message);
  }
}
