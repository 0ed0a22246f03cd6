package dev.pekoe.web.internal.replay;

import dev.pekoe.app.GameInfo;
import dev.pekoe.app.internal.runtime.replay.ReplayChecker;
import dev.pekoe.app.internal.shell.flow.Flow;
import dev.pekoe.app.internal.shell.viewer.ReplayController;
import dev.pekoe.app.internal.shell.viewer.ReplayViewer;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Action;
import dev.pekoe.input.InputState;
import dev.pekoe.ui.Numerals;
import dev.pekoe.web.internal.dom.Dom;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The controls under a replay: its timeline, the keys being pressed, and how the check stands. */
final class ViewerBar {
  /** An input, and then what it does. */
  private static final List<String> KEYS =
      List.of(
          "Space",
          "Play or pause",
          "← →",
          "Skip 5 s",
          "↑ ↓",
          "Speed",
          ", .",
          "One tick",
          "PgUp PgDn",
          "Marks",
          "Esc",
          "More");

  private static final List<String> BUTTONS =
      List.of(
          "A",
          "Play or pause",
          "← →",
          "Skip 5 s",
          "↑ ↓",
          "Speed",
          "LB RB",
          "One tick",
          "LT RT",
          "Marks",
          "B",
          "More");

  private final HTMLElement element;
  private final Flow flow;
  private final ReplayController controller;
  private final List<Runnable> refreshers = new ArrayList<>();
  private @Nullable ReplayViewer shown;

  ViewerBar(HTMLElement parent, Flow flow, ReplayController controller) {
    element = Dom.add(parent, "section", "#viewer");
    element.setAttribute("aria-label", "Replay");
    this.flow = flow;
    this.controller = controller;
  }

  /** Call it every frame. */
  void refresh() {
    ReplayViewer viewer = controller.viewer();
    if (!Objects.equals(viewer, shown)) {
      shown = viewer;
      refreshers.clear();
      Dom.clear(element);
      if (viewer != null) {
        if (viewer.isChallenge()) {
          addChallenge(Dom.add(element, "div", "challenge"), viewer);
        }
        addTransport(Dom.add(element, "div", ""), viewer);
        addStatus(Dom.add(element, "div", ""), viewer);
      }
    }
    refreshers.forEach(Runnable::run);
  }

  private void addChallenge(HTMLElement row, ReplayViewer viewer) {
    HTMLElement dare = Dom.add(row, "b", "");
    Dom.add(dare, "span", "", "Can you beat ");
    Dom.add(dare, "bdi", "", viewer.file.header.player());
    Dom.add(dare, "span", "", "?");
    Dom.button(row, viewer.raceLabel(), controller::race).setClassName("race");
    Dom.add(row, "kbd", "keyed", "Enter");
  }

  private void addTransport(HTMLElement row, ReplayViewer viewer) {
    HTMLElement toggle = Dom.button(row, "", viewer::toggle);
    toggle.setClassName("main");
    keepFresh(toggle, () -> flow.isRunning() ? "Pause" : "Play");
    addButton(row, "|◂", "One tick back", () -> viewer.stepBy(-1));
    addButton(row, "▸|", "One tick on", () -> viewer.stepBy(1));
    addTimeline(Dom.add(row, "div", "timeline"), viewer);
    int rate = viewer.replayPlayer.session.info().ticksPerSecond();
    keepFresh(
        Dom.add(row, "span", "time"),
        () ->
            Numerals.clock(viewer.position() / (double) rate)
                + " / "
                + Numerals.clock(viewer.replayPlayer.length() / (double) rate));
    addButton(row, "−", "Slower", () -> viewer.changeSpeed(-1));
    keepFresh(Dom.add(row, "span", "speed"), viewer::speedLabel);
    addButton(row, "+", "Faster", () -> viewer.changeSpeed(1));
    if (!viewer.raceLabel().isEmpty() && !viewer.isChallenge()) {
      Dom.button(row, viewer.raceLabel(), controller::race).setClassName("race");
    }
    Dom.button(row, "More", flow::togglePause);
    Dom.button(row, "Close", controller::close);
  }

