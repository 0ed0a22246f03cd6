package dev.pekoe.web.internal.devices;

import dev.pekoe.app.GameInfo;
import dev.pekoe.app.internal.shell.bindings.Bindings;
import dev.pekoe.app.internal.shell.bindings.Pads;
import dev.pekoe.app.internal.shell.bindings.SidesLayout;
import dev.pekoe.app.internal.shell.bindings.ThumbLayout;
import dev.pekoe.app.internal.shell.bindings.TouchLayout;
import dev.pekoe.app.internal.shell.bindings.TouchLayout.Part;
import dev.pekoe.app.internal.shell.bindings.TouchPad;
import dev.pekoe.app.internal.shell.flow.InputRouter;
import dev.pekoe.collision.Bounds;
import dev.pekoe.input.Action;
import dev.pekoe.input.Pad;
import dev.pekoe.input.TouchButtons;
import dev.pekoe.math.Maths;
import dev.pekoe.web.internal.dom.Dom;
import dev.pekoe.web.internal.render.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Shows the touch pad round the picture. Each part follows its own finger. */
public final class TouchControls {

  /** The height of the line that suggests turning the phone. */
  private static final int ADVICE_HEIGHT = 40;

  private static final String PURPOSE = "data-purpose";
  private static final String USUAL_LABEL = "data-usual-label";

  private final Stage stage;
  private final HTMLElement element;
  private final TouchPad pad;
  private final InputRouter router;
  private final Runnable pause;

  /** The controls on show, and the kind of each. */
  private final List<HTMLElement> controls = new ArrayList<>();

  private final List<Part> parts = new ArrayList<>();
  private @Nullable TouchButtons shown;

  /** Whether one player's own buttons are on show, which may lie over the picture. */
  private boolean overlaid;

  public TouchControls(Stage stage, TouchPad pad, InputRouter router, Runnable pause) {
    this.stage = stage;
    element = Dom.add(stage.element, "section", "#touch");
    element.setAttribute("aria-label", "Touch controls");
    element.addEventListener("contextmenu", Event::preventDefault);
    this.pad = pad;
    this.router = router;
    this.pause = pause;
  }

  /** Shows the controls for some bindings, or with null nothing. */
  public void show(@Nullable Bindings bindings, @Nullable TouchButtons own) {
    shown = own;
    overlaid =
        own != null && bindings != null && !TouchPad.isShared(bindings) && ThumbLayout.suits(own);
    pad.releaseAll();
    Dom.clear(element);
    controls.clear();
    parts.clear();
    element.setHidden(bindings == null);
    element.setClassName(overlaid ? "own" : own != null ? "sides" : "");
    if (bindings == null) {
      stage.share(null);
      return;
    }
    if (own == null) {
      addUsual(bindings);
    } else {
      addOwn(own);
    }
    HTMLElement advice = Dom.add(element, "p", "turn", "↻ Turn your phone for a larger picture");
    stage.share(
        (width, height, pictureWidth) -> place(bindings.info, advice, width, height, pictureWidth));
    stage.layOut(bindings.info);
  }

  /** The game's own buttons that are on show, or null. */
  public @Nullable TouchButtons shown() {
    return shown;
  }

  /** Shows other words in place of each control's usual ones. */
  public void relabel(UnaryOperator<String> labels) {
    for (HTMLElement control : controls) {
      boolean stick = control.hasAttribute(PURPOSE);
      String now = stick ? control.getAttribute(PURPOSE) : control.getTextContent();
      if (!control.hasAttribute(USUAL_LABEL)) {
        control.setAttribute(USUAL_LABEL, now);
      }
      String wanted = labels.apply(control.getAttribute(USUAL_LABEL));
      if (stick && !wanted.equals(now)) {
        control.setAttribute(PURPOSE, wanted);
      } else if (!wanted.equals(now)) {
        control.setTextContent(wanted);
      }
    }
  }

  private void addUsual(Bindings bindings) {
    TouchPad.sticks(bindings).forEach(ways -> addStick(ways, TouchPad.purposeOf(ways, bindings)));
    addPause();
    HTMLElement buttons = Dom.add(element, "div", "buttons");
    HTMLElement aside = Dom.add(element, "div", "buttons aside");
    for (Action action : TouchPad.buttons(bindings)) {
      boolean small = TouchPad.isAside(action);
      addButton(small ? aside : buttons, action.name(), action, small ? Part.ASIDE : Part.BUTTON);
    }
  }

