package dev.pekoe.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.testing.Page;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import javax.imageio.ImageIO;
import org.openqa.selenium.Keys;

/** What an author does under {@code pekoe:dev}, in a project that was made from the ship scene. */
record DevLoopSteps(GameFolder game, String source) {
  private static final String LIBRARY =
      "<groupId>example</groupId><artifactId>speeds</artifactId><version>1</version>";

  void run(Page page) throws Exception {
    try (Terminal.Server dev = game.serve("pekoe:dev")) {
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
          game.file("assets/player_ship.png").toFile());
      page.await(
          "window.pekoe?.tick === 120 && (canvas =>"
              + " canvas.getContext('2d').getImageData(canvas.width * 360 / 1280, canvas.height /"
              + " 2, 1, 1).data[2] === 0)(document.querySelector('#stage canvas'))");
      System.out.println(
          "A changed image was on screen after "
              + Duration.ofNanos(System.nanoTime() - start).toMillis()
              + " ms");
      reloadWithoutPagehide(page);
      followThePom(page, dev);
      String text = Files.readString(game.file(source));
      String line =
          "CometChaseGame.java:"
              + text.substring(0, text.indexOf("private static void steer")).lines().count();
      edit(
          "private static void steer(World world) {",
          "private static void steer(World world) { oops();");
      page.await("document.querySelector('#dev-error').textContent.includes('" + line + "')");
      page.screenshot("dev-error");
      assertThat(page.eval("(pekoe.step(1), pekoe.tick)")).isEqualTo(121L);
      String lookUp = "World.class.getResourceAsStream(\"a.txt\");";
      edit("oops();", lookUp);
      awaitError(page, line + ": getResourceAsStream finds nothing in a browser");
      String faults = "if (Math.random() > 1) world.spawn(new Sprite(\"assets/rock_aa.svg\"));";
      edit(lookUp, faults);
      awaitError(page, line + ": Math.random differs between runtimes");
      awaitError(page, "Did you mean assets/rock_a.svg?");
      page.screenshot("dev-check");
      edit(faults, "if (world.tick() == 50) world.despawn(null);");
      page.await(
          "window.pekoe?.phase === 'error' &&"
              + " document.querySelector('.cause').textContent.includes('"
              + line
              + "')");
      assertThat(page.text(".cause")).contains("tick 50", "the entity is null", "(in Pekoe)");
      assertThat(page.text(".cause").lines().toList().get(1)).endsWith(line);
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

  /** A library, a compiler setting and a broken POM each show, and the run stays where it was. */
  private void followThePom(Page page, Terminal.Server dev) throws IOException {
    installLibrary();
    edit("SHIP_SPEED = 840", "SHIP_SPEED = example.Speeds.slow()");
    awaitError(page, "package example does not exist");
    game.edit("pom.xml", "<dependencies>", "<dependencies><dependency>" + LIBRARY);
    awaitError(page, "pom.xml: ");
    String compiler =
        "<plugin><artifactId>maven-compiler-plugin</artifactId><configuration><release>11</release></configuration></plugin>";
    game.edit("pom.xml", "<plugins>", "<plugins>" + compiler);
    game.edit("pom.xml", LIBRARY, LIBRARY + "</dependency>");
    awaitError(page, "record Gun");
    game.edit("pom.xml", compiler, "");
    page.await(
        "window.pekoe?.tick === 120 && Math.round(pekoe.entities()[0].Position.x) === 640 - 70");

    if (StarterTest.SOAK) {
      game.edit(
          "pom.xml",
          "<version>" + StarterTest.version() + "<",
          "<version>" + StarterTest.NEXT + "<");
      Page.until(
          "the next version",
          Terminal.LONGEST_BUILD,
          () -> dev.runs("pekoe-build-" + StarterTest.NEXT));
      game.write("src/main/webapp/body.html", "<p id=next></p>");
      page.await("window.pekoe?.tick === 120 && document.querySelector('#next')");
    }
  }

  private void installLibrary() throws IOException {
    Path classes = Files.createDirectories(game.terminal().folder().resolve("speeds"));
    Path java =
        Files.writeString(
            classes.resolve("Speeds.java"),
            "package example; public class Speeds { public static int slow() { return 210; } }");
    Path version =
        Files.createDirectories(game.terminal().repository().resolve("example/speeds/1"));
    StarterTest.jdk(
        "javac", "-proc:none", "--release", "11", "-d", classes.toString(), java.toString());
    StarterTest.jdk(
        "jar",
        "-cf",
        version.resolve("speeds-1.jar").toString(),
        "-C",
        classes.toString(),
        "example");
    Files.writeString(
        version.resolve("speeds-1.pom"),
        "<project><modelVersion>4.0.0</modelVersion>" + LIBRARY + "</project>");
  }

  private static void awaitError(Page page, String text) {
    page.await("document.querySelector('#dev-error')?.textContent.includes('" + text + "')");
  }

  private void edit(String from, String to) throws IOException {
    game.edit(source, from, to);
  }
}
