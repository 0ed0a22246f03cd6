package dev.pekoe.web.internal.editor;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.shell.editor.EditorController;
import dev.pekoe.editor.Workbench;
import dev.pekoe.internal.InstalledBy;
import dev.pekoe.web.internal.features.PageFeature;
import dev.pekoe.web.internal.features.PageParts;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;

/** Adds level editors to the page. */
@InstalledBy(Workbench.class)
public final class EditorSupport implements PageFeature {
  @Override
  public void install(PageParts page) {
    for (Game game : page.games()) {
      if (game.info().listing().workbench != null) {
        EditorController controller =
            new EditorController(
                game, page.games(), page.flow(), page.navigation(), page.host(), page.data());
        page.layer().extend(new EditorCards(page.layer(), page.flow(), controller));
        page.everyFrame().add(controller::update);
        // Before the game's keys, or the editor would hear the key that led back to it.
        Window.current()
            .addEventListener("keydown", (KeyboardEvent event) -> press(controller, event), true);
      }
    }
  }

  private static void press(EditorController controller, KeyboardEvent event) {
    boolean used;
    if (event.isCtrlKey() || event.isMetaKey()) {
      boolean z = event.getKey().equals("z") || event.getKey().equals("Z");
      boolean redo = event.getKey().equals("y") || (z && event.isShiftKey());
      used = (z || redo) && controller.send(redo ? Workbench.REDO : Workbench.UNDO);
    } else if (controller.leadsBack(event.getCode())) {
      used = true;
      if (!event.isRepeat()) {
        controller.enter();
      }
    } else {
      used = event.isRepeat() && controller.isTestKeyInEditor(event.getCode());
    }
    if (used) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
}
