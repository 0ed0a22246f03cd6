package dev.pekoe.web.internal.page;

import dev.pekoe.app.Game;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.sim.Clock;
import dev.pekoe.app.internal.shell.flow.Host;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.graphics.Display;
import dev.pekoe.graphics.Effects;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.web.internal.assets.AssetCache;
import dev.pekoe.web.internal.render.GameCanvas;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game that its bot plays for the menu, in silence, once its pictures are there. */
final class Showcase {
  /** Far enough in for there to be something to see. */
  private static final int HEAD_START_TICKS = 200;

  private record Shown(Session session, Graphics graphics, Clock clock) {}

  private final Game game;
  private final GameCanvas target;
  private final AssetCache library;
  private final Host host;
  private final Redraws redraws = new Redraws();
  private @Nullable Shown shown;
  private boolean drawable;
  private boolean failed;

  Showcase(Game game, GameCanvas target, AssetCache library, Host host) {
    this.game = game;
    this.target = target;
    this.library = library;
    this.host = host;
  }

  void stop() {
    shown = null;
    redraws.request();
  }

  /** Asks for its pictures, and runs something once they are there. */
  void fetch(Runnable then) {
    library.fetchBehindMenu(
        game.info().id(),
        () -> {
          drawable = true;
          then.run();
        });
  }

  boolean hasStarted() {
    return shown != null;
  }

  /** With reduced motion it is a still picture. If it fails, the menu does without it. */
  void frame(double nowMs, Display display) {
    if (shown == null) {
      target.canvas().setClassName(drawable ? "" : "unready");
    }
    if (drawable && !failed && !library.isWaiting()) {
      host.attempt(
          () -> play(shown != null ? shown : start(), nowMs, display),
          cause -> {
            failed = true;
            host.log("The run for the menu failed: " + cause);
          });
    }
  }

  private Shown start() {
    Session session =
        new Session(
                game,
                host.freshSeed(),
                game.info().listing().showcase,
                null,
                new byte[0],
                library.manager)
            .autoplay();
    session.step(HEAD_START_TICKS);
    return new Shown(
        session,
        new Graphics(
            target.surface(), session.world(), session.simulation().interpolation, actions -> ""),
        new Clock(session.info().ticksPerSecond(), 3));
  }

  private void play(Shown run, double nowMs, Display display) {
    Session session = run.session();
    Effects.of(session.world()).adapt(new Display(0.5, true, display.highContrast(), true));
    session.step(display.reducedMotion() ? 0 : run.clock().ticksDue(nowMs));
    AudioManager.of(session.world()).drain();
    Viewport viewport = target.startFrame(session.info());
    if (!display.reducedMotion()) {
      redraws.request();
    }
    if (redraws.isDue(List.of(session, display, viewport, library.edition()))) {
      session.draw(run.graphics(), viewport, run.clock().progress());
    }
    shown = session.isOver() ? null : run;
  }
}
