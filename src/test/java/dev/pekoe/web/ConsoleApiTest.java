package dev.pekoe.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConsoleApiTest extends BrowserTest {
  @ParameterizedTest
  @ValueSource(strings = {"wasm", "js"})
  void editsContactsAndSeekingWorkFromTheConsole(String backend) {
    open("game=ship&seed=1&paused&backend=" + backend);
    Object start = page.eval("pekoe.hash()");
    step(1);
    Object id =
        page.eval("pekoe.spawn({Position: {x: 650, y: 360}, Collider: {width: 10, height: 10}})");
    List<Object> phases = new ArrayList<>();
    for (int tick = 0; tick < 4; tick++) {
      if (tick == 2) {
        page.eval("pekoe.set(" + id + ", {Position: {y: 650}})");
      }
      step(1);
      phases.add(
          page.eval(
              "pekoe.collisions().filter(c => c.a === 1 && c.b === "
                  + id
                  + ").map(c => c.phase).join()"));
    }
    assertThat(phases).containsExactly("begin", "stay", "end", "");
    assertThat(page.eval("pekoe.entities().find(e => e.id === " + id + ")"))
        .isEqualTo(
            Map.of(
                "id",
                id,
                "Position",
                Map.of("x", 650L, "y", 650L),
                "Collider",
                Map.of("width", 10L, "height", 10L)));
    page.eval("pekoe.despawn(" + id + ")");
    step(700);
    Object end = page.eval("pekoe.hash()");
    assertThat(page.eval("(pekoe.seek(0), pekoe.hash())")).isEqualTo(start);
    assertThat(page.eval("(pekoe.step(705), pekoe.hash())")).isEqualTo(end);
    assertThat(page.eval("Object.keys(pekoe.stats()).join()"))
        .isEqualTo("fps,tickMs,drawMs,entities,contacts");
  }

  @ParameterizedTest
  @ValueSource(strings = {"wasm", "js"})
  void badInputThrowsAnErrorAndChangesNothing(String backend) {
    open("game=ship&paused&backend=" + backend);
    Object before = page.eval("pekoe.hash()");
    Map.of(
            "spawn()", "must be an object, but is undefined",
            "spawn({Player: {}, Nope: {}})", "no component named \"Nope\"",
            "spawn({Position: {x: NaN, y: 0}})", "Position.x must be a finite number",
            "spawn({Position: [1, 2]})", "Position must be an object, but is an array",
            "set(1, {Position: {x: null}})", "Position.x must be a finite number, but is null",
            "set(1, {Position: {x: {}}})", "Position.x must be a finite number",
            "set('1', {})", "The id must be a number, but is string",
            "despawn(77)", "no living entity 77",
            "step(-1)", "The number of ticks must be a whole number",
            "seek(5)", "history holds ticks 0 to 0")
        .forEach(
            (call, message) ->
                assertThat((String) page.eval("spy.thrownBy(() => pekoe." + call + ")"))
                    .contains(message));
    assertThat(page.eval("[pekoe.hash(), pekoe.phase]")).isEqualTo(List.of(before, "paused"));
  }

  @Test
  void inTheMenuThereIsNoGameToStep() {
    open("");
    assertThat(page.eval("[pekoe.tick, pekoe.entities(), spy.thrownBy(() => pekoe.step(1))]"))
        .isEqualTo(List.of(0L, List.of(), "No game is running"));
  }
}
