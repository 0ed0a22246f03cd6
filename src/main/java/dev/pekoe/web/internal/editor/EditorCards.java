package dev.pekoe.web.internal.editor;

import dev.pekoe.app.internal.shell.editor.EditorController;
import dev.pekoe.app.internal.shell.flow.Flow;
import dev.pekoe.app.internal.shell.flow.Screen;
import dev.pekoe.editor.Workbench;
import dev.pekoe.web.internal.dom.Dom;
import dev.pekoe.web.internal.screens.ScreenExtension;
import dev.pekoe.web.internal.screens.ScreenLayer;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The card on which an editor asks for text, and its buttons on the page's own cards. */
final class EditorCards implements ScreenExtension {
  private final ScreenLayer layer;
  private final Flow flow;
  private final EditorController controller;

  EditorCards(ScreenLayer layer, Flow flow, EditorController controller) {
    this.layer = layer;
    this.flow = flow;
    this.controller = controller;
  }

  @Override
  public boolean build(Screen screen) {
    if (screen.kind() != Screen.Kind.TEXT || !controller.isEditing()) {
      return false;
    }
    Workbench.Question question = controller.question();
    HTMLElement card = layer.open("card wide", question.label());
    HTMLInputElement field = (HTMLInputElement) Dom.add(card, "input", "paste");
    field.setAttribute("aria-label", question.label());
    field.setAttribute("maxlength", Integer.toString(question.mostCharacters()));
    field.setValue(question.preset());
    Runnable answer = () -> controller.answer(field.getValue());
    field.addEventListener(
        "keydown",
        (KeyboardEvent event) -> {
          if (event.getKey().equals("Enter") && !event.isRepeat()) {
            event.stopPropagation();
            answer.run();
          }
        });
    HTMLElement row = Dom.add(card, "div", "row");
    Dom.button(row, "OK", answer).setClassName("first");
    Dom.button(row, "Cancel", flow.screens::close);
    field.focus();
    field.select();
    return true;
  }

  @Override
  public void addTo(Screen.Kind kind, HTMLElement parent) {
    if (kind == Screen.Kind.FRONT) {
      String card = "[data-game='" + controller.workbench.game() + "'] .row";
      Dom.button(
          ((HTMLElement) parent.getParentNode()).querySelector(card),
          controller.info.title(),
          controller::enter);
    } else if (controller.isTesting()) {
      Dom.button(parent, "Back to the editor", controller::enter);
    } else if (controller.dataOnShow().length > 0) {
      HTMLElement row = kind == Screen.Kind.END ? Dom.add(parent, "div", "row") : parent;
      Dom.button(row, "Keep it", controller::keepDataOnShow);
      Dom.button(row, "Open in the editor", controller::openDataOnShow);
    }
  }

  @Override
  public void addToScores(HTMLElement list) {}
}
