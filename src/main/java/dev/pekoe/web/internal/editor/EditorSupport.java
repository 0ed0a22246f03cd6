package dev.pekoe.web.internal.editor;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.shell.editor.EditorController;
import dev.pekoe.app.internal.shell.flow.Play;
import dev.pekoe.editor.Workbench;
import dev.pekoe.internal.InstalledBy;
import dev.pekoe.web.internal.features.PageFeature;
import dev.pekoe.web.internal.features.PageParts;
import java.util.ArrayList;
import java.util.List;

/** Adds level editors to the page. */
@InstalledBy(Workbench.class)
public final class EditorSupport implements PageFeature {
  private final List<Runnable> onRunStarted = new ArrayList<>();

  @Override
  public void install(PageParts page) {
    for (Game game : page.games()) {
      if (game.info().listing().workbench != null) {
        install(page, game);
      }
    }
  }

  private void install(PageParts page, Game editor) {
    EditorController controller =
        new EditorController(
            editor, page.games(), page.flow(), page.navigation(), page.host(), page.data());
    ToolArt art = new ToolArt(page.flow(), page.devices(), page.library());
    EditorBars bars = new EditorBars(page.room(), page.flow(), controller, art);
    EditorInput input = new EditorInput(controller);
    page.layer()
        .extend(new EditorCards(page.layer(), page.flow(), page.navigation(), controller, art));
    page.everyFrame().add(controller::update);
    page.everyFrame().add(bars::refresh);
    onRunStarted.add(input::restart);
    onRunStarted.add(bars::refresh);
    input.listen();
  }

  @Override
  public void runStarted(Play play) {
    onRunStarted.forEach(Runnable::run);
  }
}
