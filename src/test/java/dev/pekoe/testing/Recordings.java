package dev.pekoe.testing;

import dev.pekoe.app.Game;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.runtime.replay.ReplayRecorder;
import java.util.Map;
import java.util.function.Consumer;

/** Replays for tests. */
public final class Recordings {
  private Recordings() {}

  /** Records a session, which {@code play} takes from tick 0 to wherever it is to end. */
  public static String of(Game game, Map<String, Integer> options, Consumer<Session> play) {
    Session session = new Session(game, 7, options);
    ReplayRecorder recorder = new ReplayRecorder(RunConfig.of(game, 7, options, false), session);
    play.accept(session);
    return recorder.finish("Zoë <b>", 20270131, 0).toText();
  }

  public static String ofBot(Game game, int ticks) {
    return of(game, Map.of(), session -> session.autoplay().step(ticks));
  }
}
