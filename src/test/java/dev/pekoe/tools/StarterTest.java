package dev.pekoe.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.testing.Browsers;
import dev.pekoe.testing.Page;
import dev.pekoe.testing.Sites;
import dev.pekoe.tools.project.Folders;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/**
 * Does what a new developer does, from a clone of the last commit. The steps build on each other,
 * so they are one test.
 */
@Tag("browser")
class StarterTest {
  /** A text from each: maps, replays, online play, the inspector, rewind and songs. */
  private static final List<String> UNUSED_FEATURES =
      List.of(
          "The build has no map",
          "This replay is refused",
          "RTCPeerConnection",
          "Close the inspector",
          "A rewind must",
          "A song needs");

  @TempDir Path folder;
  private Terminal terminal;
  private Path game;
  private Path source;

  @Test
  void aNewGameIsMadeChangedTestedBuiltPlayedAndReloaded() throws Exception {
    game = folder.resolve("comet chase");
    source = game.resolve("src/main/java/games/cometchase/CometChaseGame.java");
    terminal = new Terminal(folder);
    terminal.run(folder, "git", "clone", "--quiet", Path.of("").toUri().toString(), "pekoe");
    terminal.run(folder, "pekoe/scripts/new-game", "comet chase");
    checkLibrary(terminal.repository().resolve("dev/pekoe/pekoe"));
    assertThat(terminal.run(game, "scripts/javadoc")).contains("target/javadoc/index.html");
    assertThat(game.resolve("target/javadoc/dev/pekoe/ecs/World.html")).exists();
    edit(
        "record Laser()", "record Odometer(int ticks) implements Component {}\n\n  record Laser()");
    edit("new Player(),", "new Player(), new Odometer(0),");
    edit(
        ".add(\"steer\"",
        ".add(\"count\", w -> w.query(Odometer.class).forEach((e, o) -> w.set(e, new"
            + " Odometer(o.ticks() + 1))))\n"
            + ".add(\"steer\"");
    assertThat(terminal.run(game, "scripts/test")).contains("Tests run: 3, Failures: 0");
    assertThat(buildAsPagesDoes()).contains("Gzipped: code", "Zip: target/comet-chase.zip");
    checkWhatItCarries();
    if (Integer.getInteger("soak.seeds") != null) {
      buildAgain();
    }
    try (Page page = Browsers.CHROMIUM.open()) {
      playRelease(page);
      try (Terminal.Server play = terminal.serve(game, "scripts/play")) {
        page.open(play.address());
        assertThat(page.eval("[pekoe.backend, pekoe.game]"))
            .isEqualTo(List.of("wasm", "comet-chase"));
      }
      develop(page);
    }
    assertThat(terminal.run(game, "sh", "-c", "! scripts/verify none.txt"))
        .contains("There is no file none.txt");
    assertThat(
            terminal.run(game, "scripts/check-map", "../pekoe/assets/encore/rooms/bounce-back.tmx"))
        .contains("map \"bounce-back\"");
    assertThat(game.resolve("scripts").toFile().list())
        .as("the scripts, each of which has now run")
        .containsExactlyInAnyOrder(
            "common.sh", "test", "build", "play", "dev", "verify", "check-map", "javadoc");
  }

  /** The workflow's own line, on files as git has them when they are committed from Windows. */
  private String buildAsPagesDoes() throws Exception {
    terminal.run(game, "sh", "-c", "chmod a-x mvnw scripts/*");
    String step =
        Files.readAllLines(Path.of("docs/pages.yml")).stream()
            .filter(line -> line.endsWith("scripts/build"))
            .findFirst()
            .orElseThrow();
    return terminal.run(game, "sh", "-c", step.replace("- run:", ""));
  }

  /** Only {@code scripts/soak} has the time for this. */
  private void buildAgain() throws Exception {
    byte[] zip = Files.readAllBytes(game.resolve("target/comet-chase.zip"));
    byte[] single = Files.readAllBytes(game.resolve("target/comet-chase.html"));
    Files.delete(game.resolve("target/compiled"));
    terminal.run(game, "scripts/build");
    assertThat(game.resolve("target/comet-chase.zip")).hasBinaryContent(zip);
    assertThat(game.resolve("target/comet-chase.html")).hasBinaryContent(single);
  }

