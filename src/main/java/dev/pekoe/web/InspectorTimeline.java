package dev.pekoe.web;

import dev.pekoe.app.Session;
import dev.pekoe.math.Maths;
import dev.pekoe.ui.Numerals;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** Pauses, steps and scrubs through history. */
final class InspectorTimeline {
  private final Shell shell;
  private final Session session;
  private final HTMLElement toggle;
  private final HTMLInputElement slider;
  private final HTMLElement label;

  InspectorTimeline(HTMLElement bar, Shell shell, Session session) {
    this.shell = shell;
    this.session = session;
    Dom.button(bar, "‹ Back", () -> goTo(session.world().tick() - 1));
    toggle = Dom.button(bar, "", () -> shell.hold(shell.isRunning()));
    toggle.setClassName("main");
    Dom.button(bar, "Step ›", this::stepForward);
    slider = (HTMLInputElement) Dom.add(bar, "input", "");
    slider.setType("range");
    slider.setAttribute("aria-label", "Tick");
    slider.addEventListener("pointerdown", event -> shell.hold(true));
    slider.addEventListener("input", event -> goTo(Maths.round(JsValues.parse(slider.getValue()))));
    // After a drag the keys go back to the game, so that the player can take over.
    slider.addEventListener("pointerup", event -> slider.blur());
    label = Dom.add(bar, "span", "count");
  }

  void update() {
    int tick = session.world().tick();
    Dom.setText(toggle, shell.isRunning() ? "Pause" : "Play");
    slider.setAttribute("min", Integer.toString(session.earliestTick()));
    slider.setAttribute("max", Integer.toString(session.latestTick()));
    slider.setValue(Integer.toString(tick));
    Dom.setText(
        label, "tick " + Numerals.grouped(tick) + " / " + Numerals.grouped(session.latestTick()));
  }

  private void goTo(int tick) {
    shell.hold(true);
    if (tick >= session.earliestTick() && tick <= session.latestTick()) {
      shell.seek(tick);
    }
  }

  private void stepForward() {
    shell.hold(true);
    if (!session.hasFailed()) {
      shell.drive(
          play -> {
            play.recorder().disqualify();
            play.step(1);
          });
    }
  }
}
