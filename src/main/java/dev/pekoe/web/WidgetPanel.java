package dev.pekoe.web;

import dev.pekoe.app.Session;
import dev.pekoe.input.Action;
import dev.pekoe.input.Command;
import dev.pekoe.input.Controls;
import dev.pekoe.ui.Numerals;
import dev.pekoe.ui.Widget;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** Shows a game's widgets. Elements are kept while the labels stay the same, and so keep focus. */
final class WidgetPanel {
  private final HTMLElement element;

  private final Shell shell;
  private final List<String> labels = new ArrayList<>();
  private final List<HTMLElement> parts = new ArrayList<>();

  WidgetPanel(HTMLElement parent, Shell shell) {
    element = Dom.add(parent, "aside", "#widgets");
    element.setAttribute("aria-label", "Game controls");

    this.shell = shell;
  }

  void show(List<Widget> widgets) {
    List<String> wanted = new ArrayList<>();
    widgets.forEach(widget -> wanted.add(widget.label()));
    if (!wanted.equals(labels)) {
      labels.clear();
      labels.addAll(wanted);
      parts.clear();
      Dom.clear(element);
      widgets.forEach(widget -> parts.add(build(widget)));
    }
    for (int i = 0; i < widgets.size(); i++) {
      HTMLElement part = parts.get(i);
      if (widgets.get(i) instanceof Widget.Readout readout) {
        Dom.setText(part, readout.text());
      } else if (widgets.get(i) instanceof Widget.Toggle toggle) {
        part.setAttribute("aria-pressed", Boolean.toString(toggle.on()));
      } else if (widgets.get(i) instanceof Widget.NumberField field && !Dom.hasFocus(part)) {
        ((HTMLInputElement) part).setValue(Integer.toString(field.value()));
      }
    }
  }

  private HTMLElement build(Widget widget) {
    if (widget instanceof Widget.Button button) {
      return button(button.label(), button.action());
    } else if (widget instanceof Widget.Toggle toggle) {
      return button(toggle.label(), toggle.action());
    } else if (widget instanceof Widget.NumberField field) {
      return numberField(field);
    }
    HTMLElement output = Dom.add(Dom.add(element, "div", "readout", widget.label()), "output", "");
    output.setAttribute("aria-live", "off");
    return output;
  }

  private HTMLElement button(String label, Action action) {
    HTMLElement button = Dom.button(element, label, () -> send(controls -> controls.tap(action)));
    String input = shell.devices.label(action);
    if (!input.isEmpty() && shell.devices.lastUsed() != Devices.Kind.TOUCH) {
      Dom.add(button, "kbd", "", input);
    }
    return button;
  }

  private HTMLElement numberField(Widget.NumberField field) {
    HTMLElement label = Dom.add(element, "label", "", field.label());
    HTMLInputElement input = (HTMLInputElement) Dom.add(label, "input", "");
    HTMLElement problem = Dom.add(label, "span", "problem");
    input.setAttribute("inputmode", "numeric");
    problem.setAttribute("role", "alert");
    input.addEventListener(
        "change",
        event -> {
          try {
            int value =
                Numerals.parse(field.label(), input.getValue().trim(), field.min(), field.max());
            send(controls -> controls.send(new Command(field.label(), value)));
            Dom.clear(problem);
            input.blur();
          } catch (IllegalArgumentException e) {
            problem.setTextContent(e.getMessage());
          }
        });
    return input;
  }

  private void send(Consumer<Controls> input) {
    Session session = shell.playerSession();
    if (session != null) {
      input.accept(session.controls());
    }
  }
}
