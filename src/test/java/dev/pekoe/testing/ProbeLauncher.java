package dev.pekoe.testing;

import dev.pekoe.maps.TileMap;
import dev.pekoe.web.Launcher;
import java.util.List;

/** Starts the games that exist only for browser tests. */
public final class ProbeLauncher {
  private ProbeLauncher() {}

  public static void main(String[] args) {
    Launcher.launch(
        "probe",
        List.of(
            new GalleryGame(),
            new TortureGame(),
            new FaultyGame(),
            new TallyGame(),
            new SceneryGame(),
            new CliffsGame(() -> TileMap.load(CliffsGame.KEY)),
            new SeamsGame()));
  }
}
