package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pekoe.testing.Page;
import dev.pekoe.testing.Sites;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

class SoundTest extends BrowserTest {
  private static final String IPHONE =
      "Object.defineProperty(navigator, 'userAgent', {value: 'Mozilla/5.0 (iPhone)'});";

  @Test
  void soundsFromBeforeTheFirstKeyNeverPlay() {
    open("game=ship&autoplay&paused&seed=1");
    page.eval("Array.from({length: 300}, () => pekoe.step(10)).length");
    page.press("x");
    page.await("spy.contexts[0].state === 'running'");
    page.awaitFrames(3);
    assertThat(page.number("spy.sounds.length")).isZero();
    step(300);
    assertThat(page.number("spy.sounds.length")).isPositive();
  }

  @Test
  void muteAndSeekingAreSilent() {
    open("game=pong&autoplay&paused&seed=1");
    page.press("m");
    page.await("spy.contexts[0].state === 'running'");
    step(600);
    assertThat(page.text("#hints")).contains("Sound is off");
    page.press("m");
    page.eval("[pekoe.seek(100), pekoe.seek(600)]");
    page.awaitFrames(3);
    assertThat(page.number("spy.sounds.length")).isZero();
    step(600);
    assertThat(page.number("Math.max(...spy.sounds.map(sound => sound.rate))")).isGreaterThan(1);
  }

  @Test
  void theNextGestureResumesASuspendedContext() {
    open("game=ship");
    page.press("x");
    page.await("spy.contexts[0].state === 'running'");
    page.eval("spy.contexts[0].suspend()");
    page.press("x");
    page.await("spy.contexts[0].state === 'running'");
    assertThat(page.number("spy.contexts.length")).isEqualTo(1);
    assertThat(page.text("#notices")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aSoundThatFailsOrNeverEndsDecodingIsNamedAndTheGameRuns(boolean hangs) {
    if (hangs) {
      server.inject("OfflineAudioContext.prototype.decodeAudioData = () => new Promise(() => {});");
    } else {
      server.corrupt("laser.");
    }
    open("game=ship");
    page.hold(Keys.SPACE);
    page.await("spy.having('Laser').length > 0");
    Page.until("the warning", () -> page.console().toString().contains("assets/laser.wav"));
    assertThat(page.eval("pekoe.phase")).isEqualTo("playing");
  }

  @ParameterizedTest
  @ValueSource(strings = {"mono", "same", "unrelated", "mixed", "lopsided", "opposite"})
  void aSoundIsEquallyLoudAtEveryPan(String channels) throws IOException {
    serve(Sites.probe());
    server.inject(resource("panned-audio.js"));
    open("game=scenery&paused#" + channels);
    page.press("x");
    // The pans are 0.01, -0.3, 0.6, -1, 1 and 0.
    page.eval("renderTicks(6).then(ears => { window.ears = ears; })");
    double centred = page.number("ears[5].left + ears[5].right");
    assertThat(centred).isGreaterThan(1);
    assertThat((List<?>) page.eval("ears.map(each => each.left + each.right)"))
        .allSatisfy(
            both ->
                assertThat(((Number) both).doubleValue()).isCloseTo(centred, withinPercentage(1)));
    assertThat(page.number("ears[3].right + ears[4].left")).isCloseTo(0, within(1e-6));
  }

  @Test
  void theSilentSwitchIsPassedOnlyWhileTheGameHasSound() {
    server.inject(IPHONE + "navigator.audioSession = {type: 'auto'};");
    open("game=ship&paused");
    assertThat(page.eval("navigator.audioSession.type")).isEqualTo("auto");
    page.press("x");
    assertThat(page.eval("navigator.audioSession.type")).isEqualTo("playback");
    page.press("m");
    assertThat(page.eval("navigator.audioSession.type")).isEqualTo("auto");
    page.press("m");
    assertThat(page.eval("navigator.audioSession.type")).isEqualTo("playback");
    page.eval("Object.defineProperty(document, 'hidden', {value: true}).hidden");
    page.eval("document.dispatchEvent(new Event('visibilitychange'))");
    assertThat(page.eval("navigator.audioSession.type")).isEqualTo("auto");
    assertThat(page.text("#notices")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"undefined", "{get type() { return 'auto'; }, set type(ignored) {}}"})
  void anIphoneThatCannotPassTheSwitchGetsOneHint(String session) {
    server.inject(IPHONE + "navigator.audioSession = " + session + ";");
    open("game=ship&paused");
    page.press("x", "m", "m");
    assertThat(page.text("#notices")).isEqualTo("No sound? Turn off silent mode.");
  }

  private Map<?, ?> render(String key, String action) throws IOException {
    serve(Sites.probe());
    server.inject(resource("offline-audio.js"));
    open("game=faulty&paused");
    page.press(key);
    step(1);
    return (Map<?, ?>) page.eval("renderMix(() => " + action + ")");
  }

  @Test
  void fiveHundredHitsInATickAreCappedAndNeverClip() throws IOException {
    assertThat(((Number) render("d", "{}").get("peak")).doubleValue()).isBetween(0.9, 1.0);
    assertThat(page.number("spy.sounds.length")).isBetween(7.0, 24.0);
  }

  @Test
  void aSoundStoppedAtItsPeakRampsDown() throws IOException {
    Map<?, ?> mix = render("b", "spy.key('keydown', {code: 'KeyM', key: 'm'})");
    assertThat(((Number) mix.get("before")).doubleValue()).isCloseTo(0.5, within(0.01));
    assertThat(((Number) mix.get("after")).doubleValue()).isCloseTo(0, within(1e-6));
    assertThat(((Number) mix.get("jump")).doubleValue()).isLessThan(0.01);
  }
}
