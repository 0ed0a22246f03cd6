package dev.pekoe.bench;

import dev.pekoe.bench.growth.Feature;
import dev.pekoe.bench.growth.GrowthLauncher;
import dev.pekoe.bench.growth.Measurement;
import dev.pekoe.testing.Page;
import dev.pekoe.testing.Sites;
import dev.pekoe.testing.TestServer;
import dev.pekoe.tools.project.Project;
import dev.pekoe.tools.site.Packager;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Times every feature at three sizes, and ranks them by how far they outgrow what they should cost.
 */
record GrowthBench(List<Feature> features, int seed, String runtime) {
  static final String USAGE =
      "[feature=NAME or its start, such as paths] [seed=N] [on=wasm|js|jvm]";

  private static final Path SITE = Path.of("target/bench-growth");

  /** A shorter set-up, in milliseconds, is too noisy to rank, since it is timed once. */
  private static final double SHORTEST_SET_UP = 5;

  private record Result(Feature feature, double[] times) {
    /** How many times longer a step takes at a size than at the size before. */
    double growth(int size) {
      return times[size] == 0 ? Double.NaN : times[size] / times[size - 1];
    }

    /**
     * The worse of the two growths, over what it should be. A size that was too slow counts too.
     */
    double excess() {
      return (times[2] == 0 ? growth(1) : Math.max(growth(1), growth(2)))
          / (feature.linear() ? 10 : 1);
    }

    String setUp() {
      return Report.rounded(times[5])
          + (times[5] < SHORTEST_SET_UP ? "" : ", " + Report.rounded(times[5] / times[4]) + "×");
    }
  }

  /** Takes the arguments that it knows out of a list. The seed is new unless one is given. */
  static GrowthBench takeFrom(List<String> args) {
    List<Feature> chosen = new ArrayList<>();
    int seed = new Random().nextInt(1_000_000);
    String runtime = "wasm";
    for (String arg : List.copyOf(args)) {
      String value = arg.substring(arg.indexOf('=') + 1);
      List<Feature> named =
          Feature.all().stream().filter(one -> one.name().startsWith(value)).toList();
      if (arg.startsWith("feature=") && !named.isEmpty()) {
        chosen.addAll(named);
      } else if (arg.matches("seed=\\d{1,9}")) {
        seed = Integer.parseInt(value);
      } else if (arg.matches("on=(wasm|js|jvm)")) {
        runtime = value;
      } else {
        continue;
      }
      args.remove(arg);
    }
    return new GrowthBench(chosen.isEmpty() ? Feature.all() : chosen, seed, runtime);
  }

  /** With {@code check}, only the first feature is timed. */
  void run(Page page, boolean check) throws IOException {
    List<Feature> timed = check ? features.subList(0, 1) : features;
    System.out.println("\nGrowth, with seed=" + seed + " on=" + runtime);
    if (runtime.equals("jvm")) {
      rank(
          timed.stream().filter(one -> !one.draws()).toList(), one -> Measurement.onJvm(one, seed));
      return;
    }
    Packager.build(
        new Project(
            Path.of("bench"), "bench", GrowthLauncher.class.getName(), "Growth", "", "", "", false),
        Sites.CLASS_PATH,
        SITE);
    try (TestServer server = Bench.isolatedServer(SITE)) {
      page.open(server.url("paused&backend=" + runtime));
      page.await("window.measure");
      rank(
          timed,
          one -> parse(String.valueOf(page.eval("measure('" + one.name() + "', " + seed + ")"))));
    }
  }

  private static double[] parse(String list) {
    return Stream.of(list.substring(1, list.length() - 1).split(",", -1))
        .mapToDouble(Double::parseDouble)
        .toArray();
  }

  private static void rank(List<Feature> features, Function<Feature, double[]> measure) {
    List<Result> results = new ArrayList<>();
    features.forEach(feature -> results.add(new Result(feature, measure.apply(feature))));
    results.sort(Comparator.comparingDouble(Result::excess).reversed());
    Report.head(
        "Feature",
        "Usual size",
        "Should be",
        "ms",
        "At 10×",
        "At 100×",
        "Grows",
        "Excess",
        "Set-up at 100×, ms");
    for (Result result : results) {
      Feature feature = result.feature();
      double[] times = result.times();
      Report.row(
          feature.name(),
          feature.usual() + " " + feature.unit(),
          feature.linear() ? "linear" : "constant",
          Report.rounded(times[0]),
          Report.rounded(times[1]),
          times[2] == 0 ? "too slow" : Report.rounded(times[2]),
          Report.rounded(result.growth(1)) + "×, " + Report.rounded(result.growth(2)) + "×",
          Report.rounded(result.excess()) + "×",
          result.setUp());
    }
  }
}
