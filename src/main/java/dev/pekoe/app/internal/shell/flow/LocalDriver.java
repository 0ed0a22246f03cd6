package dev.pekoe.app.internal.shell.flow;

import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.sim.Clock;
import dev.pekoe.app.internal.shell.saves.Settings;
import dev.pekoe.ui.Dialog;
import org.jspecify.annotations.Nullable;

/** Moves an ordinary run, by the page's clock and the player's own devices. */
final class LocalDriver implements RunDriver {
  private final Play play;
  private final Session session;
  private final Settings settings;
  private final Host host;
  private final Clock clock;

  LocalDriver(Play play, Settings settings, Host host) {
    this.play = play;
    this.settings = settings;
    this.host = host;
    session = play.session;
    clock = new Clock(session.info().ticksPerSecond(), session.info().listing().maxTicksPerFrame);
  }

  @Override
  public double advance(double nowMs, boolean running) {
    if (!running) {
      stopClock();
      return 1;
    }
    int percent = settings.get(Settings.Setting.SPEED);
    play.keeper.noteAids();
    play.commands.tellSpeed(percent);
    step(clock.ticksDue(nowMs, session.game().speed(session.world()) * percent / 100));
    return clock.progress();
  }

  /** Keeps the time that passes before the next frame from being owed. */
  void stopClock() {
    clock.pause();
  }

  @Override
  public void step(int ticks) {
    double start = host.nowMs();
    play.meter.ticked(session.step(ticks), host.nowMs() - start);
    play.rivalUnasked |= !play.keeper.watch();
  }

  @Override
  public void seek(int tick) {
    session.seek(tick);
  }

  @Override
  public void requireReachable(int tick) {
    play.simulation.requireInHistory(tick);
  }

  @Override
  public boolean isOver() {
    return session.isOver();
  }

  @Override
  public @Nullable Dialog dialog() {
    return session.game().dialog(session.world());
  }
}
