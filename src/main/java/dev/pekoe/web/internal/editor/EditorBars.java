package dev.pekoe.web.internal.editor;

import dev.pekoe.app.internal.shell.editor.EditorController;
import dev.pekoe.app.internal.shell.flow.Flow;
import dev.pekoe.editor.Tool;
import dev.pekoe.editor.Toolbars;
import dev.pekoe.web.internal.dom.Dom;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** The toolbars around an editor's picture, and the button that leads back from a test run. */
final class EditorBars {
  private static final String MENU_ICON = "M4 6h16M4 12h16M4 18h16";
  private static final String PENCIL_ICON = "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4";

  private final HTMLElement element;
  private final HTMLElement stage = Dom.byId("stage");
  private final HTMLElement back;
  private final EditorController controller;
  private final ToolArt art;
  private final ToolPanel options;
  private final ToolPanel modes;
  private final ToolPanel actions;
  private final Tool menu;

  EditorBars(HTMLElement room, Flow flow, EditorController controller, ToolArt art) {
    this.controller = controller;
    this.art = art;
    element = Dom.add(room, "div", "editor");
    // The options come first, so that one Tab reaches those of the selection.
    options = addBar("#editor-options", "Options");
    modes = addBar("#editor-modes", "Tools");
    actions = addBar("#editor-actions", "Actions");
    menu = new Tool.Button("Menu", flow::togglePause).withIcon(MENU_ICON);
    back = Dom.button(stage, "", controller::enter);
    back.setClassName("editor-back");
    ToolArt.addIcon(back, PENCIL_ICON);
    Dom.add(back, "span", "", "Edit");
    Dom.add(back, "kbd", "");
    refresh();
  }

  private ToolPanel addBar(String id, String label) {
    HTMLElement bar = Dom.add(element, "div", id);
    bar.setAttribute("role", "group");
    bar.setAttribute("aria-label", label);
    return new ToolPanel(bar, controller, art);
  }

  /** Call it on every frame. */
  void refresh() {
    if (back.isHidden() == controller.isTesting()) {
      back.setHidden(!controller.isTesting());
      List<String> keys = controller.testKeys();
      Dom.setText(back.querySelector("kbd"), keys.isEmpty() ? "" : art.nameOfKey(keys.get(0)));
    }
    if (controller.isTesting()) {
      placeAtFoot(back, stage.querySelector("canvas"));
    }
    if (element.isHidden() == controller.isEditing()) {
      element.setHidden(!controller.isEditing());
    }
    controller.guard(this::show);
  }

  /** On the picture, since the touch controls may be anywhere around it. */
  @JSBody(
      params = {"button", "canvas"},
      script =
          "button.style.left = canvas.style.left; button.style.top = parseFloat(canvas.style.top) +"
              + " parseFloat(canvas.style.height) + 'px';")
  private static native void placeAtFoot(HTMLElement button, HTMLElement canvas);

  private void show() {
    Toolbars wanted = controller.workbench.toolbars();
    List<Tool> withMenu = new ArrayList<>(wanted.actions());
    withMenu.add(0, menu);
    actions.show(withMenu);
    modes.show(wanted.modes());
    options.show(wanted.options());
    controller.resize(
        stage.getClientWidth(),
        stage.getClientHeight(),
        element.querySelector("#editor-options").getClientHeight());
  }
}
