package dev.pekoe.arcade;

import dev.pekoe.app.Game;
import dev.pekoe.arcade.elevenses.editor.TrackEditor;
import dev.pekoe.web.Launcher;
import java.util.ArrayList;
import java.util.List;

/** Where the browser starts. */
public final class ArcadeLauncher {
  private ArcadeLauncher() {}

  /** The loader calls this. */
  public static void main(String[] args) {
    List<Game> all = new ArrayList<>(Arcade.games());
    all.add(new TrackEditor());
    Launcher.launch("arcade", all);
  }
}
