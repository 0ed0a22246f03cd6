package dev.pekoe.testing;

import dev.pekoe.maps.TileMap;
import dev.pekoe.web.Launcher;
import java.util.List;
import org.teavm.jso.JSBody;

/** Starts the games that exist only for browser tests. */
public final class ProbeLauncher {
  private ProbeLauncher() {}

  public static void main(String[] args) {
    if (isCellarAlone()) {
      Launcher.launch("probe", List.of(new CellarGame()));
      return;
    }
    Launcher.launch(
        "probe",
        List.of(
            new GalleryGame(),
            new TortureGame(),
            new FaultyGame(),
            new TallyGame(),
            new SceneryGame(),
            new CliffsGame(() -> TileMap.load(CliffsGame.KEY)),
            new SeamsGame(),
            new LanternsGame(),
            new DrawingGame(),
            new BestiaryGame(),
            new CellarGame()));
  }

  @JSBody(script = "return !!window.cellarAlone;")
  private static native boolean isCellarAlone();
}
