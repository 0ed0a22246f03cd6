package dev.pekoe.web.internal.editor;

import dev.pekoe.app.internal.shell.bindings.Bindings;
import dev.pekoe.app.internal.shell.editor.EditorController;
import dev.pekoe.app.internal.shell.flow.Flow;
import dev.pekoe.app.internal.shell.flow.Navigation;
import dev.pekoe.app.internal.shell.flow.Screen;
import dev.pekoe.editor.Workbench;
import dev.pekoe.web.internal.dom.Dom;
import dev.pekoe.web.internal.screens.ScreenExtension;
import dev.pekoe.web.internal.screens.ScreenLayer;
import java.util.Objects;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** An editor's cards, and its buttons on the page's own cards. */
final class EditorCards implements ScreenExtension {
  private final ScreenLayer layer;
  private final Flow flow;
  private final Navigation navigation;
  private final EditorController controller;
  private final ToolArt art;

  EditorCards(
      ScreenLayer layer,
      Flow flow,
      Navigation navigation,
      EditorController controller,
      ToolArt art) {
    this.layer = layer;
    this.flow = flow;
    this.navigation = navigation;
    this.controller = controller;
    this.art = art;
  }

  @Override
  public boolean build(Screen screen) {
    Workbench.Card wanted = controller.workbench.card();
    if (!controller.isEditing()) {
      return false;
    } else if (screen.kind() == Screen.Kind.PAUSE) {
      showMenu();
    } else if (screen.kind() == Screen.Kind.EDITOR && wanted != null) {
      show(wanted);
    }
    return screen.kind() == Screen.Kind.PAUSE || screen.kind() == Screen.Kind.EDITOR;
  }

  private void show(Workbench.Card wanted) {
    HTMLElement card = layer.open("card widest", wanted.title());
    ToolPanel panel = new ToolPanel(Dom.add(card, "div", "tools"), controller, art);
    Dom.button(Dom.add(card, "div", "row"), "Close", flow.screens::close);
    card.addEventListener(
        "keydown",
        (KeyboardEvent event) -> {
          if (event.getKey().equals("Enter") && Dom.comesFrom(event, ".paste")) {
            event.stopPropagation();
            flow.screens.close();
          }
        });
    layer.keepFresh(() -> controller.guard(() -> panel.show(wanted.tools().get())));
    // A field with the focus would raise a phone's keyboard over the rest.
    HTMLElement first = card.querySelector("#app:not([data-device=TOUCH]) :is(button, input)");
    if (first != null) {
      first.focus();
    }
  }

  /** An editor has nothing to pause or restart. */
  private void showMenu() {
    Bindings bindings = Objects.requireNonNull(flow.play()).bindings;
    HTMLElement actions =
        Dom.add(layer.open("card pause", controller.info.title()), "div", "actions");
    Dom.focusFirst(Dom.button(actions, "Go on editing", () -> flow.hold(false)));
    Dom.button(actions, "Help", () -> flow.screens.open(Screen.of(Screen.Kind.HELP, bindings)));
    Dom.button(
        actions, "Settings", () -> flow.screens.open(Screen.of(Screen.Kind.SETTINGS, bindings)));
    Dom.button(actions, "Leave", navigation::toMenu);
  }

  @Override
  public void addTo(Screen.Kind kind, HTMLElement parent) {
    if (kind == Screen.Kind.FRONT) {
      return;
    } else if (controller.isTesting()) {
      Dom.button(rowIn(parent, kind), "Back to the editor", controller::enter);
    } else if (controller.dataOnShow().length > 0) {
      HTMLElement row = rowIn(parent, kind);
      HTMLElement keep = Dom.button(row, "Keep it", () -> {});
      keep.setAttribute("aria-live", "polite");
      String kept = "✓ Kept in “" + controller.info.title() + "”";
      Dom.on(
          keep,
          "click",
          () -> keep.setTextContent(controller.keepDataOnShow() ? kept : "No room to keep it"));
      Dom.button(row, "Open in the editor", controller::openDataOnShow);
    }
  }

  private static HTMLElement rowIn(HTMLElement parent, Screen.Kind kind) {
    return kind == Screen.Kind.PAUSE ? parent : Dom.add(parent, "div", "row");
  }

  @Override
  public void addToScores(HTMLElement list) {}
}
