package dev.pekoe.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.testing.Browsers;
import dev.pekoe.testing.Page;
import dev.pekoe.testing.Sites;
import dev.pekoe.tools.project.Folders;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/**
 * Does what a game's author does, with a Pekoe that a clone of the last commit installed and
 * published. Each run of Maven or TeaVM is slow, so each proves several things.
 */
@Tag("browser")
class StarterTest {
  static final boolean SOAK = Integer.getInteger("soak.seeds") != null;

  /** A second version, which the soak publishes in order to move a game to it. */
  static final String NEXT = "99.0.0";

  private static final String SOURCE = "src/main/java/games/cometchase/CometChaseGame.java";

  /**
   * A text from each: maps, replays, online play, the inspector, rewind, songs, views, lights,
   * scenes, the platformer, timers, stored snapshots, dialogs, widgets, daily boards, the end card,
   * and the shell's branches for the inspector, matches and imported replays. Last is a component
   * that the engine only asks about.
   */
  private static final List<String> UNUSED_FEATURES =
      List.of(
          "The build has no map",
          "This replay is refused",
          "RTCPeerConnection",
          "Close the inspector",
          "A rewind must",
          "A song needs",
          "inside another view",
          "A light needs",
          "#editor-modes",
          "short of the finish",
          "dev.pekoe.scenes.",
          "dev.pekoe.platformer.",
          "dev.pekoe.motion.Lifetime",
          "indexedDB",
          "choices grid",
          "Two number fields",
          "Clear old daily scores",
          "days in a row",
          "Play again",
          "Inspect the tick before",
          "An online match cannot be edited",
          "Left out as damaged",
          "dev.pekoe.collision.Footing");

  /** A little above what a new game's code takes, gzipped. Lower it when the code shrinks. */
  private static final double MOST_KILOBYTES = 184;

  @TempDir static Path folder;
  private static Terminal installed;
  private GameFolder game;

  @BeforeAll
  static void installAndPublishAndThenDeleteTheClone() throws Exception {
    installed = Terminal.in(Files.createDirectory(folder.resolve("installed")));
    installed.run(folder, "git", "clone", "--quiet", Path.of("").toUri().toString(), "pekoe");
    installed.run(folder, "pekoe/scripts/new-game", "comet chase", "--repository", "file:../files");
    installed.run(folder, "pekoe/scripts/repository", "files");
    Path clone = folder.resolve("pekoe");
    if (SOAK) {
      installed.run(clone, "./mvnw", "package", "-Dtest=PongTest");
      assertThat(clone.resolve("target/pekoe-arcade.zip"))
          .hasSameBinaryContentAs(Path.of("target/pekoe-arcade.zip"));
      installed.run(
          clone, "sh", "-c", "sed -i 's/>" + version() + "</>" + NEXT + "</' pom.xml */pom.xml");
      installed.run(folder, "pekoe/scripts/repository", "files");
    }
    Folders.empty(clone);
  }

  static String version() throws IOException {
    return Files.readString(Path.of("pom.xml")).replaceFirst("(?s).*?<version>(.*?)<.*", "$1");
  }

