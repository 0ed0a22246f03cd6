package dev.pekoe.web.internal.screens;

import dev.pekoe.app.internal.shell.flow.Menu;
import dev.pekoe.app.internal.shell.flow.Screen;
import dev.pekoe.input.Pad;
import dev.pekoe.web.internal.dom.Dom;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.dom.xml.NodeList;

/**
 * The layer that menus and cards show in, one at a time. Keys and gamepads work whatever is in it.
 */
public final class ScreenLayer implements Menu {
  private static final String CONTROLS = "button, input";

  final HTMLElement element;

  /** Is run when a key or a gamepad has moved the focus. */
  Runnable onMove = () -> {};

  private final HTMLElement behind;
  private final List<Runnable> refreshers = new ArrayList<>();

  private final List<ScreenExtension> extras = new ArrayList<>();

  /** A click takes the focus off its button, so the button is noted. */
  private int clicked = -1;

  public ScreenLayer(HTMLElement parent, HTMLElement behind) {
    this.behind = behind;
    element = Dom.add(parent, "div", "screen");
    element.addEventListener(
        "click", event -> clicked = placeOf(element, CONTROLS, event.getTarget()), true);
    hide();
  }

  public void extend(ScreenExtension more) {
    extras.add(more);
  }

  /** Returns whether a feature has built a screen itself. */
  boolean buildByExtras(Screen screen) {
    boolean built = false;
    for (ScreenExtension more : extras) {
      built = built || more.build(screen);
    }
    return built;
  }

  public void addExtras(Screen.Kind kind, HTMLElement parent) {
    extras.forEach(more -> more.addTo(kind, parent));
  }

  void addExtrasToScores(HTMLElement list) {
    extras.forEach(more -> more.addToScores(list));
  }

  void hide() {
    clicked = -1;
    refreshers.clear();
    Dom.clear(element);
    element.setHidden(true);
    setInert(behind, false);
  }

  /** Shows the layer with nothing in it, and returns it. */
  HTMLElement openEmpty() {
    hide();
    element.setHidden(false);
    setInert(behind, true);
    return element;
  }

  /** Shows an empty card with a heading, and returns it. */
  public HTMLElement open(String className, String title) {
    HTMLElement card = Dom.add(openEmpty(), "div", className);
    card.setAttribute("role", "dialog");
    card.setAttribute("aria-label", title);
    Dom.add(card, "h1", "", title);
    return card;
  }

  /** Adds an element whose text is kept up to date, without the card being built anew. */
  public HTMLElement addLive(
      HTMLElement parent, String tag, String className, Supplier<String> text) {
    HTMLElement live = Dom.add(parent, tag, className);
    keepFresh(() -> Dom.setText(live, text.get()));
    return live;
  }

  public void keepFresh(Runnable refresher) {
    refreshers.add(refresher);
    refresher.run();
  }

  void refresh() {
    refreshers.forEach(Runnable::run);
    if (!element.isHidden()) {
      markMore(element);
    }
  }

  /** The place among the controls of the one that was last used, or -1. */
  int used() {
    HTMLElement focused = element.querySelector(":focus");
    return focused == null ? clicked : placeOf(element, CONTROLS, focused);
  }

  /** Focuses the control at a place. With -1, the card shows its top. */
  void focus(int place) {
    NodeList<? extends HTMLElement> controls = element.querySelectorAll(CONTROLS);
    if (place >= 0 && place < controls.getLength()) {
      controls.get(place).focus();
    } else {
      element.setScrollTop(0);
    }
  }

  @Override
  public void move(int across, int down, boolean repeat) {
    int before = used();
    moveFocus(element, across, down, repeat);
    if (used() != before) {
      onMove.run();
    }
  }

  @Override
  public void choose() {
    pressFocused(element);
  }

  @Override
  public boolean chooseNumber(int number) {
    HTMLElement choice = element.querySelector("[data-number='" + number + "']");
    if (choice != null) {
      choice.click();
    }
    return choice != null;
  }

  @Override
  public boolean isOnFirst() {
    return element.querySelector(".first:focus") != null;
  }

  @Override
  public boolean isOnName() {
    return element.querySelector("#name:focus") != null;
  }

  @Override
  public boolean spell(Pad input) {
    return NameField.spell((HTMLInputElement) element.querySelector("#name"), input);
  }

  /** The loader has these two, since its menu needs them before this code has loaded. */
  @JSBody(
      params = {"screen", "across", "down", "repeat"},
      script = "window.pekoeSite.moveFocus(screen, across, down, repeat);")
  private static native void moveFocus(HTMLElement screen, int across, int down, boolean repeat);

  @JSBody(params = "screen", script = "window.pekoeSite.pressFocused(screen);")
  private static native void pressFocused(HTMLElement screen);

  /** Lets the style show that a card goes on below. Its own padding is not worth a scroll. */
  @JSBody(
      params = "screen",
      script =
          "screen.toggleAttribute('data-more',"
              + " screen.scrollHeight - screen.scrollTop - screen.clientHeight > 24);")
  private static native void markMore(HTMLElement screen);

  /** The inspector stays in use beside a card. */
  @JSBody(
      params = {"parent", "inert"},
      script =
          "parent.querySelectorAll(':scope > :not(.tool)').forEach(function (part) {"
              + " part.toggleAttribute('inert', !!inert); });")
  private static native void setInert(HTMLElement parent, boolean inert);

  @JSBody(
      params = {"parent", "controls", "inner"},
      script =
          "return Array.from(parent.querySelectorAll(controls)).indexOf(inner.closest(controls));")
  private static native int placeOf(HTMLElement parent, String controls, JSObject inner);
}
