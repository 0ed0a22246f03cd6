package dev.pekoe.arcade.elevenses.editor;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.arcade.elevenses.model.Track;
import dev.pekoe.arcade.elevenses.view.Palette;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.editor.Workbench;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.input.Command;
import dev.pekoe.input.InputState;

/** Makes tracks for Elevenses. Its fields outlast a test run. */
public final class TrackEditor implements Game {
  private static final String PLACED = "assets/elevenses/sounds/knock.wav";
  private static final String CHANGED = "assets/elevenses/sounds/step.wav";

  final Workbench workbench = new Workbench("elevenses", EditorKeys.DRIVE);
  final Document document = new Document(workbench);
  final Editing editing = new Editing(document, new EditorCamera(workbench));

  private final Library library = new Library(workbench, editing);
  private final KeyboardCursor cursor = new KeyboardCursor(editing);
  private boolean started;
  private Track heard = document.track();

  /** The editor. List it after the game. */
  public TrackEditor() {
    EditorMenus menus = new EditorMenus(workbench, editing, library);
    workbench.showToolbars(new Toolbox(editing, menus, workbench)::toolbars);
    workbench.onGestures(editing);
  }

  @Override
  public GameInfo info() {
    return EditorKeys.addTo(new GameInfo("elevenses-editor", "Make a track"))
        .help(
            "Draw the ground, add contraptions, and press Drive. Reach the table, and you get a"
                + " link that holds the track and your run. Your tracks are saved as you go.")
        .help(
            "To look around, drag the strip at the top, or drag with two fingers or the right"
                + " button. A pinch or the wheel zooms.")
        .help(
            "With the keyboard, the arrows move a cursor, and Space presses there. Hold it to"
                + " draw. Q and E select the next thing along, the arrows then move it, and Tab"
                + " reaches its sliders. Shift slows the arrows. Each button shows its key.")
        .screen(1280, 720, Palette.INK)
        .editor(workbench);
  }

  @Override
  public void setUp(World world, Schedule systems) {
    byte[] opened = workbench.takeOpened();
    if (opened != null) {
      library.open(workbench.keep(opened));
    } else if (!started) {
      library.open(workbench.current());
    }
    started = true;
    editing.cancel();
    systems.add("history", this::obeyCommands);
    systems.add("shortcuts", workbench::pressShortcuts);
    systems.add("cursor", each -> cursor.run(InputState.of(each)));
    systems.add("scroll", each -> editing.scrollAtEdge());
    systems.add("uncover", each -> editing.uncoverSelection());
    systems.add("sounds", this::soundChanges);
    heard = document.track();
  }

  private void soundChanges(World world) {
    Track track = document.settled().track();
    if (!track.equals(heard)) {
      boolean added = track.contraptions().size() > heard.contraptions().size();
      AudioManager.of(world).playVaried(added ? PLACED : CHANGED, 0.5, 1, 0);
      heard = track;
    }
  }

  private void obeyCommands(World world) {
    library.frame();
    for (Command command : InputState.of(world).commands()) {
      if (command.name().equals(Workbench.UNDO)) {
        editing.travel(document::undo);
      } else if (command.name().equals(Workbench.REDO)) {
        editing.travel(document::redo);
      }
    }
  }

  @Override
  public void draw(World world, Graphics graphics) {
    library.frame();
    EditorView.draw(graphics, editing, cursor.isShown());
  }

  @Override
  public String status(World world) {
    return "Editing " + Library.titleOf(document.track()) + ".";
  }
}
