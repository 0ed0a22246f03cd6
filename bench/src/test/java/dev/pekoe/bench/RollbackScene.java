package dev.pekoe.bench;

import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.net.Rollback;
import dev.pekoe.app.internal.runtime.sim.RecordedInput;
import dev.pekoe.app.internal.runtime.sim.Simulation;
import dev.pekoe.app.internal.runtime.sim.TickMode;
import dev.pekoe.arcade.shardstorm.ShardstormGame;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.input.internal.InputFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;

/** Times plain ticks against rollbacks, on the same stretch of two bots' Shardstorm. */
final class RollbackScene {
  static final int DEPTH = 8;
  static final int SEED = 3;

  private static final int SPAN = 120;

  private final List<List<InputFrame>> inputs = new ArrayList<>();
  private final int wave;
  private final int from;

  /** For the ticks around one of a run that starts at a wave. */
  RollbackScene(int wave, int tick) {
    this.wave = wave;
    from = Math.max(DEPTH, tick - SPAN / 2);
    Session session = start(wave).autoplay();
    session.simulation().onInput(inputs::add);
    session.step(from + SPAN);
  }

  static Session start(int wave) {
    return new Session(new ShardstormGame(), SEED, Map.of("players", 2, "wave", wave));
  }

  /** Milliseconds for a tick of ordinary play. */
  double plain(DoubleSupplier clock) {
    Simulation simulation = start(wave).simulation();
    RecordedInput source = new RecordedInput(inputs);
    simulation.run(from, source, TickMode.PLAY);
    double start = clock.getAsDouble();
    for (int tick = from; tick < inputs.size(); tick++) {
      simulation.run(1, source, TickMode.PLAY);
      AudioManager.of(simulation.world).drain();
    }
    return (clock.getAsDouble() - start) / (inputs.size() - from);
  }

  /**
   * Milliseconds for a rollback. The frames have a key that is never predicted, so each causes one.
   */
  double rollback(DoubleSupplier clock) {
    Rollback rollback = new Rollback(start(wave), 0);
    double total = 0;
    for (int tick = 0, sent = 0; tick < inputs.size(); tick++) {
      InputFrame own = inputs.get(tick).get(0);
      for (; sent <= tick && sent <= from - DEPTH; sent++) {
        rollback.receive(inputs.get(sent).get(1));
      }
      rollback.tick(() -> own, 0);
      if (tick >= from) {
        InputFrame late = inputs.get(sent++).get(1);
        rollback.receive(
            new InputFrame(
                late.held(),
                late.pressed(),
                late.strengths(),
                true,
                late.pointer(),
                late.commands()));
      }
      double start = clock.getAsDouble();
      rollback.settle();
      total += tick >= from ? clock.getAsDouble() - start : 0;
      AudioManager.of(rollback.session.world()).drain();
    }
    return total / rollback.rollbacks();
  }
}
