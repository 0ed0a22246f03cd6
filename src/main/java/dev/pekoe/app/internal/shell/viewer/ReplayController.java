package dev.pekoe.app.internal.shell.viewer;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.runtime.replay.ReplayBody;
import dev.pekoe.app.internal.runtime.replay.ReplayFile;
import dev.pekoe.app.internal.shell.flow.Flow;
import dev.pekoe.app.internal.shell.flow.Host;
import dev.pekoe.app.internal.shell.flow.Navigation;
import dev.pekoe.app.internal.shell.flow.Play;
import dev.pekoe.app.internal.shell.flow.Screen;
import dev.pekoe.app.internal.shell.saves.PlayerData;
import dev.pekoe.app.internal.shell.saves.Settings;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Records the page's runs, and opens replays to watch or race. */
public final class ReplayController {
  public final KeptReplays kept;

  private final Flow flow;
  private final Navigation navigation;
  private final Host host;
  private final List<Game> games;
  private final Settings settings;

  /** What the run that is beginning is raced against. */
  private @Nullable ReplayBody rival;

  private @Nullable ReplayFile unplayable;

  public ReplayController(
      Flow flow,
      Navigation navigation,
      Host host,
      List<Game> games,
      PlayerData data,
      AsyncTextStore textStore) {
    this.flow = flow;
    this.navigation = navigation;
    this.host = host;
    this.games = games;
    settings = data.settings();
    kept = new KeptReplays(textStore, data.saves(), host);
    data.archives().add(new ReplayKeeper(kept, games, settings, host));
    flow.onBegin(this::record);
  }

  private void record(Play play) {
    if (play.session.info().listing().replays != null) {
      LiveRunReplays liveReplays = new LiveRunReplays(play, kept, settings, host, flow.backlog);
      if (rival != null) {
        liveReplays.race(rival);
      }
    }
  }

  /** Null unless a replay is being watched. */
  public @Nullable ReplayViewer viewer() {
    Play play = flow.play();
    return play != null && play.driver() instanceof ReplayViewer viewer ? viewer : null;
  }

  /** Whether the present run was played on from a replay. */
  public boolean isTakenOver() {
    Play play = flow.play();
    return play != null
        && play.isLocal()
        && play.session.info().listing().replays != null
        && liveReplays() == null;
  }

  /** The replays of the present run. Null if it has none. */
  public @Nullable LiveRunReplays liveReplays() {
    Play play = flow.play();
    return LiveRunReplays.of(play == null ? null : play.session);
  }

  /** The run so far, or the replay that is being watched. Throws with the reason. */
  public ReplayFile present() {
    ReplayViewer viewer = viewer();
    LiveRunReplays liveReplays = liveReplays();
    if (viewer == null && liveReplays == null) {
      throw new IllegalStateException(
          flow.play() == null ? "No game is running" : "This run has no replay.");
    }
    return viewer != null ? viewer.file : Objects.requireNonNull(liveReplays).whole();
  }

  /**
   * Shows a replay, or a card that says why it cannot be played.
   *
   * @throws IllegalArgumentException with the cause, and with nothing changed, if it is damaged
   */
  public void open(ReplayFile file, boolean held) {
    Game game = file.gameAmong(games);
    if (game == null || !file.whyNot(game.info()).isEmpty()) {
      unplayable = file;
      flow.interrupt();
      flow.screens.open(
          Screen.of(Screen.Kind.OLD_REPLAY)
              .saying(List.of(file.whyNot(game == null ? null : game.info()))));
      return;
    }
    ReplayBody replayBody = file.open(game);
    flow.guestRuns.begin(
        replayBody.run,
        play -> new ReplayViewer(file, replayBody, play, flow, host, this::race),
        held);
  }

  /** The replay that the card of one that cannot be played is about. */
  public ReplayFile unplayable() {
    return Objects.requireNonNull(unplayable);
  }

  /** Hands the replay's run to the player, at the tick on show. It counts for nothing. */
  public void playFromHere() {
    ReplayViewer viewer = Objects.requireNonNull(viewer());
    int tick = viewer.replayPlayer.tick();
    flow.guestRuns.takeOver();
    navigation.restartBy(
        () -> {
          open(viewer.file, true);
          flow.seek(tick);
          flow.guestRuns.takeOver();
        });
  }

  /** Starts the replay's run afresh for the player, with the replay as its ghost. */
  public void race() {
    ReplayBody replayBody = Objects.requireNonNull(viewer()).replayPlayer.replayBody;
    RunConfig run = replayBody.run;
    // A day's board is for runs of that day.
    boolean late = run.mode().daily() && run.seed() != host.today();
    RunConfig again =
        new RunConfig(run.game(), run.seed(), run.options(), late ? "" : run.board())
            .withData(run.data());
    Runnable start =
        () -> {
          rival = replayBody;
          flow.start(again, false, false);
          rival = null;
        };
    start.run();
    navigation.restartBy(start);
  }

  /** Goes back to what was on screen before the replay. */
  public void close() {
    navigation.endGuestRun();
  }
}
