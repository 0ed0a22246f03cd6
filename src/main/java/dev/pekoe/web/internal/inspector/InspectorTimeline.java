package dev.pekoe.web.internal.inspector;

import dev.pekoe.app.Session;
import dev.pekoe.app.internal.shell.flow.Flow;
import dev.pekoe.app.internal.shell.flow.Play;
import dev.pekoe.app.internal.shell.saves.RunKeeper;
import dev.pekoe.math.Maths;
import dev.pekoe.ui.Numerals;
import dev.pekoe.web.internal.console.JsValues;
import dev.pekoe.web.internal.dom.Dom;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** Pauses, steps and scrubs through history. */
final class InspectorTimeline {
  private final Flow flow;
  private final Session session;
  private final HTMLElement toggle;
  private final HTMLInputElement slider;
  private final HTMLElement label;
  private final RunKeeper keeper;
  private final HTMLElement standing;

  InspectorTimeline(HTMLElement bar, Flow flow, Play play) {
    this.flow = flow;
    session = play.session;
    keeper = play.keeper;
    Dom.button(bar, "‹ Back", () -> goTo(session.world().tick() - 1));
    toggle = Dom.button(bar, "", () -> flow.hold(flow.isRunning()));
    toggle.setClassName("main");
    Dom.button(bar, "Step ›", this::stepForward);
    slider = (HTMLInputElement) Dom.add(bar, "input", "");
    slider.setType("range");
    slider.setAttribute("aria-label", "Tick");
    Dom.on(slider, "pointerdown", () -> flow.hold(true));
    Dom.on(slider, "input", () -> goTo(Maths.round(JsValues.parse(slider.getValue()))));
    // After a drag the keys go back to the game, so that the player can take over.
    Dom.on(slider, "pointerup", () -> slider.blur());
    label = Dom.add(bar, "span", "count");
    standing = Dom.add(bar, "p", "");
    standing.setAttribute("role", "status");
  }

  void update() {
    int tick = session.world().tick();
    Dom.setText(toggle, flow.isRunning() ? "Pause" : "Play");
    slider.setAttribute("min", Integer.toString(session.earliestTick()));
    slider.setAttribute("max", Integer.toString(session.latestTick()));
    slider.setValue(Integer.toString(tick));
    Dom.setText(
        label,
        (session.isOver() ? "game over, tick " : "tick ")
            + Numerals.grouped(tick)
            + " / "
            + Numerals.grouped(session.latestTick()));
    standing.setClassName(keeper.isPlayersOwn() ? "" : "problem");
    Dom.setText(
        standing,
        keeper.isPlayersOwn()
            ? "A step, a seek or an edit ends this run's saving and scoring."
            : "This run is no longer saved, and sets no record.");
  }

  /** The run may have gone on since the inspector opened, so it is saved once more. */
  private void hold() {
    flow.hold(true);
    flow.secure();
  }

  private void goTo(int tick) {
    hold();
    if (tick >= session.earliestTick() && tick <= session.latestTick()) {
      flow.seek(tick);
    }
  }

  private void stepForward() {
    hold();
    if (!session.hasFailed()) {
      flow.drive(
          play -> {
            keeper.disqualify();
            play.step(1);
          });
    }
  }
}
