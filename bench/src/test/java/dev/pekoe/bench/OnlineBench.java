package dev.pekoe.bench;

import dev.pekoe.app.Game;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.net.Round;
import dev.pekoe.arcade.pong.PongGame;
import dev.pekoe.arcade.shardstorm.ShardstormGame;
import dev.pekoe.testing.Browsers;
import dev.pekoe.testing.Cable;
import dev.pekoe.testing.Duel;
import dev.pekoe.testing.Internet;
import dev.pekoe.testing.Namespace;
import dev.pekoe.testing.Page;
import dev.pekoe.testing.Sites;
import dev.pekoe.testing.TestServer;
import dev.pekoe.testing.TwoBrowsers;
import dev.pekoe.tools.project.Project;
import dev.pekoe.tools.site.Packager;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Measures online play at 150 ms of round trip and 5% loss. */
public final class OnlineBench {
  private static final Path SITE = Path.of("target/bench-rollback");
  private static final Map<String, Integer> TWO = Map.of("players", 2);
  private static final int ONE_WAY_MS = 75;
  private static final double LOSS = 0.05;
  private static final int WRAPPING_BYTES = 93;
  private static final int WAVES = 15;
  private static final int TICKS_OF_A_WAVE = 900;

  private record Moment(int wave, int tick, int entities) {}

  private OnlineBench() {}

  static void run(Page page, int turns) throws IOException {
    simulate();
    Moment busiest = busiest();
    timeRollbacks(page, busiest, turns);
    try {
      System.out.print(
          Namespace.canBeMade() && Browsers.find("wirefilter").isPresent()
              ? Namespace.run(OnlineBench.class, "" + busiest.wave, "" + busiest.tick)
              : "\nTwo browsers: skipped, since they need a network namespace and wirefilter.\n");
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  private static void simulate() {
    Report.head(
        "Simulated, 60 s", "Answers on tick", "Frames that wait", "KB a second", "With headers");
    for (Game game : List.of(new PongGame(), new ShardstormGame())) {
      Duel duel = new Duel(game, 1, TWO, new Cable.Weather(ONE_WAY_MS - 5, 10, LOSS, 0)).byBots();
      duel.host.rate = 1.01;
      duel.passUntil(() -> duel.cable.nowMs() >= 60_000 || duel.host.match.isOver());
      for (Duel.Side side : duel.sides) {
        Round round = Objects.requireNonNull(side.match.round());
        double ms = duel.cable.nowMs();
        Report.row(
            game.info().title() + ", seat " + side.match.seat,
            round.delay() + 1,
            Report.rounded(100 * round.shareWaited()) + "%",
            Report.rounded(side.end.bytesSent / ms),
            Report.rounded((side.end.bytesSent + WRAPPING_BYTES * side.end.packetsSent) / ms));
      }
    }
  }

  private static Moment busiest() {
    Moment busiest = new Moment(1, 0, 0);
    for (int wave = 1; wave <= WAVES; wave++) {
      Session session = RollbackScene.start(wave).autoplay();
      while (session.world().tick() < TICKS_OF_A_WAVE && session.step(1) == 1) {
        if (session.world().entityCount() > busiest.entities) {
          busiest = new Moment(wave, session.world().tick(), session.world().entityCount());
        }
      }
    }
    return busiest;
  }

  private static void timeRollbacks(Page page, Moment busiest, int turns) throws IOException {
    Packager.build(
        new Project(
            Path.of("bench"),
            "bench",
            RollbackLauncher.class.getName(),
            "Bench",
            "",
            "",
            "",
            false),
        Sites.CLASS_PATH,
        SITE);
    Report.head(
        "Wave " + busiest.wave + ", " + busiest.entities + " entities, ms",
        "A plain tick",
        "A rollback of " + RollbackScene.DEPTH,
        "In plain ticks");
    try (TestServer server = new TestServer(SITE)) {
      server.header("Cross-Origin-Opener-Policy", "same-origin");
      server.header("Cross-Origin-Embedder-Policy", "require-corp");
      for (String backend : List.of("wasm", "js")) {
        page.visit(server.url("backend=" + backend));
        page.await("window.scene");
        page.eval("scene.make(" + busiest.wave + ", " + busiest.tick + ")");
        List<Double> plain = new ArrayList<>();
        List<Double> back = new ArrayList<>();
        for (int turn = 0; turn < turns; turn++) {
          plain.add(page.number("scene.time(false)"));
          back.add(page.number("scene.time(true)"));
        }
        Report.Timing tick = Report.Timing.of(plain);
        Report.Timing rollback = Report.Timing.of(back);
        Report.row(backend, tick, rollback, Report.rounded(rollback.median() / tick.median()));
      }
    }
  }

  /** Inside a namespace, two homes play a wave up to a tick. */
  public static void main(String[] args) throws IOException {
    try (Internet net = new Internet();
        TwoBrowsers two = TwoBrowsers.atHome(net, Browsers.CHROMIUM, Browsers.CHROMIUM)) {
      two.name(Internet.ROOMS_AND_STUN);
      net.second.delay(ONE_WAY_MS);
      net.second.lose((int) (100 * LOSS));
      Report.head(
          "Two browsers, that wave",
          "Frames a second",
          "Ping, ms",
          "Answers on tick",
          "Frames that wait");
      two.open("seed=" + RollbackScene.SEED + "&wave=" + args[0]);
      two.connectByRoom("shardstorm");
      two.assertAgreeOn(Integer.parseInt(args[1]) / 60 * 60 + 60);
      for (Page page : two.both()) {
        Report.row(
            page.eval("pekoe.backend"),
            Report.rounded(page.number("pekoe.stats().fps")),
            page.eval("pekoe.online.status().pingMs"),
            page.eval("pekoe.online.status().delay + 1"),
            Report.rounded(page.number("100 * pekoe.online.status().shareWaited")) + "%");
      }
    }
  }
}
