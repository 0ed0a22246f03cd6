package dev.pekoe.web;

import dev.pekoe.app.Game;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.Clock;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.graphics.Display;
import dev.pekoe.graphics.Effects;
import dev.pekoe.graphics.Graphics;

/** The first game, played by its bot behind the menu, in silence. */
final class Showcase {
  /** Far enough in for there to be something to see. */
  private static final int HEAD_START_TICKS = 200;

  private final Session session;
  private final Graphics graphics;
  private final Stage stage;
  private final Clock clock;

  Showcase(Game game, Stage stage, Library library) {
    this.stage = stage;
    session =
        new Session(game, Browser.freshSeed(), game.info().showcase(), library.manager).autoplay();
    graphics = new Graphics(stage.surface, session.world(), session.interpolation(), actions -> "");
    clock = new Clock(session.info().ticksPerSecond(), 2);
    session.step(HEAD_START_TICKS);
  }

  /** Returns false once the game has ended. With reduced motion it is a still picture. */
  boolean frame(double nowMs, Display display) {
    session
        .world()
        .service(Effects.class)
        .adapt(new Display(0.5, true, display.highContrast(), true));
    session.step(display.reducedMotion() ? 0 : clock.ticksDue(nowMs));
    AudioManager.of(session.world()).drain();
    session.draw(graphics, stage.startFrame(session.info()), clock.progress());
    return !session.isOver();
  }
}
