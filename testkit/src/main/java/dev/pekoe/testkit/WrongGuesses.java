package dev.pekoe.testkit;

import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.sim.Simulation;
import dev.pekoe.app.internal.runtime.sim.TickMode;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.input.Controls;
import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.input.internal.SentCommand;
import dev.pekoe.math.Rng;
import dev.pekoe.tools.check.Divergence;
import dev.pekoe.ui.Dialog;
import java.util.List;
import java.util.stream.Stream;

/** A run that, before each true tick, runs a few on wrong input and rolls them back. */
final class WrongGuesses implements Divergence.Run {
  private static final int MOST_TICKS = 3;

  private final Session session;
  private final Rng random;

  WrongGuesses(Session session, int seed) {
    this.session = session;
    random = new Rng(seed);
  }

  @Override
  public String step(int ticks) {
    Simulation simulation = session.simulation();
    for (int done = 0; done < ticks; done++) {
      Snapshot before = session.world().snapshot();
      for (int left = 1 + random.nextInt(MOST_TICKS); left > 0 && !session.isOver(); left--) {
        simulation.tick(
            Stream.generate(this::guess).limit(simulation.seats.count()).toList(), TickMode.SILENT);
      }
      simulation.restore(before);
      session.step(1);
    }
    return session.world().hash();
  }

  private InputFrame guess() {
    Controls controls = new Controls(session.info().actions(), name -> SentCommand.ANSWER);
    session.info().actions().forEach(action -> controls.hold(action, random.chance(0.3)));
    Dialog dialog = session.game().dialog(session.world());
    if (dialog != null && dialog.allows(0)) {
      controls.send(dialog.answer(0));
    }
    return controls.take();
  }

  @Override
  public List<String> dump() {
    return session.world().dump();
  }
}
