package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Session;
import dev.pekoe.arcade.pong.PongGame;
import dev.pekoe.testing.Sites;
import dev.pekoe.testing.TortureGame;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

class InspectorTest extends BrowserTest {
  private static final String FIELD = "[aria-label=\"Position.x\"]";

  private static void type(String selector, String text) {
    page.find(selector).sendKeys(Keys.chord(Keys.CONTROL, "a"), text, Keys.ENTER);
  }

  @ParameterizedTest
  @ValueSource(strings = {"wasm", "js"})
  void anEntityIsPickedWatchedAndEditedAndTheEditIsHistory(String backend) {
    open("game=ship&seed=1&paused&backend=" + backend);
    assertThat(page.number("document.querySelectorAll('.tool *').length")).isZero();
    page.press("`");
    step(10);
    page.clickCanvas(0.5, 0.5);
    assertThat(page.text("#inspector .line h2")).isEqualTo("Entity 1");
    page.hold("d");
    step(10);
    page.release("d");
    assertThat(page.find(FIELD).getDomProperty("value")).isEqualTo("710");
    type(FIELD, "east");
    assertThat(page.text("#inspector .records"))
        .contains("Position.x must be a finite number, but is \"east\"");
    type(FIELD, "300");
    step(10);
    page.eval("pekoe.seek(19)");
    assertThat(page.number("pekoe.entities()[0].Position.x")).isEqualTo(703);
    page.clickButton("Step");
    assertThat(page.number("pekoe.entities()[0].Position.x")).isEqualTo(300);
    page.clickButton("Despawn");
    assertThat(page.number("spy.having('Player').length")).isZero();
    page.press("`");
    assertThat(page.number("document.querySelectorAll('.tool *').length")).isZero();
    assertThat(page.console()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"wasm", "js"})
  void listsAndNestedRecordsAreReadAndEditedHereAndInTheConsole(String backend) throws IOException {
    serve(Sites.probe());
    open("game=torture&seed=1&paused&backend=" + backend);
    step(200);
    assertThat(page.eval("pekoe.hash()")).isEqualTo(hashOfTortureAfter(200));
    page.eval("void (window.diary = () => pekoe.entities().find(e => e.Diary))");
    page.eval(
        "pekoe.set(diary().id, {Diary: {latest: {tick: 7}, rows: [[1.5], []]},"
            + " Position: {x: 200, y: 300}, Collider: {width: 20, height: 20}})");
    assertThat(
            page.eval(
                "(d => JSON.stringify([d.latest.tick, d.latest.text, d.notes[0].easing,"
                    + " d.rows]))(diary().Diary)"))
        .isEqualTo("[7,\"é\",\"OUT_BACK\",[[1.5],[]]]");
    assertThat(
            (String)
                page.eval(
                    "(rows => { rows.push(rows); try { pekoe.set(diary().id, {Diary: {rows}}); }"
                        + " catch (e) { return e.message; } })([])"))
        .contains("contains itself");

    String rows = "[aria-label=\"Diary.rows\"]";
    page.press("`");
    page.clickCanvas(0.5, 0.75);
    assertThat(page.find(rows).getDomProperty("value")).isEqualTo("[[1.5],[]]");
    type(rows, "[[1,");
    assertThat(page.text("#inspector .records")).contains("rows must be JSON");
    type(rows, "[[1, true]]");
    assertThat(page.text("#inspector .records")).contains("Diary.rows[0][1] must be a finite");
    type(rows, "[[1, 2]]");
    assertThat(page.eval("JSON.stringify(diary().Diary.rows)")).isEqualTo("[[1,2]]");
    page.screenshot("inspector-lists");
    editLongsFloatsAndSealedInterfaces();
    assertThat(page.console()).isEmpty();
  }

  private void editLongsFloatsAndSealedInterfaces() {
    page.eval(
        "pekoe.set(diary().id, {Temper: {total: 2n ** 62n + 1n, level: 0.1,"
            + " mood: {Cross: {heat: 0.3, grudges: [7], before: 'Calm'}}}})");
    String temper = "JSON.stringify(diary().Temper)";
    assertThat(page.eval(temper))
        .isEqualTo(
            """
            {"total":"4611686018427387905","level":0.1,"mood":\
            {"Cross":{"heat":0.3,"grudges":[7],"before":{"Calm":{}}}}}\
            """);
    page.await("document.querySelector('[aria-label=\"Temper.mood\"]')?.value.includes('Cross')");
    type("[aria-label=\"Temper.total\"]", "-9007199254740993");
    type("[aria-label=\"Temper.level\"]", "2.7");
    type("[aria-label=\"Temper.mood\"]", "Glad");
    assertThat(page.text("#inspector .records")).contains("must be one of [Calm, Cross]");
    page.screenshot("inspector-sealed");
    type("[aria-label=\"Temper.mood\"]", "Calm");
    assertThat(page.eval(temper))
        .isEqualTo("{\"total\":\"-9007199254740993\",\"level\":2.7,\"mood\":{\"Calm\":{}}}");
  }