  static void jdk(String tool, String... arguments) {
    assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments))
        .as(tool)
        .isZero();
  }

  @Test
  void theRepositoryHasWhatMavenCentralAsksForAndNothingOfTheArcade() throws IOException {
    Path group = folder.resolve("files/dev/pekoe");
    List<String> jars =
        List.of("pekoe", "pekoe-processor", "pekoe-build", "pekoe-testkit", "pekoe-maven-plugin");
    assertThat(group.toFile().list((in, name) -> name.startsWith("pekoe")))
        .containsAll(jars)
        .hasSize(jars.size() + 2);
    for (String parent : List.of("pekoe-parent", "pekoe-game-parent")) {
      assertThat(Path.of(artifact(group, parent) + ".pom"))
          .content()
          .contains("<url>", "<licenses>", "<developers>", "<scm>");
    }
    for (String name : jars) {
      assertThat(Path.of(artifact(group, name) + ".pom"))
          .content()
          .contains("<name>", "<description>");
      for (String end : List.of(".jar", "-sources.jar", "-javadoc.jar")) {
        assertThat(Path.of(artifact(group, name) + end + ".sha1")).exists();
        try (ZipFile zip = new ZipFile(artifact(group, name) + end)) {
          assertThat(zip.stream().map(ZipEntry::getName))
              .anyMatch(entry -> entry.startsWith("dev/pekoe/"))
              .noneMatch(entry -> entry.contains("arcade"))
              .noneMatch(entry -> name.equals("pekoe") && entry.contains("tools"));
        }
      }
    }
  }

  private static Path artifact(Path group, String name) throws IOException {
    return group.resolve(name).resolve(version()).resolve(name + "-" + version());
  }

  @Test
  void aProjectOfTheLastReleaseIsUpgradedWithItsSavedData() throws Exception {
    try (Page page = Browsers.CHROMIUM.open()) {
      new UpgradeSteps(installed).run(page);
    }
  }

  @Test
  void aNewGameIsChangedTestedBuiltPlayedAndReloadedWithNothingInstalled() throws Exception {
    Terminal terminal = Terminal.in(Files.createDirectory(folder.resolve("elsewhere")));
    game = new GameFolder(terminal, folder.resolve("comet chase"));
    makeItOnesOwn();
    String report = buildAsPagesDoes();
    assertThat(report)
        .contains("Tests run: 3, Failures: 0", "Gzipped: code", "Zip: target/comet-chase.zip");
    assertThat(Double.parseDouble(report.replaceFirst("(?s).*Gzipped: code (\\S+) KB.*", "$1")))
        .as("kilobytes of code")
        .isLessThan(MOST_KILOBYTES);
    checkWhatItCarries();
    if (SOAK) {
      buildAgain();
    }
    try (Page page = Browsers.CHROMIUM.open()) {
      playRelease(page, "target/dist/index.html");
      playRelease(page, "target/comet-chase.html");
      long built = game.file("target/comet-chase.zip").toFile().lastModified();
      try (Terminal.Server play = game.serve("pekoe:play")) {
        page.open(play.address());
        assertThat(page.eval("[pekoe.backend, pekoe.game]"))
            .isEqualTo(List.of("wasm", "comet-chase"));
      }
      assertThat(game.file("target/comet-chase.zip").toFile().lastModified())
          .as("nothing changed, so nothing is built")
          .isEqualTo(built);
      runTheOtherGoals();
      new DevLoopSteps(game, SOURCE).run(page);
    }
    refuseAStaleCopy();
  }

  private void makeItOnesOwn() throws IOException {
    game.edit(
        SOURCE,
        "record Laser()",
        "record Odometer(int ticks) implements Component {}\n\n  record Laser()");
    game.edit(SOURCE, "new Player(),", "new Player(), new Odometer(0),");
    game.edit(
        SOURCE,
        ".add(\"steer\"",
        ".add(\"count\", w -> w.query(Odometer.class).forEach((e, o) -> w.set(e, new"
            + " Odometer(o.ticks() + 1))))\n"
            + ".add(\"steer\"");
    game.write(
        "src/main/webapp/body.html", "<p id=credit>By us</p><script src=js/credit.js></script>");
    game.write("src/main/webapp/js/credit.js", "window.credited = true;");
    game.write("src/main/webapp/extra.css", "#credit { color: rgb(1, 2, 3) }");
  }

  /** The workflow's own line, on a wrapper as git has it when it is committed from Windows. */
  private String buildAsPagesDoes() throws Exception {
    String step =
        Files.readAllLines(Path.of("docs/pages.yml")).stream()
            .filter(line -> line.endsWith(" package"))
            .findFirst()
            .orElseThrow();
    return game.terminal()
        .run(
            game.root(),
            "sh",
            "-c",
            "chmod a-x mvnw && " + step.replace("- run:", "") + " && chmod a+x mvnw");
  }

  private void buildAgain() throws Exception {
    byte[] zip = Files.readAllBytes(game.file("target/comet-chase.zip"));
    byte[] single = Files.readAllBytes(game.file("target/comet-chase.html"));
    Folders.empty(game.file("target"));
    game.maven("package");
    assertThat(game.file("target/comet-chase.zip")).hasBinaryContent(zip);
    assertThat(game.file("target/comet-chase.html")).hasBinaryContent(single);
  }

  private void runTheOtherGoals() throws Exception {
    game.edit(SOURCE, "// Add .replays(1) here", ".replays(1) //");
    List<String> lines =
        game.maven(
                "-q",
                "pekoe:javadoc",
                "pekoe:check-determinism",
                "pekoe:simulate",
                "-Dticks=300",
                "-Drecord=a run.pekoe",
                "pekoe:verify",
                "-Dreplay=a run.pekoe")
            .lines()
            .toList();
    assertThat(lines)
        .contains("Nothing here differs between runtimes.")
        .anyMatch(line -> line.endsWith("target/javadoc/index.html"))
        .anyMatch(line -> line.matches("Verified: .* 300 ticks"));
    assertThat(lines)
        .filteredOn(lines.get(lines.size() - 1)::equals)
        .as("the two hashes")
        .hasSize(2);
    ApiPagesCheck.run(game.file("target/javadoc/index.html"));
    assertThat(game.mavenFails("pekoe:check-map", "-Dmap=none.tmx"))
        .containsPattern("ERROR.*There is no file .*none.tmx");
  }

  private void refuseAStaleCopy() throws Exception {
    String version = SOAK ? NEXT : version();
    Path kept =
        game.terminal()
            .repository()
            .resolve("dev/pekoe/pekoe/" + version + "/pekoe-" + version + ".jar");
    jdk("jar", "-uf", kept.toString(), "README.md");
    assertThat(game.mavenFails("compile")).contains("contains a different build of Pekoe");
  }

  private void playRelease(Page page, String file) throws IOException {
    page.open(game.file(file).toUri().toString());
    page.hold(Keys.ARROW_RIGHT);
    page.await("pekoe.entities()[0].Position.x > 700");
    page.release(Keys.ARROW_RIGHT);
    page.press("`", Keys.ESCAPE);
    assertThat(
            page.eval(
                "[pekoe.backend, document.title, pekoe.entities()[0].Odometer.ticks === pekoe.tick,"
                    + " !document.querySelector('#inspector')]"))
        .isEqualTo(List.of("wasm", "Comet Chase", true, true));
    assertThat(
            page.eval(
                "getComputedStyle(document.querySelector('#credit')).color + window.credited"))
        .isEqualTo("rgb(1, 2, 3)true");
    assertThat(page.text(".card")).contains("Settings");
    assertThat(page.console()).isEmpty();
  }

  /** The arcade uses each feature, which shows that its text would be found. */
  private void checkWhatItCarries() throws IOException {
    for (String build : List.of("wasm", "js")) {
      String own = code(game.file("target/dist"), build);
      String arcades = code(Sites.arcade(), build);
      assertThat(UNUSED_FEATURES).allMatch(arcades::contains).noneMatch(own::contains);
      assertThat(List.of("createPattern", "strokeText", "destination-in", "A Flash", "A Pivot"))
          .as("paints, outlined text, tints, and the optional components of sprites")
          .allMatch(code(Sites.probe(), build)::contains)
          .noneMatch(own::contains);
      assertThat(List.of("pekoeDev", "NumpadMemoryAdd"))
          .as("the reloader and the list of key codes")
          .noneMatch(own::contains)
          .noneMatch(arcades::contains);
    }
  }

  private static String code(Path site, String build) throws IOException {
    return Files.readString(
        Folders.filesIn(site).stream()
            .filter(file -> file.getFileName().toString().matches("game\\.\\w+\\." + build))
            .findFirst()
            .orElseThrow(),
        StandardCharsets.ISO_8859_1);
  }
}
