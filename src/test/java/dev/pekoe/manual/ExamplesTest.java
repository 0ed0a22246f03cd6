package dev.pekoe.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.tools.check.DeterminismCheck;
import dev.pekoe.tools.processor.ComponentProcessor;
import dev.pekoe.tools.project.Folders;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExamplesTest {
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  /** The examples that load a map load this template's. */
  private static final Path PROJECT = Path.of("maven-plugin/src/main/templates/platformer");

  /** A block after "Save this as `assets/name`:" is a file that the examples can read. */
  private static final Pattern SAVED_FILE =
      Pattern.compile("(?s)Save this as `(assets/[^`/]+)`:\\s+```\\w+\\n(.*?)```");

  private static final Set<String> OTHER_LANGUAGES =
      Set.of("sh", "js", "json", "html", "nginx", "properties", "xml", "text");
  private static final Pattern LOOKS_LIKE_JAVA =
      Pattern.compile("\\bnew [A-Z]\\w*\\(.*;|\\w::\\w|\\b(world|graphics|systems)\\.\\w+\\(");

  @TempDir Path folder;

  @Test
  void everyExampleCompilesAndPlays() throws Exception {
    assertThat(faultsIn(Block.pages())).isEmpty();
    assertThat(DeterminismCheck.check(folder).differing()).isEmpty();
  }

  @Test
  void noJavaHidesUnderAnotherLabel() throws IOException {
    List<String> mislabelled = new ArrayList<>();
    for (Path page : Block.pages()) {
      for (Block block : Block.in(page)) {
        if (!block.language().equals("java")
            && (!OTHER_LANGUAGES.contains(block.language())
                || LOOKS_LIKE_JAVA.matcher(block.text()).find())) {
          mislabelled.add(block.place(-1));
        }
      }
    }
    assertThat(mislabelled).as("label each java, or one of " + OTHER_LANGUAGES).isEmpty();
  }

  @Test
  void anExampleThatDoesNotCompileIsNamedByItsLine() throws Exception {
    Path page = pageWith("static final int LIVES = 3;\nworld.tick();\nworld.explode(LIVES);");
    assertThat(faultsIn(List.of(page))).singleElement().asString().startsWith(page + ":6: ");
  }

  @Test
  void anExampleThatThrowsIsNamedWithTheCause() throws Exception {
    Path page = pageWith("graphics.circle(world.state(Camera.class).x(), 0, 1, 0);");
    assertThat(faultsIn(List.of(page)))
        .singleElement()
        .asString()
        .startsWith(page + ":4: ")
        .contains("Camera");
  }

  private Path pageWith(String code) throws IOException {
    return Files.writeString(folder.resolve("page.md"), "# Title\n\n```java\n" + code + "\n```\n");
  }

  private List<String> faultsIn(List<Path> pages) throws IOException, InterruptedException {
    Examples examples = new Examples(pages);
    List<String> errors = compile(examples);
    return errors.isEmpty() ? play(examples, project(pages)) : errors;
  }

  private Path project(List<Path> pages) throws IOException {
    Path root = folder.resolve("project");
    for (Path file : Folders.filesIn(PROJECT.resolve("assets"))) {
      Path copy = root.resolve(PROJECT.relativize(file));
      Files.createDirectories(copy.getParent());
      Files.copy(file, copy);
    }
    for (Path page : pages) {
      for (Matcher file = SAVED_FILE.matcher(Files.readString(page)); file.find(); ) {
        Files.writeString(root.resolve(file.group(1)), file.group(2));
      }
    }
    return root;
  }

  private List<String> compile(Examples examples) {
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    String processor = ComponentProcessor.class.getName();
    List<String> options =
        List.of("-cp", CLASS_PATH, "-processor", processor, "-d", folder.toString());
    ToolProvider.getSystemJavaCompiler()
        .getTask(null, null, found, options, null, examples.sources)
        .call();
    return found.getDiagnostics().stream()
        .filter(problem -> problem.getKind() == Diagnostic.Kind.ERROR)
        .map(problem -> placeOf(problem) + ": " + problem.getMessage(Locale.ENGLISH))
        .toList();
  }

  private static String placeOf(Diagnostic<? extends JavaFileObject> problem) {
    return problem.getSource() instanceof Source source
        ? source.placeOf(problem.getLineNumber())
        : String.valueOf(problem.getSource());
  }

  private List<String> play(Examples examples, Path project)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                folder + File.pathSeparator + CLASS_PATH,
                Tryout.class.getName()));
    examples.games.forEach((place, game) -> command.addAll(List.of(place, game)));
    Path errors = folder.resolve("errors.txt");
    Process tryout =
        new ProcessBuilder(command)
            .directory(project.toFile())
            .redirectError(errors.toFile())
            .start();
    String faults = new String(tryout.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(tryout.waitFor()).as(Files.readString(errors)).isZero();
    return faults.lines().toList();
  }
}
