package dev.pekoe.arcade;

import dev.pekoe.math.DeterminismExempt;
import dev.pekoe.tools.Simulator;
import java.util.List;

/** Where {@code scripts/simulate} starts. */
@DeterminismExempt("it only runs on the JVM")
public final class ArcadeSimulator {
  private ArcadeSimulator() {}

  /** Takes {@code GAME --seed S --ticks N}. */
  public static void main(String[] args) {
    System.exit(Simulator.run(Arcade.games(), List.of(args), System.out, System.err));
  }
}
