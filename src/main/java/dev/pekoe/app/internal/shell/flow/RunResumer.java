package dev.pekoe.app.internal.shell.flow;

import dev.pekoe.app.internal.shell.saves.PlayerData;
import dev.pekoe.app.internal.shell.saves.RunKeeper;
import dev.pekoe.app.internal.shell.saves.SavedRun;

/** Takes a saved run back to the moment that was left, or else to its checkpoint. */
final class RunResumer {
  /** How long a frame spends on it. */
  static final double FRAME_MS = 100;

  /** Shorter, so that the answer from storage is not kept waiting. */
  private static final double AWAITING_FRAME_MS = 2;

  private static final String TOO_LONG = "That run was too long to keep whole";
  private static final String DIFFERENT = "This version of the game plays that run differently";

  private final Flow flow;
  private final Host host;
  private final PlayerData data;

  RunResumer(Flow flow, Host host, PlayerData data) {
    this.flow = flow;
    this.host = host;
    this.data = data;
  }

  void start(SavedRun saved) {
    if (saved.check().isEmpty()) {
      fallBack(saved, saved.isOnlyCheckpoint() ? "" : TOO_LONG);
    } else {
      begin(saved, true);
      goOn(FRAME_MS);
    }
  }

  private void begin(SavedRun saved, boolean maySkip) {
    host.attempt(
        () -> flow.begin(saved.start(), saved, false).startResuming(saved, maySkip),
        cause -> fallBack(saved, DIFFERENT));
  }

  /** Does nothing unless a run is on its way back. */
  void goOn(double mostMs) {
    Play play = flow.play();
    FastForward fastForward = play == null ? null : play.fastForward;
    if (play == null || fastForward == null) {
      return;
    }
    double until =
        host.nowMs()
            + (mostMs <= FRAME_MS && fastForward.awaitsSnapshot() ? AWAITING_FRAME_MS : mostMs);
    host.attempt(
        () -> {
          if (fastForward.goOn(() -> host.nowMs() < until)) {
            play.fastForward = null;
            play.keeper.arrive();
            waitForPlayer();
          } else if (fastForward.isTooLong()) {
            fallBack(fastForward.saved, "That run would take too long to play again");
          }
        },
        cause -> {
          if (fastForward.skipped) {
            begin(fastForward.saved, false);
            goOn(mostMs);
          } else {
            fallBack(fastForward.saved, DIFFERENT);
          }
        });
  }

  /** With a reason, some play is lost: its score is entered, and the player is told. */
  private void fallBack(SavedRun saved, String reason) {
    boolean hasCheckpoint = !saved.checkpoint().isEmpty();
    if (!reason.isEmpty()) {
      RunKeeper.enter(saved, data);
      host.notice(
          reason
              + (hasCheckpoint
                  ? ", so it goes on from its last checkpoint."
                  : ", so it starts afresh."));
    }
    SavedRun checkpoint = hasCheckpoint ? saved.fromCheckpoint(!reason.isEmpty()) : null;
    flow.beginAfresh(checkpoint == null ? saved.start() : checkpoint.start(), checkpoint);
    waitForPlayer();
  }

  private void waitForPlayer() {
    if (flow.play() != null) {
      flow.cover(flow.isHeld() ? Screen.Kind.PLAY : Screen.Kind.PAUSE);
      flow.drive(play -> {});
    }
  }
}
