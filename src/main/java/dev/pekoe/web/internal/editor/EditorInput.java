package dev.pekoe.web.internal.editor;

import dev.pekoe.app.internal.shell.editor.EditorController;
import dev.pekoe.app.internal.shell.editor.GestureReader;
import dev.pekoe.editor.Gestures;
import dev.pekoe.editor.Workbench;
import dev.pekoe.web.internal.dom.Dom;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.events.WheelEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Passes an editor the pointers on its picture, and the keys that are no action's. */
final class EditorInput {
  private static final double PIXELS_PER_LINE = 33;

  /** A pinch on a touchpad comes as a wheel with Ctrl, in far smaller steps. */
  private static final double PINCH_GAIN = 5;

  private static final List<String> SLIDER_KEYS =
      List.of("Tab", "Home", "End", "PageUp", "PageDown", "ShiftLeft", "ShiftRight");

  private final HTMLElement canvas = Dom.byId("stage").querySelector("canvas");
  private final EditorController controller;
  private @Nullable GestureReader reader;

  EditorInput(EditorController controller) {
    this.controller = controller;
  }

  void listen() {
    listen("pointerdown", this::down);
    listen("pointermove", event -> read(it -> it.move(idOf(event), xOf(event), yOf(event))));
    listen("pointerup", event -> read(it -> it.up(idOf(event))));
    listen("pointercancel", event -> read(GestureReader::cancel));
    listen("contextmenu", Event::preventDefault);
    listen("wheel", event -> scroll((WheelEvent) event));
    Dom.on(Window.current(), "blur", () -> read(GestureReader::cancel));
    // Before the game's keys, or the editor would hear the key that led back to it.
    Window.current().addEventListener("keydown", (KeyboardEvent event) -> press(event), true);
  }

  /** The editor is set up again, perhaps with another listener. */
  void restart() {
    Gestures listener = controller.workbench.gestures();
    reader = listener == null ? null : new GestureReader(listener);
  }

  private void listen(String type, Consumer<MouseEvent> action) {
    canvas.addEventListener(
        type,
        (MouseEvent event) -> {
          if (controller.isEditing()) {
            action.accept(event);
          }
        });
  }

  private void read(Consumer<GestureReader> step) {
    GestureReader present = reader;
    if (present != null) {
      controller.guard(() -> step.accept(present));
    }
  }

  private void down(MouseEvent event) {
    GestureReader.Button button =
        Dom.isTouch(event)
            ? GestureReader.Button.FINGER
            : event.getButton() == 0 ? GestureReader.Button.MAIN : GestureReader.Button.OTHER;
    capture(canvas, event);
    read(it -> it.down(idOf(event), xOf(event), yOf(event), button));
  }

  private void scroll(WheelEvent event) {
    double scale =
        (event.getDeltaMode() == 0 ? 1 : PIXELS_PER_LINE) * (event.getCtrlKey() ? PINCH_GAIN : 1);
    double down = event.getShiftKey() ? 0 : scale * event.getDeltaY();
    double right = scale * (event.getDeltaX() + event.getDeltaY()) - down;
    event.preventDefault();
    read(it -> it.scroll(xOf(event), yOf(event), right, down));
  }

  private double xOf(MouseEvent event) {
    return Dom.shareAcross(event, canvas) * controller.workbench.width();
  }

  private double yOf(MouseEvent event) {
    return Dom.shareDown(event, canvas) * controller.workbench.height();
  }

  private void press(KeyboardEvent event) {
    String code = event.getCode();
    boolean used;
    if (event.isCtrlKey() || event.isMetaKey()) {
      boolean z = event.getKey().equalsIgnoreCase("z");
      boolean redo = event.getKey().equalsIgnoreCase("y") || (z && event.isShiftKey());
      used = (z || redo) && controller.send(redo ? Workbench.REDO : Workbench.UNDO);
    } else if (Dom.comesFrom(event, ".editor")) {
      used = pressInToolbar(event);
    } else if (Dom.comesFrom(event, ".screen input")) {
      used = false;
    } else if (code.equals("Tab") && !event.isShiftKey() && controller.isOpen()) {
      used = focusFirstTool(event);
    } else if (controller.leadsBack(code)) {
      used = true;
      if (!event.isRepeat()) {
        controller.enter();
      }
    } else if (event.isRepeat()) {
      used = controller.isTestKeyInEditor(code);
    } else {
      used = code.equals("Escape") && controller.escape();
    }
    if (used) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  /** The browser would go on from wherever the last card or click was. */
  private static boolean focusFirstTool(KeyboardEvent event) {
    boolean onPicture = !Dom.comesFrom(event, "button");
    if (onPicture) {
      Dom.byId("game").querySelector(".editor :is(input, button:not([tabindex]))").focus();
    }
    return onPicture;
  }

  /** A control keeps the keys that work it. Any other key takes the focus back to the picture. */
  private static boolean pressInToolbar(KeyboardEvent event) {
    String code = event.getCode();
    boolean works =
        Dom.comesFrom(event, "input")
            ? code.startsWith("Arrow")
            : code.equals("Space") || code.endsWith("Enter");
    if (works) {
      event.stopPropagation();
    }
    if (works || SLIDER_KEYS.contains(code)) {
      return false;
    }
    ((HTMLElement) event.getTarget()).blur();
    if (!code.equals("Escape")) {
      sendToPage(event);
    }
    return true;
  }

  @JSBody(
      params = "event",
      script = "document.body.dispatchEvent(new KeyboardEvent('keydown', event));")
  private static native void sendToPage(KeyboardEvent event);

  @JSBody(params = "event", script = "return event.pointerId;")
  private static native int idOf(Event event);

  @JSBody(
      params = {"element", "event"},
      script = "if (event.isTrusted) element.setPointerCapture(event.pointerId);")
  private static native void capture(HTMLElement element, Event event);
}
