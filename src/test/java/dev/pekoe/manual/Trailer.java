package dev.pekoe.manual;

import dev.pekoe.testing.Browsers;
import dev.pekoe.testing.Page;
import dev.pekoe.testing.TestServer;
import dev.pekoe.tools.project.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;

/** Films the bots for the README's animation. {@code scripts/trailer} joins the frames. */
public final class Trailer {
  private static final int TICKS_A_FRAME = 3;
  private static final int WIDTH = 640;
  private static final int HEIGHT = 360;

  private static final List<Shot> SHOTS =
      List.of(
          new Shot("shardstorm", "seed=3&wave=9", 255, 390),
          new Shot("encore", "room=24", 60, 270),
          new Shot("elevenses", "track=1&gold=1", 150, 270));

  private record Shot(String game, String options, int fromTick, int toTick) {}

  private Trailer() {}

  /** Takes the built site's folder, and one for the frames. */
  public static void main(String[] args) throws IOException {
    Path frames = Path.of(args[1]);
    Folders.empty(frames);
    try (TestServer server = new TestServer(Path.of(args[0]));
        Page page = Browsers.CHROMIUM.open()) {
      for (Shot shot : SHOTS) {
        page.open(server.url("autoplay&paused&game=" + shot.game + "&" + shot.options));
        page.await("pekoe.game");
        page.eval("pekoe.step(" + shot.fromTick + ")");
        for (int tick = shot.fromTick; tick < shot.toTick; tick += TICKS_A_FRAME) {
          Files.write(frames.resolve("%s-%05d.png".formatted(shot.game, tick)), nextFrame(page));
        }
      }
    }
  }

  private static byte[] nextFrame(Page page) {
    String script =
        """
        (() => {
          pekoe.step(%d);
          const small = Object.assign(document.createElement('canvas'), {width: %d, height: %d});
          const pen = Object.assign(small.getContext('2d'), {imageSmoothingQuality: 'high'});
          pen.drawImage(document.querySelector('#stage canvas'), 0, 0, small.width, small.height);
          return small.toDataURL().split(',')[1];
        })()\
        """;
    return Base64.getDecoder()
        .decode((String) page.eval(script.formatted(TICKS_A_FRAME, WIDTH, HEIGHT)));
  }
}
