package dev.pekoe.web;

import dev.pekoe.app.Session;
import dev.pekoe.app.internal.Bindings;
import dev.pekoe.app.internal.Clock;
import dev.pekoe.app.internal.Recorder;
import dev.pekoe.app.internal.Run;
import dev.pekoe.app.internal.Settings;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.graphics.Effects;
import dev.pekoe.graphics.Graphics;
import org.teavm.jso.browser.Performance;

/** One run of a game in the page: its clock, its drawing and its sound. */
final class Play {
  final Session session;
  final Bindings bindings;
  final Meter meter = new Meter();
  private final Recorder recorder;
  private final Shell shell;
  private final Clock clock;
  private final Graphics graphics;
  private double progress = 1;

  Play(Run run, Shell shell) {
    this.shell = shell;
    session = new Session(run.game(), run.seed(), run.options(), shell.library.manager);
    bindings = new Bindings(session.info(), shell.saves);
    recorder = new Recorder(run, Browser.freshId(), shell.saves);
    clock = new Clock(session.info().ticksPerSecond(), session.info().maxTicksPerFrame());
    graphics =
        new Graphics(shell.stage.surface, session.world(), session.interpolation(), shell.devices);
  }

  /** An edit or a seek can come between any two ticks, so each use looks for one. */
  Recorder recorder() {
    if (session.wasAltered()) {
      recorder.disqualify();
    }
    return recorder;
  }

  void advance(double frameMs, boolean running) {
    meter.startFrame(frameMs);
    Effects.of(session.world()).adapt(shell.display(meter.detail()));
    if (running) {
      // The speed changes only while the clock is stopped, so scaling all of time is safe.
      step(clock.ticksDue(frameMs * shell.settings.get(Settings.Setting.SPEED) / 100));
      progress = clock.progress();
    } else {
      clock.pause();
      progress = 1;
    }
    shell.speakers.play(running ? session.game().music(session.world()) : null);
  }

  /** Keeps the time that passes before the next frame from being owed. */
  void stopClock() {
    clock.pause();
  }

  void step(int ticks) {
    double start = Performance.now();
    meter.ticked(session.step(ticks), Performance.now() - start);
    shell.speakers.play(AudioManager.of(session.world()).drain());
    recorder().watch(session.world());
    progress = 1;
  }

  void seek(int tick) {
    session.seek(tick);
    shell.speakers.stopAll();
    progress = 1;
  }

  /** Draws the game, and leaves the graphics ready for more to be drawn over it. */
  Graphics draw() {
    double start = Performance.now();
    session.draw(graphics, shell.stage.startFrame(session.info()), progress);
    meter.drew(Performance.now() - start);
    return graphics;
  }

  /** Says where a failure happened. */
  String locate(String cause) {
    int tick = session.world().tick();
    String inSystem = session.hasFailed() ? session.systems().describeFailure(tick, cause) : null;
    return inSystem == null ? "The game failed after tick " + tick + ": " + cause : inSystem;
  }
}
