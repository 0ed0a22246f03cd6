package dev.pekoe.web;

import dev.pekoe.input.Pad;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * The layer that menus and cards show in, one at a time. Arrow keys and gamepads work whatever is
 * in it.
 */
final class Screens {
  /** A fire button that is still being tapped must not choose anything. */
  private static final double GUARD_MS = 600;

  /** Takes the next input, while the player is rebinding an action. */
  interface Capture {
    void take(String input, boolean fromPad);
  }

  private final HTMLElement element;
  private final HTMLElement behind;
  private @Nullable Runnable back;
  private @Nullable Capture capture;
  private double guardedUntilMs;

  Screens(HTMLElement parent, HTMLElement behind, BooleanSupplier byTouch) {
    element = Dom.add(parent, "div", "screen");
    // A card can open right under a thumb that is tapping fire.
    element.addEventListener(
        "click",
        (MouseEvent event) -> {
          if (event.getDetail() > 0 && byTouch.getAsBoolean() && blocks()) {
            event.stopPropagation();
          }
        },
        true);
    this.behind = behind;
    hide();
  }

  void hide() {
    back = null;
    capture = null;
    guardedUntilMs = 0;
    Dom.clear(element);
    element.setHidden(true);
    behind.removeAttribute("inert");
  }

  /**
   * Shows an empty card with a heading, and returns it. {@code back} is what Escape does, if
   * anything.
   */
  HTMLElement open(String className, String title, @Nullable Runnable back) {
    hide();
    this.back = back;
    element.setHidden(false);
    behind.setAttribute("inert", "");
    HTMLElement card = Dom.add(element, "div", className);
    card.setAttribute("role", className.equals("menu") ? "main" : "dialog");
    card.setAttribute("aria-label", title);
    Dom.add(card, "h1", "", title);
    return card;
  }

  /** For a card that opens by itself in the middle of play. */
  void guard() {
    guardedUntilMs = Performance.now() + GUARD_MS;
  }

  void capture(Capture capture) {
    this.capture = capture;
  }

  /** Returns whether the key was used up. In a text field, most keys are left to it. */
  boolean handleKey(String code, boolean repeat, boolean typing) {
    if (element.isHidden()) {
      return false;
    } else if (capture != null
        && !(code.endsWith("Enter") && element.querySelector(".first:focus") == null)) {
      // Enter is taken too, unless the player has tabbed to another button.
      if (!repeat) {
        capture.take(code, false);
      }
      return true;
    }
    switch (typing
            && !List.of("ArrowUp", "ArrowDown", "Enter", "NumpadEnter", "Escape").contains(code)
        ? ""
        : code) {
      case "ArrowUp", "KeyW" -> move(0, -1, repeat);
      case "ArrowDown", "KeyS" -> move(0, 1, repeat);
      case "ArrowLeft", "KeyA" -> move(-1, 0, repeat);
      case "ArrowRight", "KeyD" -> move(1, 0, repeat);
      case "Enter", "NumpadEnter", "Space" -> choose(repeat || (code.equals("Space") && blocks()));
      case "Escape" -> {
        if (!typing) {
          return goBack(repeat);
        }
        choose(repeat);
      }
      default -> {
        HTMLElement numbered =
            typing || repeat || !code.startsWith("Digit")
                ? null
                : element.querySelector("[data-key=" + code + "]");
        if (numbered != null) {
          numbered.click();
        }
        return numbered != null;
      }
    }
    return true;
  }

  boolean handlePad(Pad input, boolean repeat) {
    if (element.isHidden()) {
      return false;
    } else if (capture != null) {
      if (!repeat) {
        capture.take(input.name(), true);
      }
      return true;
    } else if (NameField.edit(input)) {
      return true;
    }
    return switch (input) {
      case DPAD_UP, STICK_UP -> handleKey("ArrowUp", repeat, false);
      case DPAD_DOWN, STICK_DOWN -> handleKey("ArrowDown", repeat, false);
      case DPAD_LEFT, STICK_LEFT -> handleKey("ArrowLeft", repeat, false);
      case DPAD_RIGHT, STICK_RIGHT -> handleKey("ArrowRight", repeat, false);
      case A -> handleKey("Space", repeat, false);
      case B -> blocks() || goBack(repeat);
      default -> false;
    };
  }

  /** Each press that is blocked renews the guard, so it lasts until the tapping stops. */
  private boolean blocks() {
    boolean guarded = Performance.now() < guardedUntilMs;
    if (guarded) {
      guard();
    }
    return guarded;
  }

  private boolean goBack(boolean repeat) {
    Runnable action = back;
    if (action != null && !repeat) {
      action.run();
    }
    return action != null;
  }

  private void choose(boolean ignored) {
    if (!ignored) {
      Focus.choose(element);
    }
  }

  private void move(int across, int down, boolean repeat) {
    guardedUntilMs =
        repeat ? guardedUntilMs : Math.min(guardedUntilMs, Performance.now() + GUARD_MS / 3);
    Focus.move(element, across, down, repeat);
  }
}
