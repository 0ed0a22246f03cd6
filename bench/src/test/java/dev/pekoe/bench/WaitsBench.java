package dev.pekoe.bench;

import dev.pekoe.testing.Page;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/**
 * Times what people wait on at 1, 10 and 100 times its usual size, and ranks the waits by how they
 * grow. Each run has a fresh seed, which it prints.
 */
final class WaitsBench {
  /** One kind of wait, with its milliseconds at each scale. */
  record Wait(String what, String usualSize, List<Double> ms) {
    double growth() {
      return ms.get(ms.size() - 1) / ms.get(0);
    }
  }

  private WaitsBench() {}

  /** A check takes only the usual size. Builds need no browser, so one browser's run has them. */
  static void run(Page page, boolean check, boolean withBuilds) throws IOException {
    int seed = new Random().nextInt(1_000_000);
    List<Integer> scales = check ? List.of(1) : List.of(1, 10, 100);
    List<Wait> waits = new ArrayList<>(PageWaits.measure(page, scales, seed));
    if (withBuilds && !check) {
      waits.addAll(BuildWaits.measure(scales, seed));
    }
    waits.sort(Comparator.comparingDouble(Wait::growth).reversed());
    List<Object> head = new ArrayList<>(List.of("Waits with seed " + seed + ", ms", "Usual size"));
    scales.forEach(scale -> head.add(scale + "×"));
    head.add("Growth");
    Report.head(head.toArray());
    for (Wait wait : waits) {
      List<Object> cells = new ArrayList<>(List.of(wait.what(), wait.usualSize()));
      wait.ms().forEach(ms -> cells.add(Report.rounded(ms)));
      cells.add(Report.rounded(wait.growth()) + "×");
      Report.row(cells.toArray());
    }
  }
}