  private static void checkLibrary(Path installed) throws IOException {
    List<Path> jars =
        Folders.filesIn(installed).stream()
            .filter(file -> file.toString().endsWith(".jar"))
            .toList();
    assertThat(jars).hasSize(3);
    for (Path jar : jars) {
      try (ZipFile zip = new ZipFile(jar.toFile())) {
        assertThat(zip.stream().map(ZipEntry::getName))
            .anyMatch(name -> name.contains("motion/PositionColumns"))
            .noneMatch(name -> name.contains("arcade"));
      }
    }
  }

  private void playRelease(Page page) throws IOException {
    page.open(game.resolve("target/dist/index.html").toUri().toString());
    page.hold(Keys.ARROW_RIGHT);
    page.await("pekoe.entities()[0].Position.x > 700");
    page.release(Keys.ARROW_RIGHT);
    page.press("`", Keys.ESCAPE);
    assertThat(
            page.eval(
                "[pekoe.backend, document.title, pekoe.entities()[0].Odometer.ticks === pekoe.tick,"
                    + " !document.querySelector('#inspector')]"))
        .isEqualTo(List.of("wasm", "Comet Chase", true, true));
    assertThat(page.text(".card")).contains("Settings");
    assertThat(page.console()).isEmpty();
  }

  /** The arcade uses each feature, which shows that its text would be found. */
  private void checkWhatItCarries() throws IOException {
    for (String build : List.of("wasm", "js")) {
      String own = code(game.resolve("target/dist"), build);
      String arcades = code(Sites.arcade(), build);
      assertThat(UNUSED_FEATURES).allMatch(arcades::contains).noneMatch(own::contains);
      assertThat(own.contains("pekoeDev")).as("the reloader").isFalse();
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

  private void develop(Page page) throws Exception {
    try (Terminal.Server dev = terminal.serve(game, "scripts/dev")) {
      page.open(dev.address() + "?paused");
      page.hold(Keys.ARROW_LEFT);
      page.eval("pekoe.step(20)");
      page.release(Keys.ARROW_LEFT);
      page.eval("pekoe.step(100)");
      long start = System.nanoTime();
      edit("SHIP_SPEED = 420", "SHIP_SPEED = 840");
      page.await(
          "window.pekoe?.tick === 120 && Math.round(pekoe.entities()[0].Position.x) === 640 - 280");
      System.out.println(
          "A Java change was on screen after "
              + Duration.ofNanos(System.nanoTime() - start).toMillis()
              + " ms");
      start = System.nanoTime();
      ImageIO.write(
          new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB),
          "png",
          game.resolve("assets/player_ship.png").toFile());
      page.await(
          "window.pekoe?.tick === 120 && (canvas =>"
              + " canvas.getContext('2d').getImageData(canvas.width * 360 / 1280, canvas.height /"
              + " 2, 1, 1).data[2] === 0)(document.querySelector('#stage canvas'))");
      System.out.println(
          "A changed image was on screen after "
              + Duration.ofNanos(System.nanoTime() - start).toMillis()
              + " ms");
      reloadWithoutPagehide(page);
      String text = Files.readString(source);
      String line =
          "CometChaseGame.java:"
              + text.substring(0, text.indexOf("private static void steer")).lines().count();
      edit(
          "private static void steer(World world) {",
          "private static void steer(World world) { oops();");
      page.await("document.querySelector('#dev-error').textContent.includes('" + line + "')");
      page.screenshot("dev-error");
      assertThat(page.eval("(pekoe.step(1), pekoe.tick)")).isEqualTo(121L);
      edit("oops();", "int[] one = {1}; one[world.tick() / 50]++;");
      page.await(
          "window.pekoe?.phase === 'error' &&"
              + " document.querySelector('.cause').textContent.includes('"
              + line
              + "')");
      assertThat(page.text(".cause")).contains("tick 50", "IndexOutOfBounds");
      page.screenshot("dev-trace");
      page.press(Keys.F2);
      page.await("window.pekoe?.tick === 0 && document.querySelector('#inspector')");
    }
  }

  /** As when the next build comes while the page still loads. Opening it drops its listeners. */
  private static void reloadWithoutPagehide(Page page) {
    page.eval("window.stale = true");
    page.eval("void setTimeout(() => { document.open(); location.reload(); })");
    page.await("!window.stale && window.pekoe?.tick === 120");
  }

  private void edit(String from, String to) throws IOException {
    assertThat(source).content().contains(from);
    Files.writeString(source, Files.readString(source).replace(from, to));
  }
}
