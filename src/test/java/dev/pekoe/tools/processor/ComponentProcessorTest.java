package dev.pekoe.tools.processor;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.testing.Javac;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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
    assertThat(folder.resolve("META-INF/services/dev.pekoe.ecs.internal.schema.Schema"))
        .hasContent("OddColumns$Description");
  }

  /** The words come from what is generated, so a new one in the template is tried too. */
  private List<String> wordsOfGeneratedCode() throws IOException {
    compile(
        "enum Kind {A} record OddPart(Kind k) {} record Odd(Kind k, double d, int i, boolean b,"
            + " String s, Entity e, java.util.List<OddPart> l) implements Component {}");
    String code = Files.readString(folder.resolve("OddColumns.java")).replaceAll("/\\*.*\\*/", "");
    return Stream.of((code + " games comet").split("[^\\w$]+"))
        .filter(word -> SourceVersion.isName(word) && !word.equals("record"))
        .distinct()
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "package games.comet;"})
  void noFieldNameBreaksTheGeneratedCode(String home) throws IOException {
    String fields =
        wordsOfGeneratedCode().stream().map(word -> ", Kind " + word).collect(joining());
    String source =
        home
            + "enum Kind {A} record Inner(int count"
            + fields
            + ") {} record Odd(java.util.List<Inner> text, int count"
            + fields
            + ") implements dev.pekoe.ecs.Component {}";
    assertThat(Javac.errors(Files.createDirectory(folder.resolve("all")), source)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"'', false", "'', true", "package games.comet;, false", "package games.comet;, true"})
  void noRecordNameBreaksTheGeneratedCode(String home, boolean capitalised) throws IOException {
    String records =
        wordsOfGeneratedCode().stream()
            .filter(word -> Character.isUpperCase(word.charAt(0)) == capitalised)
            .filter(word -> !word.matches("Component|Kind|Odd.*|String"))
            .map(
                word ->
                    "record "
                        + word
                        + "(Kind.Of kind, String text, Kind.In in) implements Component {}\n")
            .collect(joining());
    String source =
        home
            + "import dev.pekoe.ecs.Component; class Kind { enum Of {A} record In(Of of) {} }"
            + records;
    assertThat(Javac.errors(Files.createDirectory(folder.resolve("all")), source)).isEmpty();
  }

  @Test
  void recordsAndListsOfEveryKindNestAndNoListCanBeWrittenIntoAColumn() throws IOException {
    String records =
        """
        import java.util.List;
        enum E {A} record Empty() {} record Point(double x, int y, boolean z, E e, Empty no) {}
        record Row(List<Point> points) {}
        record All(Point at, Row row, List<List<Double>> a, List<Boolean> b, List<E> c,
            List<Entity> d, List<String> e) implements Component {}
        """;
    assertThat(compile(records + "class Use { Object of(AllColumns all) { return all.at; } }"))
        .isEmpty();
    assertThat(Files.readString(folder.resolve("AllColumns.java")))
        .contains("private Row[] row", "private java.util.List<E>[] c");
  }

  @Test
  void aRecordNamedLikeTheNestedClassIsStillListed() throws IOException {
    assertThat(compile("record Description(int x) implements Component {}")).isEmpty();
    String listed =
        Files.readString(folder.resolve("META-INF/services/dev.pekoe.ecs.internal.schema.Schema"));
    assertThat(folder.resolve(listed.strip() + ".class")).exists();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "record A(Float x) implements Component {} | A.x is java.lang.Float. Use float.",
        "interface I {} record A(I x) implements State {} | a sealed interface of records",
        "sealed interface I {} enum E implements I {} record A(I x) implements State {} | A.x is I,"
            + " which permits E. Make that a record",
        "sealed interface I {} record B(int[] y) implements I {} record A(I x) implements State {}"
            + " | A.x.B.y is int[]",
        "sealed interface I<T> {} record B() implements I<A> {} record A(I<A> x) implements State"
            + " {} | must not have type parameters",
        "sealed interface I { record B() implements I {} } record B() implements I {} record A(I x)"
            + " implements State {} | two records named B",
        "record A(int[] x) implements Component {} | A.x is int[]. Use a List",
        "record A(Integer x) implements Component {} | A.x is java.lang.Integer. Use int.",
        "record A(java.util.List<Short> x) implements State {} | A.x[] is java.lang.Short. Use"
            + " Integer",
        "record A(java.util.List x) implements State {} | A.x is a raw List",
        "record A(java.util.List<?> x) implements State {} | without a wildcard",
        "record A(java.util.ArrayList<String> x) implements State {} | Declare it as a List",
        "record A(java.util.Map<String, String> x) implements State {} | Use a List of records",
        "record B(Object y) {} record A(java.util.List<B> x) implements State {} | A.x[].y is"
            + " java.lang.Object",
        "record B(java.util.List<A> y) {} record A(B x) implements State {} | A.x.y[] is A, which"
            + " would be inside itself",
        "record B<T>(T y) {} record A(B<String> x) implements State {} | A.x is B, which must not"
            + " have type parameters",
        "class B { private record C() {} record A(C c) implements State {} } | B.C must not be"
            + " private",
        "class A implements Component {} | A must be a record",
        "record A<T>() implements Component {} | must not have type parameters",
        "record A() implements Component, State {} | not both",
        "class B { private record A() implements Component {} } | must not be private",
        "class B { private enum E {} record A(E e) implements Component {} } | B.E must not be"
            + " private",
        "record A() implements Component {} class AColumns {} | A needs the name AColumns",
        "class B { record A() implements Component {} } record A() implements Component {} | the"
            + " same simple name"
      })
  void misuseIsACompileErrorThatSaysWhatToDo(String source, String message) throws IOException {
    assertThat(compile(source)).contains(message);
  }
}
