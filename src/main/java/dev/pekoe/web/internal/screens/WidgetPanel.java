package dev.pekoe.web.internal.screens;

import dev.pekoe.app.internal.shell.bindings.Bindings;
import dev.pekoe.app.internal.shell.bindings.Devices;
import dev.pekoe.app.internal.shell.bindings.InputLabels;
import dev.pekoe.app.internal.shell.flow.Flow;
import dev.pekoe.app.internal.shell.flow.Play;
import dev.pekoe.diagnostics.internal.Warnings;
import dev.pekoe.input.Action;
import dev.pekoe.input.Command;
import dev.pekoe.input.Controls;
import dev.pekoe.ui.Numerals;
import dev.pekoe.ui.Widget;
import dev.pekoe.web.internal.dom.Dom;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.dom.xml.NodeList;

/**
 * Shows a game's widgets. Elements are kept while the controls stay the same, and so keep focus.
 */
public final class WidgetPanel {
  /** New text has the browser lay out and paint the panel, and is not read any faster than this. */
  private static final int FRAMES_PER_READING = 6;

  private final HTMLElement element;
  private final Flow flow;
  private final Devices devices;
  private final InputLabels labels;
  private final List<HTMLElement> parts = new ArrayList<>();

  /** The widgets that the elements were built for, without the values that change. */
  private List<Widget> built = List.of();

  private List<Widget> shown = List.of();
  private @Nullable Bindings bindings;
  private int framesToReading;

  public WidgetPanel(HTMLElement parent, Flow flow, Devices devices, InputLabels labels) {
    element = Dom.add(parent, "aside", "#widgets");
    element.setAttribute("aria-label", "Game controls");
    this.flow = flow;
    this.devices = devices;
    this.labels = labels;
  }

  /** Shows the keys anew, after the device or the bindings have changed. */
  public void relabel(@Nullable Bindings present) {
    bindings = present;
    for (int i = 0; i < built.size(); i++) {
      Action action = actionOf(built.get(i));
      if (action != null) {
        boolean touched = devices.lastUsed() == Devices.Kind.TOUCH;
        Dom.setText(
            parts.get(i).querySelector("kbd"),
            present == null || touched ? "" : labels.promptsFor(present).label(action));
      }
    }
  }

  public void show(List<Widget> widgets) {
    List<Widget> wanted = new ArrayList<>();
    for (Widget widget : widgets) {
      wanted.add(withoutValue(widget));
    }
    if (!wanted.equals(built)) {
      built = wanted;
      shown = widgets;
      parts.clear();
      Dom.clear(element);
      for (Widget widget : widgets) {
        parts.add(build(widget));
      }
      relabel(bindings);
      framesToReading = 0;
    }
    boolean reading = framesToReading == 0 || !flow.isRunning();
    framesToReading = (reading ? FRAMES_PER_READING : framesToReading) - 1;
    for (int i = 0; i < widgets.size(); i++) {
      HTMLElement part = parts.get(i);
      if (widgets.get(i) instanceof Widget.Readout readout && reading) {
        Dom.setText(part, readout.text());
      } else if (widgets.get(i) instanceof Widget.Toggle toggle) {
        part.setAttribute("aria-pressed", Boolean.toString(toggle.on()));
      } else if (widgets.get(i) instanceof Widget.NumberField field && !Dom.hasFocus(part)) {
        ((HTMLInputElement) part).setValue(Integer.toString(field.value()));
        if (!field.equals(shown.get(i))) {
          Dom.clear((HTMLElement) part.getNextSibling());
        }
      }
    }
    shown = widgets;
  }

  private static Widget withoutValue(Widget widget) {
    if (widget instanceof Widget.Toggle toggle) {
      return new Widget.Toggle(toggle.label(), toggle.action(), false);
    } else if (widget instanceof Widget.NumberField field) {
      return new Widget.NumberField(field.label(), 0, field.min(), field.max());
    }
    return widget instanceof Widget.Readout ? new Widget.Readout(widget.label(), "") : widget;
  }

  private static @Nullable Action actionOf(Widget widget) {
    if (widget instanceof Widget.Button button) {
      return button.action();
    }
    return widget instanceof Widget.Toggle toggle ? toggle.action() : null;
  }

  private HTMLElement build(Widget widget) {
    Action action = actionOf(widget);
    if (action != null) {
      HTMLElement button =
          Dom.button(element, widget.label(), () -> send(controls -> controls.tap(action)));
      Dom.add(button, "kbd", "");
      return button;
    } else if (widget instanceof Widget.NumberField field) {
      return numberField(field);
    }
    HTMLElement output = Dom.add(Dom.add(element, "div", "readout", widget.label()), "output", "");
    output.setAttribute("aria-live", "off");
    return output;
  }

  private HTMLElement numberField(Widget.NumberField field) {
    for (Widget earlier : built.subList(0, parts.size())) {
      if (earlier instanceof Widget.NumberField && earlier.label().equals(field.label())) {
        Warnings.once(
            "Two number fields are labelled \""
                + field.label()
                + "\", so their commands cannot be told apart");
      }
    }
    HTMLElement label = Dom.add(element, "label", "", field.label());
    HTMLInputElement input = (HTMLInputElement) Dom.add(label, "input", "");
    HTMLElement problem = Dom.add(label, "span", "problem");
    input.setAttribute("inputmode", "numeric");
    problem.setAttribute("role", "alert");
    Dom.on(input, "input", () -> Dom.clear(problem));
    Dom.cancelOnEscape(input, () -> Dom.clear(problem));
    input.addEventListener(
        "change",
        event -> {
          try {
            int value =
                Numerals.parseTyped(field.label(), input.getValue(), field.min(), field.max());
            send(controls -> controls.send(new Command(field.label(), value)));
            input.blur();
          } catch (IllegalArgumentException e) {
            problem.setTextContent(e.getMessage());
          }
        });
    return input;
  }

  /** Using any control leaves the last complaint behind. */
  private void send(Consumer<Controls> input) {
    NodeList<? extends HTMLElement> problems = element.querySelectorAll(".problem");
    for (int i = 0; i < problems.getLength(); i++) {
      Dom.clear(problems.get(i));
    }
    Play play = flow.playing();
    if (play != null) {
      input.accept(play.session.controls());
    }
  }
}
