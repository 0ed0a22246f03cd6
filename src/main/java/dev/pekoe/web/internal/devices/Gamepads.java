package dev.pekoe.web.internal.devices;

import dev.pekoe.app.internal.shell.bindings.PadState;
import dev.pekoe.app.internal.shell.flow.InputRouter;
import dev.pekoe.input.Pad;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;

/** Polls the gamepads that have the standard mapping. */
public final class Gamepads implements PadState.Listener {
  private static final int BUTTONS = 16;
  private static final int AXES = 4;

  private final PadState state;
  private final InputRouter router;
  private final Runnable gesture;

  /** A button sends no event, so {@code gesture} is told of each, for what needs one. */
  public Gamepads(PadState state, InputRouter router, Runnable gesture) {
    this.state = state;
    this.router = router;
    this.gesture = gesture;
  }

  public void poll(double nowMs) {
    JSArray<JSObject> pads = list();
    List<PadState.Reading> readings = new ArrayList<>();
    for (int index = 0; index < pads.getLength(); index++) {
      if (isUsable(pads, index)) {
        double[] buttons = new double[BUTTONS];
        double[] axes = new double[AXES];
        for (int i = 0; i < BUTTONS; i++) {
          buttons[i] = button(pads.get(index), i);
        }
        for (int i = 0; i < AXES; i++) {
          axes[i] = axis(pads.get(index), i);
        }
        readings.add(new PadState.Reading(index, buttons, axes));
      }
    }
    state.poll(readings, nowMs, this);
  }

  @Override
  public boolean pressed(Pad input, boolean repeat) {
    gesture.run();
    return router.padDown(input, repeat);
  }

  @Override
  public void unplugged() {
    router.interrupt();
  }

  /** A frame without the gamepad permission throws. */
  @JSBody(script = "try { return Array.from(navigator.getGamepads()); } catch (e) { return []; }")
  private static native JSArray<JSObject> list();

  @JSBody(
      params = {"pads", "index"},
      script =
          "return !!pads[index] && pads[index].connected && pads[index].mapping === 'standard';")
  private static native boolean isUsable(JSArray<JSObject> pads, int index);

  @JSBody(
      params = {"pad", "index"},
      script = "var b = pad.buttons[index]; return b ? b.value || +b.pressed : 0;")
  private static native double button(JSObject pad, int index);

  @JSBody(
      params = {"pad", "index"},
      script = "return pad.axes[index] || 0;")
  private static native double axis(JSObject pad, int index);
}
