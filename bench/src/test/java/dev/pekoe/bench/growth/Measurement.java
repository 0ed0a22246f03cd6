package dev.pekoe.bench.growth;

import dev.pekoe.app.Session;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Times a feature at its three sizes. The same code runs in a browser and on the JVM. */
public final class Measurement {
  /** Starts a workload, and returns what to time. */
  interface Starter {
    Runnable start(Workload workload, int seed);
  }

  /** The multiples of the usual size. */
  public static final List<Integer> SCALES = List.of(1, 10, 100);

  // All in milliseconds.
  private static final double WARM_UP = 60;
  private static final double SHORTEST_SAMPLE = 0.4;
  private static final double BUDGET = 350;

  /** After a size that takes this long to prepare, or to step, the next one is left out. */
  private static final double LONGEST_PREPARATION = 1000;

  private static final double LONGEST_STEP = 25;

  private static final int FEWEST_ROUNDS = 3;
  private static final int MOST_ROUNDS = 25;

  private Measurement() {}

  /** As {@link #of}, for a feature that does not draw. */
  public static double[] onJvm(Feature feature, int seed) {
    return of(
        feature,
        seed,
        (workload, chosen) -> {
          Session session = new Session(workload, chosen);
          return () -> workload.step.accept(session);
        });
  }

  /**
   * Returns the milliseconds of a step at each scale, and then those of the set-up at each scale.
   * They are 0 for a size that was too slow to try.
   */
  static double[] of(Feature feature, int seed, Starter starter) {
    Runnable rehearsal = starter.start(new Workload(feature, 3 * feature.usual()), seed);
    sample(rehearsal, WARM_UP);
    double[] result = new double[2 * SCALES.size()];
    List<Runnable> steps = new ArrayList<>();
    for (int scale : SCALES) {
      Workload workload = new Workload(feature, scale * feature.usual());
      double start = now();
      Runnable step = starter.start(workload, seed);
      result[SCALES.size() + steps.size()] = now() - start;
      steps.add(step);
      for (int i = 0; i < workload.settling; i++) {
        step.run();
      }
      if (now() - start > LONGEST_PREPARATION || sample(step, 0) > LONGEST_STEP) {
        break;
      }
    }
    timeInTurns(steps, result);
    return result;
  }

  /** The sizes take turns, so a busy machine slows them alike. Each gives its lower quartile. */
  private static void timeInTurns(List<Runnable> steps, double[] result) {
    double[][] samples = new double[steps.size()][MOST_ROUNDS];
    double end = now() + BUDGET;
    int rounds = 0;
    for (; rounds < FEWEST_ROUNDS || (rounds < MOST_ROUNDS && now() < end); rounds++) {
      for (int size = 0; size < steps.size(); size++) {
        samples[size][rounds] = sample(steps.get(size), SHORTEST_SAMPLE);
      }
    }
    for (int size = 0; size < steps.size(); size++) {
      double[] sorted = Arrays.copyOf(samples[size], rounds);
      Arrays.sort(sorted);
      result[size] = sorted[rounds / 4];
    }
  }

  /** Repeats a step for at least a given time, and returns the mean. */
  private static double sample(Runnable step, double milliseconds) {
    double start = now();
    int count = 0;
    double taken;
    do {
      step.run();
      count++;
      taken = now() - start;
    } while (taken < milliseconds);
    return taken / count;
  }

  private static double now() {
    return System.nanoTime() / 1e6;
  }
}
