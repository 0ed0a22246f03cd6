package dev.pekoe.app.internal.shell.viewer;

import dev.pekoe.app.Game;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.runtime.replay.ReplayFile;
import dev.pekoe.app.internal.runtime.replay.ReplayHeader;
import dev.pekoe.app.internal.runtime.replay.ReplayRecorder;
import dev.pekoe.app.internal.runtime.sim.InputLog;
import dev.pekoe.app.internal.shell.flow.Host;
import dev.pekoe.app.internal.shell.saves.ReplayArchive;
import dev.pekoe.app.internal.shell.saves.SavedRun;
import dev.pekoe.app.internal.shell.saves.Settings;
import dev.pekoe.input.internal.TapeReader;
import dev.pekoe.math.DeterminismExempt;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Keeps the replays in step with the saved data: as scores are entered, exported and imported. */
@DeterminismExempt("saved data never reaches a simulation in this order")
final class ReplayKeeper implements ReplayArchive {
  private final KeptReplays kept;
  private final List<Game> games;
  private final Settings settings;
  private final Host host;

  ReplayKeeper(KeptReplays kept, List<Game> games, Settings settings, Host host) {
    this.kept = kept;
    this.games = games;
    this.settings = settings;
    this.host = host;
  }

  @Override
  public void entered(String item, Session session) {
    LiveRunReplays liveReplays = LiveRunReplays.of(session);
    if (liveReplays != null) {
      host.attempt(() -> kept.put(item, liveReplays.whole()), host::notice);
    }
  }

  @Override
  public void entered(String item, SavedRun saved) {
    if (!saved.check().isEmpty() && saved.rules() != 0) {
      host.attempt(() -> kept.put(item, replayOf(saved)), host::log);
    }
  }

  private ReplayFile replayOf(SavedRun saved) {
    byte[] tape = TapeReader.bytesOf(saved.inputs());
    RunConfig start = saved.start();
    ReplayHeader header =
        new ReplayHeader(
            start.game().info().id(),
            saved.rules(),
            saved.aids() | (start.mode().daily() ? ReplayHeader.DAILY : 0),
            host.today(),
            settings.name(),
            saved.status(),
            saved.points(),
            TapeReader.read(tape, InputLog.MOST_TICKS).size());
    return ReplayRecorder.ofSaved(start, header, saved.check(), tape);
  }

  @Override
  public void exportAll(Consumer<Map<String, String>> done) {
    kept.list(
        all -> {
          List<String> names = new ArrayList<>(all);
          names.removeIf(kept::isOrphan);
          names.sort(null);
          Map<String, String> texts = new LinkedHashMap<>();
          Runnable arrived = after(names.size(), () -> done.accept(texts));
          for (String name : names) {
            kept.get(
                name,
                text -> {
                  texts.put(name, text);
                  arrived.run();
                });
          }
        });
  }

  @Override
  public void importAll(Map<String, String> texts, Consumer<Imported> done) {
    double wanted = 0;
    for (String text : texts.values()) {
      wanted += text.length();
    }
    kept.makeRoom(wanted, () -> new Import(texts, done).start());
  }

  /** Gives what to run as each of some answers comes. The last one runs {@code then}. */
  private static Runnable after(int answers, Runnable then) {
    int[] left = {answers};
    if (answers == 0) {
      then.run();
    }
    return () -> {
      if (--left[0] == 0) {
        then.run();
      }
    };
  }

  @DeterminismExempt("saved data never reaches a simulation in this order")
  private final class Import {
    private final Map<String, String> texts;
    private final Runnable settled;
    private int added;
    private int damaged;
    private int refused;

    Import(Map<String, String> texts, Consumer<Imported> done) {
      this.texts = texts;
      settled = after(texts.size(), () -> done.accept(new Imported(added, damaged, refused)));
    }

    void start() {
      texts.forEach((name, text) -> kept.get(name, here -> bringIn(name, text, here)));
    }

    private void bringIn(String name, String text, String here) {
      if (text.equals(here) || kept.isOrphan(name) || !isBetter(name, text, here)) {
        settled.run();
        return;
      }
      kept.putIfRoom(
          name,
          text,
          stored -> {
            added += stored ? 1 : 0;
            refused += stored ? 0 : 1;
            settled.run();
          });
    }

    private boolean isBetter(String name, String text, String here) {
      ReplayFile replay = ReplayRanking.readOrNull(text);
      damaged += replay == null ? 1 : 0;
      return replay != null
          && ReplayRanking.beats(
              replay, here, KeptReplays.isOfScore(name) ? null : replay.gameAmong(games), host);
    }
  }
}
