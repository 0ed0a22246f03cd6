package dev.pekoe.app.internal.shell.snapshots;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.runtime.resume.RunSnapshots;
import dev.pekoe.app.internal.runtime.resume.SnapshotWriter;
import dev.pekoe.app.internal.shell.flow.Flow;
import dev.pekoe.app.internal.shell.flow.Host;
import dev.pekoe.app.internal.shell.flow.Play;
import dev.pekoe.app.internal.shell.flow.Shortcut;
import dev.pekoe.app.internal.shell.saves.SaveListener;
import dev.pekoe.app.internal.shell.viewer.LiveRunReplays;
import dev.pekoe.ecs.World;
import dev.pekoe.input.internal.TapePlayback;
import dev.pekoe.math.Maths;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Gives the page's runs their snapshots, and writes them a little on each frame. */
public final class SnapshotKeeper {
  /** How long a frame may spend on writing. */
  private static final double FRAME_MS = 2;

  /** A shorter run is played again in no time. */
  private static final double SHORTEST_SECONDS = 5;

  /** Large snapshots are stored less often during play, to spare the disk. */
  private static final double BYTES_A_SECOND = 200_000;

  private final SnapshotStore store;
  private final Host host;
  private final String build;
  private final Predicate<Game> fits;

  /** The runs whose snapshots are being written, oldest first. */
  private final List<Followed> writing = new ArrayList<>();

  /**
   * Make it after the page's {@code ReplayController}, since a snapshot holds what that records.
   *
   * @param build text that differs between any two builds of the site
   * @param fits whether a snapshot holds all of a game's state. Other games replay their inputs
   */
  public SnapshotKeeper(
      Flow flow, Host host, SnapshotStore store, String build, Predicate<Game> fits) {
    this.fits = fits;
    this.store = store;
    this.host = host;
    this.build = build;
    flow.onBegin(this::follow);
  }

  /** Call it on every frame. */
  public void frame() {
    if (!writing.isEmpty()) {
      double until = host.nowMs() + FRAME_MS;
      writing.get(0).advance(() -> host.nowMs() < until);
    }
  }

  /** Call it when no more frames may come. */
  public void finish() {
    while (!writing.isEmpty()) {
      writing.get(0).advance(() -> true);
    }
  }

  private void follow(Play play) {
    if (play.keeper.isSaved() && fits.test(play.session.game())) {
      Followed followed = new Followed(play);
      play.shortcut = followed;
      play.keeper.listener = followed;
    }
  }

  private final class Followed implements Shortcut, SaveListener {
    private final Play play;
    private final RunSnapshots snapshots;
    private @Nullable SnapshotWriter writer;
    private int dueOnTick;
    private boolean awaited;
    private byte @Nullable [] fetched;

    Followed(Play play) {
      this.play = play;
      LiveRunReplays replays = LiveRunReplays.of(play.session);
      snapshots =
          new RunSnapshots(
              play.keeper.run,
              play.session,
              build,
              replays == null ? null : replays.recorder,
              play.highlights);
    }

    @Override
    public void fetch() {
      finish();
      awaited = true;
      store.get(
          play.keeper.itemName(),
          bytes -> {
            awaited = false;
            fetched = bytes;
          });
    }

    @Override
    public boolean isAwaited() {
      return awaited;
    }

    @Override
    public @Nullable TapePlayback take(byte[] tape) {
      byte[] stored = fetched;
      fetched = null;
      return stored == null ? null : snapshots.skipTo(stored, tape);
    }

    @Override
    public boolean isWhole() {
      return snapshots.isWhole();
    }

    @Override
    public void saved(boolean stopped) {
      World world = play.session.world();
      boolean due = stopped || world.tick() >= dueOnTick;
      if (due && writer == null && world.tick() * world.dt() >= SHORTEST_SECONDS) {
        host.attempt(() -> writer = snapshots.write(), cause -> {});
        if (writer != null) {
          writing.add(this);
        }
      }
    }

    @Override
    public void removed(String item) {
      stop();
      store.remove(item);
    }

    /** If writing fails, the last snapshot stays, and the inputs make up for the rest. */
    void advance(BooleanSupplier hasTime) {
      host.attempt(
          () -> {
            byte[] bytes = Objects.requireNonNull(writer).advance(hasTime);
            if (bytes != null) {
              stop();
              put(bytes);
            }
          },
          cause -> stop());
    }

    private void put(byte[] bytes) {
      World world = play.session.world();
      int size = bytes.length > 0 ? bytes.length : SnapshotWriter.MOST_BYTES;
      dueOnTick = world.tick() + Maths.floor(size / BYTES_A_SECOND / world.dt());
      if (bytes.length > 0) {
        store.put(play.keeper.itemName(), bytes);
      }
    }

    private void stop() {
      writer = null;
      writing.remove(this);
    }
  }
}
