package dev.pekoe.manual;

import dev.pekoe.app.Game;
import dev.pekoe.app.Session;
import dev.pekoe.app.Stats;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.input.Action;
import dev.pekoe.input.Command;
import dev.pekoe.math.Rng;
import dev.pekoe.testing.RecordingSurface;
import dev.pekoe.ui.Dialog;

/**
 * Plays examples, and prints a line for each that throws. It needs a JVM of its own, since the
 * engine lists the components on the class path once, and reads maps from the working folder.
 */
final class Tryout {
  private static final int TICKS = 180;
  private static final int TICKS_BETWEEN_FRAMES = 10;

  private Tryout() {}

  /** Takes a block's place and its game's class, for each example. */
  public static void main(String[] args) {
    for (int i = 0; i < args.length; i += 2) {
      try {
        play(Class.forName(args[i + 1]).asSubclass(Game.class).getConstructor().newInstance());
      } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
        System.out.println(args[i] + ": " + (e.getCause() == null ? e : e.getCause()));
      }
    }
  }

  private static void play(Game game) {
    Session session = new Session(game, 1);
    Rng random = new Rng(1);
    show(session);
    for (int tick = 1; tick <= TICKS && !session.isOver(); tick++) {
      for (Action action : session.info().actions()) {
        session.controls().hold(action, random.chance(0.5));
      }
      Dialog dialog = game.dialog(session.world());
      if (dialog != null) {
        session.controls().send(new Command(dialog.title(), dialog.first()));
      }
      session.step(1);
      if (tick % TICKS_BETWEEN_FRAMES == 0) {
        show(session);
      }
    }
    new Session(game, 1, game.checkpoint(session.world())).autoplay().step(TICKS_BETWEEN_FRAMES);
  }

  private static void show(Session session) {
    Game game = session.game();
    World world = session.world();
    session.draw(
        new Graphics(
            new RecordingSurface(), world, session.simulation().interpolation, actions -> "Key"),
        Viewport.fit(session.info().width(), session.info().height(), 320, 320),
        0.5);
    game.widgets(world, new Stats(60, 1, 1));
    game.music(world);
    game.score(world);
    game.facts(world);
    game.status(world);
  }
}
