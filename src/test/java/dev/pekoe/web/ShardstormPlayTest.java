package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class ShardstormPlayTest extends BrowserTest {
  private static final String SHIP = "spy.having('Player')[0]";

  @Test
  void realKeysFlyFireRewindAndStartAgain() {
    open("game=shardstorm&paused&seed=1&shield=0");
    step(100);
    page.hold("d");
    page.hold("w");
    page.hold("k");
    step(30);
    page.driver().resetInputState();
    assertThat(
            page.eval(
                "["
                    + SHIP
                    + ".Rotation.angle > 1, "
                    + SHIP
                    + ".Position.x > 980, spy.sounds.length > 1]"))
        .isEqualTo(List.of(true, true, true));
    page.hold("r");
    step(30);
    page.screenshot("shardstorm-rewind");
    page.release("r");
    assertThat(page.eval(SHIP + ".Position")).isEqualTo(Map.of("x", 960L, "y", 540L));
    step(100_000);
    assertThat(page.text(".card")).contains("Lost in the storm", "Best chain", "Upgrades");
    page.press(Keys.ENTER);
    assertThat(page.eval("[pekoe.game, pekoe.tick]")).isEqualTo(List.of("shardstorm", 0L));
  }

  @Test
  void thePauseCardChoosesALayoutOfKeys() {
    open("game=shardstorm&paused&seed=1");
    page.press("p");
    page.clickButton("WASD flies, mouse aims");
    assertThat(page.text(".layouts [aria-pressed=true]")).isEqualTo("WASD flies, mouse aims");
    assertFocusIsOn("WASD flies, mouse aims");
    assertThat(page.text("#hints")).doesNotContain("Thrust");
    assertThat(page.console()).isEmpty();
  }

  @Test
  void aNumberKeyChoosesAnUpgrade() {
    open("game=shardstorm&paused&seed=1&wave=5");
    step(260);
    page.eval(
        "(boss => (pekoe.set(boss.id, {Foe: {health: 1}, Position: {x: 960, y: 300}}),"
            + " spy.having('Rock').forEach(rock =>"
            + " pekoe.despawn(rock.id))))(spy.having('Boss')[0])");
    page.press(Keys.SPACE);
    stepUntil("document.querySelector('.choices')");
    String chosen = page.text(".choices button:nth-child(2) b");
    page.press("2");
    step(1);
    assertThat(page.text("#announcer")).startsWith("Wave 6");
    step(100_000);
    assertThat(page.text(".facts")).contains(chosen);
  }

  @Test
  void everyBossAndTheBusiestWaveDrawWithNothingMissing() {
    page.resize(1920, 1080, 1);
    Map.of(5, 390, 10, 560, 14, 420, 15, 960)
        .forEach(
            (wave, ticks) -> {
              open("game=shardstorm&autoplay&paused&seed=4&wave=" + wave);
              page.eval("Array.from({length: " + ticks / 20 + "}, () => pekoe.step(20)).length");
              page.screenshot("shardstorm-wave-" + wave);
              assertThat(page.eval("pekoe.phase")).isEqualTo("paused");
              assertThat(page.console()).isEmpty();
            });
  }

  @Test
  void aMinuteOfTheMixIsLoudEnoughNeverClipsAndIsInStereo() throws IOException {
    page.resize(320, 240, 1);
    server.inject(resource("long-mix.js"));
    open("game=shardstorm&autoplay&seed=1&wave=13");
    page.press("x");
    byte[] bytes = Base64.getDecoder().decode((String) page.eval("renderMinute()"));
    AudioSystem.write(
        new AudioInputStream(
            new ByteArrayInputStream(bytes),
            new AudioFormat(44_100, 16, 2, true, false),
            bytes.length / 4),
        AudioFileFormat.Type.WAVE,
        new File("target/mix.wav"));
    ShortBuffer samples = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
    assertThat(
            IntStream.range(0, samples.limit())
                    .map(i -> Math.abs(samples.get(i)))
                    .max()
                    .orElseThrow()
                / 32_767.0)
        .isBetween(0.5, 0.99);
    assertThat(decibels(samples.limit(), samples::get)).isBetween(-24.0, -13.0);
    assertThat(decibels(samples.limit() / 2, i -> samples.get(2 * i) - samples.get(2 * i + 1)))
        .isGreaterThan(-35);
    assertThat(page.number("spy.sounds.filter(sound => sound.ahead > 0.02).length"))
        .as("notes booked ahead")
        .isGreaterThan(500);
  }

  private static double decibels(int count, IntUnaryOperator sample) {
    return 10
        * Math.log10(
            IntStream.range(0, count)
                .mapToDouble(i -> Math.pow(sample.applyAsInt(i) / 32_767.0, 2))
                .average()
                .orElseThrow());
  }
}
