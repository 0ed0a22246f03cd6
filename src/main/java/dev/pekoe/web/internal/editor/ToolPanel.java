package dev.pekoe.web.internal.editor;

import dev.pekoe.app.internal.shell.editor.EditorController;
import dev.pekoe.editor.Tool;
import dev.pekoe.ui.Numerals;
import dev.pekoe.web.internal.dom.Dom;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** Shows a list of tools. An element stays for as long as its tool does, and so keeps the focus. */
final class ToolPanel {
  private final HTMLElement element;
  private final EditorController controller;
  private final ToolArt art;
  private final List<HTMLElement> parts = new ArrayList<>();
  private List<Tool> tools = List.of();

  ToolPanel(HTMLElement element, EditorController controller, ToolArt art) {
    this.element = element;
    this.controller = controller;
    this.art = art;
  }

  void show(List<Tool> wanted) {
    int kept = 0;
    while (kept < Math.min(tools.size(), wanted.size())
        && isSame(tools.get(kept), wanted.get(kept))) {
      kept++;
    }
    while (parts.size() > kept) {
      parts.remove(parts.size() - 1).delete();
    }
    tools = wanted;
    while (parts.size() < wanted.size()) {
      parts.add(build(parts.size()));
    }
    for (int i = 0; i < wanted.size(); i++) {
      update(parts.get(i), wanted.get(i));
    }
  }

  private static boolean isSame(Tool one, Tool other) {
    return one.getClass() == other.getClass()
        && (one instanceof Tool.Note || one.label().equals(other.label()));
  }

  /** Listeners look their tool up when they run, since its callback changes from frame to frame. */
  private HTMLElement build(int index) {
    Tool tool = tools.get(index);
    if (tool instanceof Tool.Button button) {
      HTMLElement part = Dom.button(element, "", () -> press((Tool.Button) tools.get(index)));
      art.addTo(part, button);
      Dom.add(part, "bdi", "", button.label());
      Dom.add(part, "kbd", "").setAttribute("aria-hidden", "true");
      return part;
    } else if (tool instanceof Tool.Slider slider) {
      return buildSlider(slider, index);
    } else if (tool instanceof Tool.Field field) {
      HTMLElement part = Dom.add(element, "label", "field", field.label());
      HTMLInputElement input = (HTMLInputElement) Dom.add(part, "input", "paste");
      input.setAttribute("maxlength", Integer.toString(field.mostCharacters()));
      input.setAttribute("dir", "auto");
      input.setValue(field.text());
      Dom.add(part, "small", "");
      Runnable set = () -> ((Tool.Field) tools.get(index)).set().accept(input.getValue());
      Dom.on(input, "input", () -> controller.guard(set));
      Dom.on(input, "focus", () -> input.select());
      return part;
    } else if (tool instanceof Tool.Meter) {
      HTMLElement part = Dom.add(element, "label", "meter", tool.label());
      Dom.add(part, "span", "");
      Dom.add(part, "progress", "");
      return part;
    } else if (tool instanceof Tool.Heading) {
      return Dom.add(element, "h2", "", tool.label());
    }
    HTMLElement note = Dom.add(element, "p", "");
    note.setAttribute("role", "status");
    return note;
  }

  private HTMLElement buildSlider(Tool.Slider slider, int index) {
    HTMLElement part = Dom.add(element, "div", "slider");
    Dom.add(Dom.add(part, "span", "", slider.label() + " "), "b", "");
    addStep(part, "−", "Less", index, -slider.step());
    HTMLInputElement input = (HTMLInputElement) Dom.add(part, "input", "");
    addStep(part, "+", "More", index, slider.step());
    input.setType("range");
    input.setAttribute("aria-label", slider.label());
    Dom.on(input, "input", () -> slide(index, before -> Integer.parseInt(input.getValue())));
    // With the focus, it would take the arrows from the picture.
    Dom.on(input, "pointerup", input::blur);
    return part;
  }

  /** For a thumb, which cannot set a short slider exactly. The keyboard has the arrows. */
  private void addStep(HTMLElement parent, String sign, String label, int index, int by) {
    HTMLElement button = Dom.button(parent, sign, () -> slide(index, before -> before + by));
    button.setAttribute("aria-label", label);
    button.setTabIndex(-1);
  }

  private void slide(int index, IntUnaryOperator change) {
    Tool.Slider slider = (Tool.Slider) tools.get(index);
    int value = Math.max(slider.min(), Math.min(slider.max(), change.applyAsInt(slider.value())));
    controller.guard(() -> slider.set().accept(value));
  }

  private void press(Tool.Button button) {
    if (button.state() != Tool.State.DISABLED) {
      controller.guard(button.press());
    }
  }

  private void update(HTMLElement part, Tool tool) {
    if (tool instanceof Tool.Button button) {
      set(part, "aria-pressed", button.state() == Tool.State.CHOSEN ? "true" : "");
      set(part, "aria-disabled", button.state() == Tool.State.DISABLED ? "true" : "");
      set(part, "data-main", button.state() == Tool.State.MAIN ? "true" : "");
      Dom.setText(part.querySelector("kbd"), art.keyOf(button.shortcut()));
    } else if (tool instanceof Tool.Slider slider) {
      HTMLInputElement input = (HTMLInputElement) part.querySelector("input");
      set(input, "min", Integer.toString(slider.min()));
      set(input, "max", Integer.toString(slider.max()));
      set(input, "step", Integer.toString(slider.step()));
      input.setValue(Integer.toString(slider.value()));
      Dom.setText(part.querySelector("b"), Integer.toString(slider.value()));
    } else if (tool instanceof Tool.Field field) {
      Dom.setText(
          part.querySelector("small"), share(field.text().length(), field.mostCharacters()));
    } else if (tool instanceof Tool.Meter meter) {
      Dom.setText(part.querySelector("span"), share(meter.used(), meter.most()));
      set(part.querySelector("progress"), "max", Integer.toString(meter.most()));
      set(part.querySelector("progress"), "value", Integer.toString(meter.used()));
    } else if (tool instanceof Tool.Note note) {
      Dom.setText(part, note.label());
      set(part, "class", note.warning() ? "problem" : "");
    }
  }

  private static String share(int used, int most) {
    return Numerals.grouped(used) + " of " + Numerals.grouped(most);
  }

  /** Nothing removes the attribute. An equal value is left alone, which spares a layout. */
  @JSBody(
      params = {"element", "name", "value"},
      script =
          "if (!value) element.removeAttribute(name); else if (element.getAttribute(name) !=="
              + " value) element.setAttribute(name, value);")
  private static native void set(HTMLElement element, String name, String value);
}