  private void addOwn(TouchButtons own) {
    String thumb = overlaid ? "buttons thumb" : "buttons";
    addGroup(thumb, own.left(), Part.BUTTON);
    addGroup(thumb, own.right(), Part.BUTTON);
    addPause();
    addGroup("buttons aside", own.small(), Part.ASIDE);
  }

  private void addGroup(String style, List<TouchButtons.Button> buttons, Part part) {
    HTMLElement group = Dom.add(element, "div", style);
    buttons.forEach(button -> addButton(group, button.label(), button.action(), part));
  }

  private void addButton(HTMLElement group, String label, Action action, Part part) {
    HTMLElement button = Dom.add(group, "button", "", label);
    keep(button, part);
    follow(button, event -> pad.hold(action, event != null));
  }

  private TouchLayout layOut(double width, double height, DoubleBinaryOperator pictureWidth) {
    if (shown == null) {
      return TouchLayout.of(parts, width, height, pictureWidth);
    }
    return overlaid ? ThumbLayout.of(shown, width, height) : SidesLayout.of(shown, width, height);
  }

  private void keep(HTMLElement control, Part part) {
    controls.add(control);
    parts.add(part);
  }

  private Bounds place(
      GameInfo game,
      HTMLElement advice,
      double width,
      double height,
      DoubleBinaryOperator pictureWidth) {
    TouchLayout layout = layOut(width, height, pictureWidth);
    for (int i = 0; i < controls.size(); i++) {
      Bounds box = layout.places().get(i);
      Stage.setBox(
          controls.get(i),
          box.left(),
          box.top(),
          box.right() - box.left(),
          box.bottom() - box.top());
    }
    Bounds room = layout.picture();
    double wide = layout.measure(pictureWidth);
    double above = (room.bottom() - room.top() - wide * game.height() / game.width()) / 2;
    double turned =
        layOut(/* width= */ height, /* height= */ width, pictureWidth).measure(pictureWidth);
    boolean filled = game.listing().flexibleScreen != null;
    advice.setHidden(filled || width > height || above < ADVICE_HEIGHT || turned < 1.2 * wide);
    Stage.setBox(advice, room.left(), room.top(), room.right() - room.left(), above);
    return room;
  }

  /** A browser sends no click while another finger is down, so a lifted finger counts as one. */
  private void addPause() {
    HTMLElement button = Dom.button(element, "II", pause);
    button.setClassName("pause");
    keep(button, Part.PAUSE);
    button.setAttribute("aria-label", "Pause");
    button.addEventListener("touchend", Event::preventDefault);
    button.addEventListener(
        "pointerup",
        event -> {
          if (Dom.isTouch(event)) {
            pause.run();
          }
        });
  }

  private void addStick(List<Pad> ways, String purpose) {
    boolean right = ways.equals(Pads.RIGHT_STICK);
    HTMLElement stick = Dom.add(element, "div", right ? "stick right" : "stick left");
    stick.setAttribute(PURPOSE, purpose);
    keep(stick, right ? Part.RIGHT_STICK : Part.LEFT_STICK);
    HTMLElement knob = Dom.add(stick, "div", "");
    follow(
        stick,
        event -> {
          // Full strength comes at two thirds of the way to the rim, which is a thumb's easy reach.
          double x = event == null ? 0 : 3 * (Dom.shareAcross(event, stick) - 0.5);
          double y = event == null ? 0 : 3 * (Dom.shareDown(event, stick) - 0.5);
          double percent = 70 / Math.max(1, Maths.length(x, y));
          knob.getStyle()
              .setProperty(
                  "translate", Maths.round(x * percent) + "% " + Maths.round(y * percent) + "%");
          pad.push(ways, x, y);
        });
  }

  /** Tells where the finger on a part is, even once it has slid off, and null when it lifts. */
  private void follow(HTMLElement part, Consumer<@Nullable MouseEvent> finger) {
    for (String type : List.of("pointerdown", "pointermove", "pointerup", "pointercancel")) {
      part.addEventListener(
          type,
          (MouseEvent event) -> {
            if (type.equals("pointerdown")) {
              router.touchDown();
            }
            finger.accept(event.getButtons() == 0 || type.equals("pointercancel") ? null : event);
            router.update();
          });
    }
  }
}
