package dev.pekoe.web.internal.screens;

import dev.pekoe.app.internal.shell.saves.Board;
import dev.pekoe.input.Pad;
import dev.pekoe.web.internal.dom.Dom;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The field for the name on a score. A gamepad spells it a letter at a time. */
public final class NameField {
  private static final String LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";

  private NameField() {}

  public static void add(HTMLElement parent, String name, Consumer<String> changed) {
    HTMLInputElement input = (HTMLInputElement) Dom.add(parent, "input", "#name");
    input.setAttribute("aria-label", "Your name");
    input.setAttribute("maxlength", Integer.toString(Board.LONGEST_NAME));
    input.setAttribute("dir", "auto");
    input.setAttribute("autocomplete", "off");
    input.setAttribute("placeholder", name);
    input.setValue(name);
    Dom.on(input, "focus", () -> input.select());
    Dom.on(input, "input", () -> changed.accept(input.getValue()));
  }

  /** Returns whether the input does anything in the field. */
  static boolean spell(HTMLInputElement field, Pad input) {
    String name = field.getValue();
    String start = withoutLast(name);
    int last = name.isEmpty() ? -1 : LETTERS.indexOf(name.charAt(name.length() - 1));
    switch (input) {
      case DPAD_RIGHT, STICK_RIGHT -> name = start + LETTERS.charAt((last + 1) % LETTERS.length());
      case DPAD_LEFT, STICK_LEFT ->
          name = start + LETTERS.charAt(last <= 0 ? LETTERS.length() - 1 : last - 1);
      case A -> name = name.length() < Board.LONGEST_NAME ? name + "A" : name;
      case X -> name = start;
      default -> {
        return false;
      }
    }
    enter(field, name);
    return true;
  }

  @JSBody(params = "text", script = "return Array.from(text).slice(0, -1).join('');")
  private static native String withoutLast(String text);

  @JSBody(
      params = {"field", "text"},
      script = "field.value = text; field.dispatchEvent(new Event('input'));")
  private static native void enter(HTMLElement field, String text);
}
