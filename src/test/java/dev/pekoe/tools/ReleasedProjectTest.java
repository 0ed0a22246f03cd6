package dev.pekoe.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.tools.project.Folders;
import dev.pekoe.tools.project.XmlFiles;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A project made by the first release works with today's library, with no file of it changed. It
 * opens no browser, but is as slow as the tests that do.
 */
@Tag("browser")
class ReleasedProjectTest {
  private static final String RELEASE = "129edf8";

  @TempDir Path folder;

  @Test
  void itIsTestedBuiltAndPlayedWithItsOwnPomAndScripts() throws Exception {
    Path game = makeProject();
    Files.writeString(game.resolve("assets/idea.tmx"), "<map orientation='isometric'><layer");
    String version =
        XPathFactory.newInstance()
            .newXPath()
            .evaluate("/project/version", XmlFiles.parse(Files.readAllBytes(Path.of("pom.xml"))));
    assertThat(game.resolve("pom.xml")).content().contains("<pekoe.version>0.1.0<");
    assertThat(version)
        .as("installing must leave the released library alone")
        .isNotEqualTo("0.1.0");
    Terminal terminal = new Terminal(folder, "-Dpekoe.version=" + version);
    install(terminal.repository().resolve("dev/pekoe/pekoe/" + version), "pekoe-" + version);

    assertThat(terminal.run(game, "scripts/test")).contains("Tests run: 3, Failures: 0");
    assertThat(terminal.run(game, "scripts/build")).contains("Gzipped: code");
    assertThat(game.resolve("target/classpath"))
        .content()
        .contains(terminal.repository().toString());
    assertThat(game.resolve("target/old-game.zip")).isNotEmptyFile();
    assertThat(Folders.filesIn(game.resolve("target/dist")))
        .filteredOn(file -> file.getFileName().toString().matches("game\\..*js"))
        .singleElement()
        .satisfies(
            code -> assertThat(Files.readString(code).contains("The build has no map")).isFalse());
    try (Terminal.Server play = terminal.serve(game, "scripts/play");
        InputStream page = URI.create(play.address()).toURL().openStream()) {
      assertThat(new String(page.readAllBytes(), StandardCharsets.UTF_8))
          .contains("<title>Old Game</title>");
    }
    // StarterTest runs scripts/dev, which takes too long to run twice.
    for (String name : classesNamedByScripts(game)) {
      assertThat(Class.forName(name).getMethod("main", String[].class)).isNotNull();
    }
  }

  /**
   * Of the release, only the class that writes projects is compiled. Its Maven is told to print its
   * version and do no more, so the old library is neither built nor installed.
   */
  private Path makeProject() throws Exception {
    Terminal terminal = new Terminal(folder, "--version");
    Path old = Files.createDirectory(folder.resolve("pekoe"));
    terminal.run(Path.of("").toAbsolutePath(), "git", "archive", "-o", old + ".tar", RELEASE);
    terminal.run(old, "tar", "-xf", old + ".tar");
    Path sources = old.resolve("src/main/java");
    tool(
        "javac",
        "-proc:none",
        "-encoding",
        "UTF-8",
        "-cp",
        Files.readString(Path.of("target/classpath")),
        "-sourcepath",
        sources.toString(),
        "-d",
        old.resolve("target/classes").toString(),
        sources.resolve("dev/pekoe/tools/NewGame.java").toString());
    terminal.run(folder, "pekoe/scripts/new-game", "old-game");
    return folder.resolve("old-game");
  }

  /** As {@code mvnw install} would, from the classes that are being tested. */
  private static void install(Path into, String name) throws IOException {
    Files.copy(Path.of("pom.xml"), Files.createDirectories(into).resolve(name + ".pom"));
    tool("jar", "-c0f", into.resolve(name + ".jar").toString(), "-C", "target/classes", ".");
  }

  private static void tool(String name, String... arguments) {
    assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
        .as(name)
        .isZero();
  }

  private static List<String> classesNamedByScripts(Path game) throws IOException {
    StringBuilder scripts = new StringBuilder();
    for (Path script : Folders.filesIn(game.resolve("scripts"))) {
      scripts.append(Files.readString(script));
    }
    List<String> names =
        Pattern.compile("dev\\.pekoe\\.tools\\.\\w+")
            .matcher(scripts)
            .results()
            .map(MatchResult::group)
            .toList();
    assertThat(names).hasSize(3);
    return names;
  }
}
