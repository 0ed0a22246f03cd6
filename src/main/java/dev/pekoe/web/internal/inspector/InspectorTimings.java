package dev.pekoe.web.internal.inspector;

import dev.pekoe.app.Stats;
import dev.pekoe.app.internal.shell.flow.Play;
import dev.pekoe.math.Maths;
import dev.pekoe.ui.Numerals;
import dev.pekoe.web.internal.dom.Dom;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLElement;

/** The time that each system takes, and a graph of recent frames. */
final class InspectorTimings implements IntConsumer {
  private static final int FRAMES = 120;
  private static final int GRAPH_WIDTH = 720;
  private static final int GRAPH_HEIGHT = 200;
  private static final double GRAPH_MS = 40;
  private static final double SMOOTH_FRAME_MS = 1000.0 / 60;

  /** A browser's clock is coarse, so times are averaged over about this many ticks. */
  private static final int AVERAGED_TICKS = 120;

  private final Play play;
  private final HTMLElement summary;
  private final CanvasRenderingContext2D graph;
  private final List<HTMLElement> rows = new ArrayList<>();
  private final double[] systemMs;
  private final double[] frameMs = new double[FRAMES];
  private final double[] tickingMs = new double[FRAMES];
  private int frame;
  private double frameStartMs = Double.NaN;
  private double lastReachedMs;
  private int ticks;

  InspectorTimings(HTMLElement page, Play play) {
    this.play = play;
    Dom.add(page, "h2", "", "Frame time");
    HTMLCanvasElement canvas = (HTMLCanvasElement) Dom.add(page, "canvas", "");
    canvas.setWidth(GRAPH_WIDTH);
    canvas.setHeight(GRAPH_HEIGHT);
    graph = (CanvasRenderingContext2D) canvas.getContext("2d");
    summary = Dom.add(page, "p", "count");
    Dom.add(page, "h2", "", "Time per tick");
    for (String name : play.session.systems().names()) {
      HTMLElement row = Dom.add(page, "div", "system");
      Dom.add(row, "span", "", name);
      Dom.add(row, "b", "");
      rows.add(row);
    }
    systemMs = new double[rows.size()];
  }

  @Override
  public void accept(int system) {
    double now = Performance.now();
    if (system < 0) {
      ticks = Math.min(AVERAGED_TICKS, ticks + 1);
      for (int i = 0; i < systemMs.length; i++) {
        systemMs[i] *= 1 - 1.0 / ticks;
      }
    } else {
      systemMs[system] += (now - lastReachedMs) / ticks;
      tickingMs[frame] += now - lastReachedMs;
    }
    lastReachedMs = now;
  }

  void startFrame(double nowMs) {
    frameMs[frame] = Double.isNaN(frameStartMs) ? 0 : nowMs - frameStartMs;
    frameStartMs = nowMs;
    frame = (frame + 1) % FRAMES;
    tickingMs[frame] = 0;
  }

  void update() {
    Stats stats = play.meter.stats();
    Dom.setText(
        summary,
        Maths.round(stats.fps())
            + " fps · tick "
            + Numerals.oneDecimal(stats.tickMs())
            + " ms · draw "
            + Numerals.oneDecimal(stats.drawMs())
            + " ms");
    double total = 1e-9;
    for (double ms : systemMs) {
      total += ms;
    }
    for (int i = 0; i < rows.size(); i++) {
      Dom.setText(
          rows.get(i).querySelector("b"),
          Numerals.grouped(Maths.round(systemMs[i] * 1000)) + " µs");
      rows.get(i).getStyle().setProperty("--share", Maths.round(100 * systemMs[i] / total) + "%");
    }
    drawGraph();
  }

  /** Each bar is a frame. Its bright foot is the time spent in systems. */
  private void drawGraph() {
    graph.clearRect(0, 0, GRAPH_WIDTH, GRAPH_HEIGHT);
    for (int age = 1; age < FRAMES; age++) {
      int at = (frame + age) % FRAMES;
      bar(age, frameMs[at], frameMs[at] > 1.5 * SMOOTH_FRAME_MS ? "#ff8aa8" : "#33406e");
      bar(age, tickingMs[at], "#4de1ff");
    }
    double line = GRAPH_HEIGHT * (1 - SMOOTH_FRAME_MS / GRAPH_MS);
    graph.setFillStyle("#a3b0d8");
    graph.fillRect(0, line, GRAPH_WIDTH, 1);
    graph.setFont("20px system-ui, sans-serif");
    graph.fillText("16.7 ms", 8, line - 10);
  }

  private void bar(int place, double ms, String color) {
    double width = (double) GRAPH_WIDTH / FRAMES;
    double height = GRAPH_HEIGHT * ms / GRAPH_MS;
    graph.setFillStyle(color);
    graph.fillRect(place * width, GRAPH_HEIGHT - height, width - 1, height);
  }
}
