package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Long runs, for {@code scripts/soak}. Each prints what it measured. */
@EnabledIfSystemProperty(named = "soak.seeds", matches = ".+")
class SteadinessTest extends BrowserTest {
  private static final int MINUTES = 60;

  private record Usage(double heapMegabytes, double listeners, double nodes, double audioNodes) {}

  private static Usage measure() {
    // Stopping the sound lets its nodes end, so that only leaked ones are left.
    page.eval("dispatchEvent(new Event('blur'))");
    page.await("spy.liveSources === 0");
    page.awaitFrames(3);
    page.devTools("HeapProfiler.collectGarbage", Map.of());
    page.devTools("HeapProfiler.collectGarbage", Map.of());
    Map<String, Object> dom = page.devTools("Memory.getDOMCounters", Map.of());
    Map<String, Object> heap = page.devTools("Runtime.getHeapUsage", Map.of());
    double bytes =
        ((Number) heap.get("usedSize")).doubleValue()
            + ((Number) heap.get("backingStorageSize")).doubleValue();
    return new Usage(
        Math.round(bytes / 1e5) / 10.0,
        ((Number) dom.get("jsEventListeners")).doubleValue(),
        ((Number) dom.get("nodes")).doubleValue(),
        page.number("(spy.gains = spy.gains.filter(node => node.deref())).length"));
  }

  private static void assertFlat(String what, Usage early, Usage late) {
    System.out.println(what + ": " + early + " -> " + late);
    assertThat(late.heapMegabytes()).isLessThan(1.1 * early.heapMegabytes() + 2);
    assertThat(
            List.of(
                late.listeners() - early.listeners(),
                late.nodes() - early.nodes(),
                late.audioNodes() - early.audioNodes()))
        .allMatch(growth -> growth <= 5);
  }

  /**
   * History fills and empties with the size of the world, so both readings are of the same moment
   * of a new run.
   */
  private static Usage measureNewRun(int ticks) {
    page.eval(
        "(document.querySelector('.screen button') || spy.key('keydown', {code: 'Escape', key:"
            + " ''}), [...document.querySelectorAll('.card button')].find(b =>"
            + " /Restart|again/.test(b.textContent)).click(), pekoe.step("
            + ticks
            + "), spy.sounds.length = 0)");
    return measure();
  }

  @ParameterizedTest
  @ValueSource(strings = {"shardstorm", "encore", "elevenses", "pong", "ship", "balls", "toybox"})
  void anHourOfPlayLeavesEverythingFlat(String game) {
    page.resize(640, 360, 1);
    open("autoplay&seed=1&game=" + game);
    page.press("x");
    int rate = game.equals("balls") ? 100 : 60;
    Usage early = null;
    Usage filled = null;
    double mostHeap = 0;
    for (int minute = 1; minute <= MINUTES; minute++) {
      page.eval(
          "(async () => { for (let i = 0; i < 30; i++) { if (pekoe.phase !== 'playing')"
              + " document.querySelector('.first').click(); pekoe.step("
              + 2 * rate
              + "); await spy.frames(1); } spy.sounds.length = 0; })()");
      if (minute % 5 == 0) {
        filled = measure();
        mostHeap = Math.max(mostHeap, filled.heapMegabytes());
      }
      if (minute == 15) {
        early = measureNewRun(600);
      }
    }
    System.out.println(
        game + ": the heap peaked at " + mostHeap + " MB, and ended at " + filled.heapMegabytes());
    assertThat(mostHeap).isLessThan(game.equals("shardstorm") ? 260 : 80);
    assertFlat(game, early, measureNewRun(600));
  }

  @Test
  void fiveHundredChangesOfGameLeaveEverythingFlat() {
    page.resize(640, 360, 1);
    open("autoplay&seed=1");
    page.press("x");
    // All clicks are the page's own: the driver keeps each element that it finds alive.
    String leave =
        "[...document.querySelectorAll('.card button')].find(b => b.textContent ==="
            + " 'Menu').click()";
    String fifty =
        "(async () => { for (let i = 0; i < 50; i++) { document.querySelectorAll('section"
            + " .first')[i % 5].click(); pekoe.step(120); await spy.frames(2); spy.key('keydown',"
            + " {code: 'Escape', key: ''}); "
            + leave
            + "; } spy.sounds.length = 0; })()";
    List<Usage> readings = new ArrayList<>();
    for (int round = 0; round < 11; round++) {
      page.eval(fifty);
      page.eval("document.querySelector('section[data-game=ship] .first').click()");
      readings.add(measure());
      page.eval(leave);
    }
    assertFlat("500 changes", readings.get(0), readings.get(10));
  }
}
