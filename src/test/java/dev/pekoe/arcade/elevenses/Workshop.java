package dev.pekoe.arcade.elevenses;

import dev.pekoe.app.Session;
import dev.pekoe.arcade.elevenses.bot.GoldRuns;
import dev.pekoe.arcade.elevenses.model.Feel;
import dev.pekoe.arcade.elevenses.model.Medal;
import dev.pekoe.arcade.elevenses.model.Result;
import dev.pekoe.arcade.elevenses.model.Tape;
import dev.pekoe.arcade.elevenses.model.Tracks;
import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import dev.pekoe.tools.Simulator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The program behind {@code scripts/elevenses}. */
public final class Workshop {
  private static final Path GOLD_RUNS = Path.of("assets/elevenses/gold-runs.txt");

  private static final String GOLDEN = "src/test/resources/replays/elevenses.pekoe";

  /** A plan has one speed for each stretch of this length. */
  private static final int STRETCH = 600;

  private static final int TRIES = 24;
  private static final double FLAT_OUT = Feel.TOP_SPEED + 60;

  private Workshop() {}

  public static void main(String[] args) throws IOException {
    List<Integer> named = Arrays.stream(args).skip(1).map(Integer::valueOf).toList();
    List<Integer> tracks =
        named.isEmpty() ? IntStream.rangeClosed(1, Tracks.COUNT).boxed().toList() : named;
    switch (args.length == 0 ? "" : args[0]) {
      case "record" -> record(tracks);
      case "report" -> report(tracks);
      default -> {
        System.err.println("Usage: scripts/elevenses record|report [TRACK...]");
        System.exit(2);
      }
    }
  }

  private static void record(List<Integer> tracks) throws IOException {
    List<String> lines = new ArrayList<>(Files.readAllLines(GOLD_RUNS));
    for (int track : tracks) {
      Outing found = search(track);
      Outing kept =
          Outing.of(
              Outing.on(track).playedBy(Outing.repeating(Tape.parse(lines.get(track - 1)))), 2700);
      Outing best = cost(kept) < cost(found) ? kept : found;
      lines.set(track - 1, best.tape().text());
      System.out.println(
          track + " " + best + ", gold " + Result.seconds(Tracks.target(track, Medal.GOLD)));
    }
    Files.write(GOLD_RUNS, lines);
    List<String> golden =
        List.of("elevenses", "--seed", "1", "--ticks", "3000", "--record", GOLDEN);
    Simulator.run(List.of(new ElevensesGame()), golden, Path.of(""), System.out, System.err);
  }

  /** Climbs from a few steady speeds: slower before a mishap, and faster where there is none. */
  private static Outing search(int track) {
    Rng random = new Rng(track);
    double[] plan = steady(FLAT_OUT);
    Outing best = drive(track, plan);
    for (int tries = 0; tries < TRIES * (best.mishaps().isEmpty() ? 1 : 4); tries++) {
      double[] changed = tries < 2 ? steady(640 - 120 * tries) : changed(plan, best, random);
      Outing outing = drive(track, changed);
      if (cost(outing) < cost(best)) {
        best = outing;
        plan = changed;
      }
    }
    return best;
  }

  private static double[] steady(double speed) {
    double[] plan = new double[26];
    Arrays.fill(plan, speed);
    return plan;
  }

  private static double[] changed(double[] plan, Outing outing, Rng random) {
    double[] changed = plan.clone();
    boolean slower = !outing.mishaps().isEmpty();
    int last =
        slower
            ? stretchOf(outing.mishaps().get(0).at().x(), plan) - random.nextInt(4)
            : random.nextInt(plan.length + 2);
    double change = slower ? random.between(-320, 80) : random.between(80, 300);
    for (int i = Math.max(0, last - 1 - random.nextInt(4)); i <= last && i < plan.length; i++) {
      changed[i] = Maths.clamp(plan[i] + change, 280, FLAT_OUT);
    }
    return changed;
  }

  private static int stretchOf(double x, double[] plan) {
    return (int) Maths.clamp(x / STRETCH, 0, plan.length - 1);
  }

  private static Outing drive(int track, double[] plan) {
    return Outing.of(Outing.on(track).playedBy(Outing.driver(x -> plan[stretchOf(x, plan)])), 2700);
  }

  /** A gold run should show that everything can be brought. */
  private static int cost(Outing outing) {
    return outing.finished()
        ? outing.result().total() + 400 * outing.mishaps().size()
        : Integer.MAX_VALUE;
  }

  /** Prints the rows of the table in docs/arcade/elevenses.md. */
  private static void report(List<Integer> tracks) {
    for (int track : tracks) {
      System.out.println(
          String.join(
              " | ",
              "| " + track,
              Tracks.get(track).title(),
              cell(Outing.on(track).autoplay()),
              cell(Outing.on(track).playedBy(Outing.driver(x -> FLAT_OUT))),
              cell(Outing.on(track).playedBy(Outing.repeating(GoldRuns.of(track)))),
              Result.seconds(Tracks.target(track, Medal.GOLD)) + " |"));
    }
  }

  private static String cell(Session session) {
    Outing outing = Outing.of(session);
    if (!outing.finished()) {
      return "No finish";
    }
    int lost = outing.result().lost();
    return Result.seconds(outing.result().ticks()) + (lost == 0 ? "" : ", " + lost + " lost");
  }
}
