package dev.pekoe.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.testing.Page;
import dev.pekoe.testing.SavedSample;
import dev.pekoe.testing.TestServer;
import dev.pekoe.tools.project.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.openqa.selenium.Keys;

/** Follows the changelog's steps on a project that release 0.2.0 made, and that has players. */
final class UpgradeSteps {
  private static final String RELEASE = "e300df4";
  private static final String MAIN = "src/main/java/games/oldgame/Main.java";

  private final Terminal terminal;
  private final GameFolder game;
  private final Map<String, String> saved = new TreeMap<>();

  /** Today's Pekoe must be installed there, which is the first step. */
  UpgradeSteps(Terminal terminal) {
    this.terminal = terminal;
    game = new GameFolder(terminal, terminal.folder().resolve("old-game"));
    SavedSample.read()
        .forEach(
            (key, value) -> {
              if (key.matches("pekoe/arcade/(setting|ship)/.*")) {
                saved.put(key.replaceAll("\\b(arcade|ship)\\b", "old-game"), value);
              }
            });
  }

  void run(Page page) throws Exception {
    makeOldProject();
    try (TestServer host = new TestServer(game.file("target/dist"))) {
      if (StarterTest.SOAK) {
        terminal.run(game.root(), "scripts/build");
        checkSavedData(page, host);
      } else {
        game.write(
            "target/generated-sources/annotations/OldColumns.java",
            "class OldColumns extends dev.pekoe.ecs.Gone {}");
      }

      game.write("pom.xml", manualsPom().replace("comet-chase", "old-game"));
      Folders.empty(game.file("scripts"));
      Files.delete(game.file("scripts"));
      game.edit(MAIN, "Launcher.launch(new", "Launcher.launch(\"old-game\", new");

      assertThat(game.maven("package", "pekoe:check-map", "-Dmap=assets/level.tmx"))
          .contains("Tests run: 3, Failures: 0", "Zip: target/old-game.zip", "map \"level\"");
      checkSavedData(page, host);
    }
  }

  /** Only {@code scripts/soak} has the time to build the release, and not just its starter. */
  private void makeOldProject() throws Exception {
    Path old = Files.createDirectory(terminal.folder().resolve("release"));
    terminal.run(Path.of("").toAbsolutePath(), "git", "archive", "-o", old + ".tar", RELEASE);
    terminal.run(old, "tar", "-xf", old + ".tar");
    if (StarterTest.SOAK) {
      terminal.run(old, "scripts/new-game", "../old-game", "--template", "platformer");
    } else {
      Path sources = old.resolve("src/main/java");
      StarterTest.jdk(
          "javac",
          "-proc:none",
          "-encoding",
          "UTF-8",
          "-cp",
          System.getProperty("java.class.path"),
          "-Xprefer:source",
          "-sourcepath",
          sources.toString(),
          "-d",
          old.resolve("classes").toString(),
          sources.resolve("dev/pekoe/tools/NewGame.java").toString());
      String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
      terminal.run(
          old, java, "-cp", "classes", "dev.pekoe.tools.NewGame", "../old-game", "platformer");
    }
    // That release's manual allowed both: no name for the site, and its imports for examples.
    game.write(
        MAIN, Files.readString(game.file(MAIN)).replaceFirst("launch\\(\"[^\"]*\", ", "launch("));
    game.edit(
        MAIN,
        "import dev.pekoe.web.Launcher;",
        "import dev.pekoe.testkit.*;\nimport dev.pekoe.web.*;");
  }

  private static String manualsPom() throws IOException {
    Matcher block =
        Pattern.compile("(?s)```xml\n(<project.*?)```")
            .matcher(Files.readString(Path.of("docs/manual/starter.md")));
    assertThat(block.find()).isTrue();
    return block.group(1);
  }

  /** The first visit stores what that release wrote. Each must show it, and leave it as it is. */
  private void checkSavedData(Page page, TestServer host) {
    page.open(host.url(""));
    if (page.number("localStorage.length") == 0) {
      saved.forEach(
          (key, value) ->
              page.driver().executeScript("localStorage.setItem(...arguments)", key, value));
      page.open(host.url(""));
    }
    page.press(Keys.ESCAPE);
    page.clickButton("Settings");
    assertThat(
            page.eval(
                "[...document.querySelectorAll('.card input[type=range]')].map(slider =>"
                    + " slider.value)"))
        .asInstanceOf(InstanceOfAssertFactories.LIST)
        .contains("70", "90", "30");
    saved.forEach(
        (key, value) ->
            assertThat(
                    page.driver().executeScript("return localStorage.getItem(arguments[0])", key))
                .isEqualTo(value));
  }
}
