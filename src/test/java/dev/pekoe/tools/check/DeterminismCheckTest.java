package dev.pekoe.tools.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.testing.Javac;
import dev.pekoe.tools.cli.Main;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeterminismCheckTest {
  @TempDir Path folder;

  private Report check(String members) throws IOException {
    assertThat(
            Javac.errors(
                folder,
                "import java.util.*; import java.util.function.*; import java.util.stream.*; import"
                    + " dev.pekoe.math.*;\n"
                    + "class Sample {\n"
                    + members
                    + "\n}"))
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
        "Math.tan(x) | Maths.tan",
        "Math.acos(x) | Maths.acos",
        "Math.tanh(x) | functions in Maths",
        "Math.random() | world.random()",
        "new Date() | world.tick()",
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
    assertThat(
            check("Object run(double x, float f, int n) { return " + expression + "; }")
                .differing())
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
                    """)
                .lines())
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Object run(List<String> a) { return a.parallelStream(); } | List.parallelStream()",
        "Object run() { return new Hashtable<String, String>(); } | Hashtable.new()",
        "Object run() { return Locale.US; } | Locale.US",
        "int run(Number n) { return n.byteValue(); } | Number.byteValue()",
        "Object run(Object a) { return Objects.hash(a); } | Objects.hash(Object[])",
        "Function<Stream<String>, Object> f = Stream::findAny; | Stream.findAny()",
        "Supplier<Object> f = Hashtable::new; | Hashtable.new()",
        "static class L extends ArrayList<String> { static final long serialVersionUID = 1; }"
            + " Object run(L a) { return a.spliterator(); } | ArrayList.spliterator()",
        "boolean run(Long a, Long b) { return a == b; } | == on Long",
        "boolean run(dev.pekoe.ecs.Entity a, Object b) { return a != b; } | == on Entity",
        "String run(Double x) { return \"at \" + x; } | text of this Double",
        "record P(int n, double x) {} String run(P p) { return p.toString(); } | text of this"
            + " Sample$P",
        "Object run(StringBuilder b, List<Double> a) { return b.append(a); } | text of this List",
        "Function<Double, String> f = String::valueOf; | text of this Double",
        "Object run(Set<String> a) { return new ArrayList<>(a); } | hash order",
        "Object run(Map<String, String> a) { return new LinkedHashMap<>(a); } | hash order",
        "Object run(Stream<String> a) { return List.copyOf(a.collect(Collectors.toSet())); } | hash"
            + " order",
        "Function<Set<String>, List<String>> f = ArrayList::new; | hash order",
        "Collection<String> a = new HashSet<>(); void run() { for (String s : a) {} } | hash order",
        "void run(int n) { Iterable<Integer> a = Set.of(1, 2); if (n > 0) { a.forEach(x -> {}); } }"
            + " | hash order",
        "void walk(Collection<String> a) {} void run(Set<String> a) { walk(a); } | hash order",
        "Collection<String> run(Set<String> a) { return a; } | hash order",
        "Object run(boolean b, Set<String> a, List<String> c) { Collection<String> d = b ? a : c;"
            + " return d; } | hash order",
        "static class S extends HashSet<String> { static final long serialVersionUID = 1; } Object"
            + " run(S a) { return a.iterator(); } | hash order"
      })
  void whatNoTestCoversIsAWarningHoweverItIsReached(String members, String named)
      throws IOException {
    Report report = check(members);
    assertThat(report.differing()).isEmpty();
    assertThat(report.unproven())
        .singleElement()
        .asString()
        .startsWith("Sample.java:3: ")
        .contains(named, "is unproven");
    assertThat(report.summary()).startsWith("Warning: 1 unproven");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Map<String, String> a = new LinkedHashMap<>(); Object run() { return a.values(); }",
        "private Map<String, String> a = new TreeMap<>(); void set() { a = new HashMap<>(); }"
            + " Object run() { return a.values(); }",
        "void run(Map<String, String> a) { for (int i = 0; i < 2; i++) { a.values(); a = new"
            + " TreeMap<>(); } }"
      })
  void aMapThatMayComeFromElsewhereIsNotTakenForOrdered(String members) throws IOException {
    assertThat(check(members).differing()).singleElement().asString().contains("Map.values");
  }

  @Test
  void everydayJavaIsProven() throws IOException {
    Report report =
        check(
            """
            enum Kind { ROCK, SHIP }
            record Node(int x, int cost, Kind kind) {}
            private final Map<String, Integer> scores = new LinkedHashMap<>();
            Object path(Node start, Set<Node> walls) {
              Queue<Node> open = new PriorityQueue<>(Comparator.comparingInt(Node::cost).thenComparing(Node::kind));
              Set<Node> seen = new HashSet<>(walls);
              Map<Node, Node> from = new HashMap<>();
              Collection<Node> trail = new ArrayDeque<>();
              open.add(start);
              while (!open.isEmpty() && seen.add(open.peek())) {
                trail.add(from.getOrDefault(open.poll(), start));
              }
              trail.removeIf(walls::contains);
              return trail.stream().mapToDouble(Node::cost).average().orElse(0);
            }
            String text(TreeMap<Integer, Node> nodes, List<String> names, int n) {
              StringBuilder text = new StringBuilder();
              Map<Kind, Integer> counts = new EnumMap<>(Kind.class);
              for (Map.Entry<Integer, Node> entry : nodes.headMap(n).entrySet()) {
                counts.merge(entry.getValue().kind(), n / -1, Integer::sum);
                Node node = entry.getValue();
                text.append(entry.getKey() + 1).append(" " + node);
              }
              counts.forEach((kind, count) -> text.append(kind + ": " + count));
              for (String name : scores.keySet()) {
                text.append(name.strip().toUpperCase()).append(Math.floorMod(n, 4));
              }
              Collections.sort(names);
              names.listIterator().add("first");
              return names.stream().distinct().map(String::trim).collect(Collectors.joining(", ")) + text;
            }
            @Override public int hashCode() { return Objects.hash(scores); }
            """);
    assertThat(report.lines()).isEmpty();
    assertThat(report.summary()).isEqualTo("Nothing here differs between runtimes.");
  }

  @Test
  void theScriptFailsOnlyForWhatIsKnownToDiffer() throws IOException, InterruptedException {
    check("Object run() { return new Date(1); }");
    assertThat(runMain())
        .contains("Date.new(long) is unproven", "Warning: 1 unproven")
        .doesNotContain("Nothing")
        .endsWith("exit 0");
    check("Object run(double x) { return new Date((long) Math.sin(x)); }");
    assertThat(runMain()).contains("1 to fix, and 1 unproven").endsWith("exit 1");
  }

  private String runMain() throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "check-determinism",
                folder.toString())
            .redirectErrorStream(true)
            .start();
    return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
        + "exit "
        + process.waitFor();
  }

  @Test
  void aFolderWithoutReadableClassesIsAnErrorRatherThanAPass() throws IOException {
    assertThatThrownBy(() -> DeterminismCheck.check(folder)).hasMessageContaining("no class files");
    Files.writeString(folder.resolve("Cut.class"), "cut");
    assertThatThrownBy(() -> DeterminismCheck.check(folder))
        .hasMessageContaining("Cut.class is not a class file");
  }
}
