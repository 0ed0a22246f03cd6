package dev.pekoe.web;

import dev.pekoe.app.Clock;
import dev.pekoe.app.Session;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.graphics.Graphics;
import java.util.Map;
import org.teavm.jso.browser.Performance;

/** One run of a game in the page: its clock, its drawing and its sound. */
final class Play {
  final Session session;
  final Meter meter = new Meter();
  final Map<String, Integer> options;
  private final Clock clock;
  private final Stage stage;
  private final Speakers speakers;
  private final Graphics graphics;
  private double progress = 1;

  Play(Session session, Map<String, Integer> options, Stage stage, Speakers speakers) {
    this.session = session;
    this.options = options;
    this.stage = stage;
    this.speakers = speakers;
    clock = new Clock(session.info().ticksPerSecond(), session.info().maxTicksPerFrame());
    graphics = new Graphics(stage.surface, session.world(), session.interpolation());
  }

  void advance(double frameMs, boolean running) {
    meter.startFrame(frameMs);
    if (running) {
      step(clock.ticksDue(frameMs));
      progress = clock.progress();
    } else {
      clock.pause();
      progress = 1;
    }
  }

  /** Keeps the time that passes before the next frame from being owed. */
  void stopClock() {
    clock.pause();
  }

  void step(int ticks) {
    double start = Performance.now();
    meter.ticked(session.step(ticks), Performance.now() - start);
    speakers.play(session.world().service(AudioManager.class).drain());
    progress = 1;
  }

  void seek(int tick) {
    session.seek(tick);
    speakers.stopAll();
    progress = 1;
  }

  /** Draws the game, and leaves the graphics ready for more to be drawn over it. */
  Graphics draw() {
    double start = Performance.now();
    session.draw(graphics, stage.startFrame(session.info()), progress);
    meter.drew(Performance.now() - start);
    return graphics;
  }
}