  private static String hashOfTortureAfter(int ticks) {
    Session session = new Session(new TortureGame(), 1);
    session.step(ticks);
    return session.world().hash();
  }

  @Test
  void theTimelineStepsScrubsAndPlaysOn() {
    open("game=pong&seed=1&autoplay&paused");
    step(400);
    Object hash = page.eval("pekoe.hash()");
    page.press("`");
    page.clickButton("‹ Back");
    assertThat(page.number("pekoe.tick")).isEqualTo(399);
    page.find("#timeline input").click();
    assertThat(page.number("pekoe.tick")).isBetween(190.0, 210.0);
    page.clickButton("Play");
    page.await("pekoe.tick > 410");
    page.clickButton("Pause");
    assertThat(page.eval("[pekoe.phase, (pekoe.seek(400), pekoe.hash())]"))
        .isEqualTo(List.of("paused", hash));
  }

  private static double pixelsOf(int color) {
    return page.number(
        """
        (canvas => new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer)
          .filter(p => Math.abs((p & 255) - %d) + Math.abs((p >> 8 & 255) - %d) + Math.abs((p >> 16 & 255) - %d) < 12).length
        )(document.querySelector('#stage canvas'))\
        """
            .formatted(color >> 16, color >> 8 & 255, color & 255));
  }

  @ParameterizedTest
  @CsvSource({
    "Colliders, 0x2fd980",
    "Contacts, 0xff4d79",
    "Velocities, 0xf5b800",
    "Cells, 0x5264a3"
  })
  void eachOverlayIsDrawnUntilSwitchedOff(String layer, int color) {
    open("game=ship&seed=1&paused");
    page.eval("pekoe.spawn({Position: {x: 670, y: 360}, Collider: {width: 30, height: 30}})");
    step(1);
    Object hash = page.eval("pekoe.hash()");
    page.press("`");
    page.clickButton("Cells");
    page.awaitFrames(2);
    double shown = pixelsOf(color);
    page.clickButton(layer);
    page.awaitFrames(2);
    assertThat(shown).isGreaterThan(pixelsOf(color) + 20);
    assertThat(page.eval("pekoe.hash()")).isEqualTo(hash);
  }

  @Test
  void theOtherPagesShowStateEventsAndTimes() {
    open("game=pong&seed=1&paused");
    page.press("`");
    page.eval("pekoe.spawn({Position: {x: 56, y: 360}, Collider: {width: 30, height: 30}})");
    step(1);
    page.clickButton("World");
    assertThat(page.text(".events")).contains("begin  entity 1 × entity 5000001");
    type("[aria-label=\"Score.left\"]", "7");
    assertThat((String) page.eval("pekoe.dump()")).contains("state Score left = 7");
    page.screenshot("inspector-world");
    page.clickButton("Systems");
    page.clickButton("Play");
    page.await(
        "pekoe.tick > 130 && [...document.querySelectorAll('.system b')].some(time =>"
            + " !time.textContent.startsWith('0'))");
    assertThat(
            page.eval(
                "[...document.querySelectorAll('.system span')].map(name => name.textContent)"))
        .isEqualTo(new Session(new PongGame(), 1).systems().names());
    page.screenshot("inspector-systems");
  }

  @Test
  void aHundredThousandEntitiesCanBeFilteredAndScrolled() {
    open("game=balls&n=100000&seed=1&paused");
    page.eval("pekoe.spawn({Player: {}})");
    page.press("`");
    step(1);
    assertThat(page.text("#inspector .count")).isEqualTo("100,001 entities");
    assertThat(page.number("document.querySelectorAll('#inspector *').length")).isLessThan(300);
    page.eval("document.querySelector('.list').scrollTop = 1e9");
    page.await("document.querySelector('.rows button:last-child span').textContent === 'Player'");
    page.clickCanvas(0.5, 0.5);
    page.screenshot("inspector-swarm");
    page.driver().findElement(By.xpath("//option[.='Player']")).click();
    assertThat(page.text("#inspector .count")).isEqualTo("1 entity");
  }

  @Test
  void aSpriteOfNaturalSizeIsPickedAndEscapeCancelsTyping() {
    open("game=ship&seed=1&paused");
    page.eval(
        "pekoe.spawn({Position: {x: 200, y: 200}, Sprite: {assetKey: 'assets/paddle_left.svg',"
            + " width: -1, height: -1}})");
    page.press("`");
    page.awaitFrames(2);
    page.clickCanvas(200 / 1280.0, 250 / 720.0);
    page.find(FIELD).sendKeys("99", Keys.ESCAPE);
    page.awaitFrames(2);
    assertThat(page.find(FIELD).getDomProperty("value")).isEqualTo("200");
    assertThat(page.number("pekoe.entities().at(-1).Position.x")).isEqualTo(200);
  }
}