  private void addTimeline(HTMLElement track, ReplayViewer viewer) {
    HTMLElement marks = Dom.add(track, "div", "marks");
    HTMLInputElement slider = (HTMLInputElement) Dom.add(track, "input", "");
    int length = Math.max(1, viewer.replayPlayer.replayBody.header.ticks());
    slider.setType("range");
    slider.setAttribute("max", Integer.toString(length));
    slider.setAttribute("aria-label", "Tick");
    slider.addEventListener(
        "input", event -> viewer.goTo(Numerals.parse("tick", slider.getValue(), 0, length)));
    // With the focus, it would take the keys that work the viewer.
    slider.addEventListener("pointerup", event -> slider.blur());
    List<ReplayChecker.Marked> drawn = new ArrayList<>();
    refreshers.add(
        () -> {
          slider.setValue(Integer.toString(viewer.position()));
          if (!drawn.equals(viewer.replayPlayer.checker.marks)) {
            drawn.clear();
            drawn.addAll(viewer.replayPlayer.checker.marks);
            Dom.clear(marks);
            drawn.forEach(marked -> addMark(marks, marked, length, viewer));
          }
        });
  }

  private static void addMark(
      HTMLElement parent, ReplayChecker.Marked marked, int length, ReplayViewer viewer) {
    HTMLElement mark = Dom.add(parent, "i", marked.mark().series().isEmpty() ? "" : "best");
    mark.setAttribute("title", marked.mark().label());
    mark.getStyle().setProperty("left", Numerals.oneDecimal(100.0 * marked.tick() / length) + "%");
    mark.addEventListener("click", event -> viewer.goTo(marked.tick()));
  }

  private void addStatus(HTMLElement row, ReplayViewer viewer) {
    ReplayCards.addLevelTitle(row, viewer);
    ReplayCards.addByline(row, viewer.file.header);
    HTMLElement verdict = Dom.add(row, "b", "verdict");
    keepFresh(verdict, viewer::verdict);
    refreshers.add(() -> ReplayCards.markVerdict(verdict, viewer.replayPlayer.checker));
    keepFresh(Dom.add(row, "span", "remarks"), viewer.replayPlayer.checker::result);
    keepFresh(Dom.add(row, "span", "remarks"), () -> String.join(" · ", viewer.remarks()));
    keepFresh(Dom.add(row, "span", "passed"), viewer::caption);
    World world = viewer.replayPlayer.session.world();
    for (int seat = 0; seat < InputState.seats(world); seat++) {
      addKeys(
          Dom.add(row, "span", "pressed"),
          viewer.replayPlayer.session.info(),
          InputState.of(world, seat));
    }
    addHints(Dom.add(element, "p", "note keyed"), KEYS);
    addHints(Dom.add(element, "p", "note padded"), BUTTONS);
  }

  private void addKeys(HTMLElement parent, GameInfo info, InputState input) {
    for (Action action : info.actions()) {
      if (action.readAs().equals(action.name())) {
        HTMLElement key = Dom.add(parent, "kbd", "", action.name());
        // A game may have many actions that this player's layout lacks.
        key.setHidden(true);
        refreshers.add(
            () -> {
              key.setClassName(input.held(action) ? "on" : "");
              key.setHidden(key.isHidden() && !input.held(action));
            });
      }
    }
  }

  private static void addHints(HTMLElement line, List<String> hints) {
    for (int i = 0; i < hints.size(); i += 2) {
      Dom.add(line, "kbd", "", hints.get(i));
      Dom.add(line, "span", "", hints.get(i + 1));
    }
  }

  private static void addButton(HTMLElement row, String sign, String label, Runnable action) {
    HTMLElement button = Dom.button(row, sign, action);
    button.setAttribute("aria-label", label);
    button.setAttribute("title", label);
  }

  private void keepFresh(HTMLElement place, Supplier<String> text) {
    refreshers.add(() -> Dom.setText(place, text.get()));
  }
}
