package dev.pekoe.app.internal.shell.lobby;

import dev.pekoe.app.internal.runtime.net.Match;
import dev.pekoe.app.internal.runtime.net.Rollback;
import dev.pekoe.app.internal.runtime.replay.ReplayFile;
import dev.pekoe.app.internal.runtime.replay.ReplayHeader;
import dev.pekoe.app.internal.runtime.replay.ReplaySource;
import dev.pekoe.app.internal.shell.flow.Host;
import dev.pekoe.app.internal.shell.flow.Play;
import dev.pekoe.app.internal.shell.flow.RunDriver;
import dev.pekoe.ui.Dialog;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Has a match move the page's run. */
record MatchDriver(Match match, Play play, Host host, boolean bot, String players)
    implements RunDriver, ReplaySource {
  @Override
  public double advance(double nowMs, boolean running) {
    double start = host.nowMs();
    play.meter.ticked(match.advance(nowMs), host.nowMs() - start);
    play.keeper.noteAids();
    return match.progress();
  }

  @Override
  public int ownSeat() {
    return match.seat;
  }

  /** Between rounds, this is still the run that has ended. */
  @Override
  public boolean isOver() {
    return match.round() == null || match.isOver();
  }

  /** One that is for the other seat is not shown. */
  @Override
  public @Nullable Dialog dialog() {
    return isAsked(match.seat) ? rollback().dialog() : null;
  }

  boolean isAsked(int seat) {
    return !isOver()
        && !match.hasEnded()
        && Objects.requireNonNull(match.round()).isReady()
        && rollback().dialog() != null
        && play.session.game().seatAsked(play.session.world()) == seat;
  }

  @Override
  public ReplayFile replay(int date) {
    // A match goes at one speed, whatever the player's setting.
    int flags = (play.keeper.aids() & ReplayHeader.ASSISTED) | (bot ? ReplayHeader.BOT : 0);
    return rollback().replay(play.keeper.run, players, date, flags);
  }

  /** The lines that show where the two sides' worlds came to differ. */
  String evidence(String build, String backend) {
    MatchSettings settings = MatchSettings.of(build, play.keeper.run);
    List<String> lines = new ArrayList<>();
    lines.add("Build " + settings.build() + ", as " + backend);
    lines.add(settings.game() + ", seed " + settings.seed() + ", options " + settings.options());
    lines.addAll(match.evidence());
    return String.join("\n", lines) + "\n";
  }

  private Rollback rollback() {
    return Objects.requireNonNull(match.round()).rollback;
  }

  @Override
  public void step(int ticks) {
    throw refusal();
  }

  @Override
  public void seek(int tick) {
    throw refusal();
  }

  @Override
  public void requireReachable(int tick) {
    throw refusal();
  }

  private static IllegalStateException refusal() {
    return new IllegalStateException("One player cannot step or seek an online match");
  }
}
