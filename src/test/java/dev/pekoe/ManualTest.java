package dev.pekoe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.tools.project.Folders;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualTest {
  private static final Pattern LINK = Pattern.compile("]\\((?!http)([^)#]*)(?:#([^)]+))?\\)");

  private static List<Path> apiSources() throws IOException {
    return Stream.concat(
            Folders.filesIn(Path.of("src/main/java")).stream(),
            Folders.filesIn(Path.of("testkit/src/main/java")).stream())
        .filter(file -> !file.toString().matches(".*[/\\\\]internal[/\\\\].*"))
        .toList();
  }

  private static String squeezed(String code) {
    return code.replaceAll("\\s+", "");
  }

  @Test
  void everyPublicMemberHasACommentThatDoclintAccepts(@TempDir Path output) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    try (StandardJavaFileManager files =
        javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
      List<String> options =
          List.of(
              "-Xdoclint:all/protected",
              "-Xmaxwarns",
              "9999",
              "-proc:none",
              "-d",
              output.toString(),
              "-cp",
              System.getProperty("java.class.path"));
      javac
          .getTask(
              null, files, found, options, null, files.getJavaFileObjectsFromPaths(apiSources()))
          .call();
    }
    // Comments name their parameters in sentences, so a tag for each is not asked for.
    assertThat(found.getDiagnostics())
        .filteredOn(
            problem ->
                problem.getKind() != Diagnostic.Kind.NOTE
                    && !problem.getMessage(Locale.ENGLISH).startsWith("no @"))
        .isEmpty();
  }

  @Test
  void theTutorialIsTheGameThatIsCompiledAndTestedHere() throws IOException {
    String shown =
        Pattern.compile("```java\n(.*?)```", Pattern.DOTALL)
            .matcher(Files.readString(Path.of("docs/manual/tutorial.md")))
            .results()
            .map(block -> block.group(1))
            .collect(Collectors.joining());
    String game = Files.readString(Path.of("src/test/java/games/breakout/BreakoutGame.java"));
    assertThat(squeezed(shown))
        .isEqualTo(
            squeezed(
                game
                    + Files.readString(
                        Path.of("src/test/java/games/breakout/BreakoutGameTest.java"))));
    assertThat(game.lines()).hasSizeLessThan(200);
  }

  @Test
  void theCheatSheetNamesEveryPublicType() throws IOException {
    String sheet = Files.readString(Path.of("docs/manual/cheat-sheet.md"));
    List<String> missing = new ArrayList<>();
    for (Path file : apiSources()) {
      String name = file.getFileName().toString().replaceAll("\\d?\\.java", "");
      String source = Files.readString(file);
      if (source.contains("\npublic ")
          && !source.contains("\n@Internal")
          && !Pattern.compile("\\b" + name + "\\b").matcher(sheet).find()) {
        missing.add(name);
      }
    }
    assertThat(missing).isEmpty();
  }

  @Test
  void everyLinkLeadsToAFileAndItsHeading() throws IOException {
    List<String> broken = new ArrayList<>();
    for (Path page :
        Stream.concat(Stream.of(Path.of("./README.md")), Folders.filesIn(Path.of("docs")).stream())
            .filter(file -> file.toString().endsWith(".md"))
            .toList()) {
      Matcher link = LINK.matcher(Files.readString(page));
      while (link.find()) {
        Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
        if (!Files.exists(target)
            || (link.group(2) != null && !anchorsIn(target).contains(link.group(2)))) {
          broken.add(page + ": " + link.group());
        }
      }
    }
    assertThat(broken).isEmpty();
  }

  /** As GitHub makes them from headings. */
  private static List<String> anchorsIn(Path page) throws IOException {
    return Files.readAllLines(page).stream()
        .filter(line -> line.matches("#+ .*"))
        .map(
            line -> line.replaceAll("^#+ |[^\\w -]", "").replace(' ', '-').toLowerCase(Locale.ROOT))
        .toList();
  }
}
