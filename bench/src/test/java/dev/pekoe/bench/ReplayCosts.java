package dev.pekoe.bench;

import dev.pekoe.app.Bot;
import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.runtime.replay.ReplayRecorder;
import dev.pekoe.arcade.shardstorm.ShardstormGame;
import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Action;
import dev.pekoe.input.InputState;
import dev.pekoe.math.Rng;
import dev.pekoe.replay.Replay;
import dev.pekoe.testing.Page;
import dev.pekoe.testing.Recordings;
import dev.pekoe.testing.Sites;
import dev.pekoe.testing.TestServer;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** How large replays are, what recording one costs, and how quickly the viewer jumps. */
final class ReplayCosts {
  private static final int QUARTER_HOUR = 54_000;
  private static final int CHANGES_A_SECOND = 8;
  private static final int JUMPS = 60;

  /** Shardstorm's controls with no rules, so that any input lasts for a whole run. */
  private record Controlled(boolean byMouse) implements Game {
    @Override
    public GameInfo info() {
      return new ShardstormGame().info();
    }

    @Override
    public void setUp(World world, Schedule systems) {
      if (byMouse) {
        systems.add("aim", now -> InputState.of(now).pointer());
      }
    }
  }

  private ReplayCosts() {}

  static void run(Page page, boolean check) throws IOException {
    int ticks = check ? 600 : QUARTER_HOUR;
    Report.head("15 minutes of Shardstorm's controls", "Characters");
    Report.row("Keys, changed 8 times a second", sizeOf(false, ticks));
    Report.row("The same, and a mouse that moves half the time", sizeOf(true, ticks));
    String text = recordBot(ticks);
    Report.head("The viewer on that run, ms", "The whole check", "Median jump", "Longest jump");
    try (TestServer server = new TestServer(Sites.arcade())) {
      for (String backend : List.of("wasm", "js")) {
        page.open(server.url("backend=" + backend));
        page.driver().executeScript("return pekoe.watch(arguments[0]);", text);
        int last = Replay.read(text).ticks();
        double pass = timeSeek(page, last);
        double[] jumps =
            new Random(1)
                .ints(JUMPS, 0, last)
                .mapToDouble(tick -> timeSeek(page, tick))
                .sorted()
                .toArray();
        Report.row(
            backend, Math.round(pass), Math.round(jumps[JUMPS / 2]), Math.round(jumps[JUMPS - 1]));
      }
    }
  }

  private static double timeSeek(Page page, int tick) {
    return page.number(
        "(start => (pekoe.seek(" + tick + "), performance.now() - start))(performance.now())");
  }

  /** Listeners on either side of the recorder time it alone. The bot's thinking is not counted. */
  private static String recordBot(int ticks) {
    RunConfig run = RunConfig.of(new ShardstormGame(), 1, Map.of("difficulty", 1), false);
    Session session = new Session(run.game(), run.seed(), run.options()).autoplay();
    long[] recording = {0};
    long[] ticking = {0};
    session.simulation().onInput(frames -> recording[0] -= System.nanoTime());
    ReplayRecorder recorder = new ReplayRecorder(run, session);
    session
        .simulation()
        .onInput(
            frames -> {
              long now = System.nanoTime();
              recording[0] += now;
              ticking[0] -= now;
            });
    while (session.world().tick() < ticks && session.step(1) == 1) {
      ticking[0] += System.nanoTime();
    }
    String text = recorder.finish("Bot", 20270131, 0).toText();
    Report.head(
        "The bot's run of Shardstorm, on the JVM", "Ticks", "Characters", "Recording ÷ a tick");
    Report.row(
        "Easy, seed 1",
        session.world().tick(),
        text.length(),
        Report.rounded(100.0 * recording[0] / ticking[0]) + "%");
    return text;
  }

  private static int sizeOf(boolean byMouse, int ticks) {
    Rng random = new Rng(1);
    List<Action> keys =
        List.of(Keys.TURN_LEFT, Keys.TURN_RIGHT, Keys.THRUST, Keys.FIRE, Keys.BRAKE);
    Set<Action> held = new HashSet<>();
    double[] place = {640, 360};
    double[] speed = {0, 0};
    Bot restless =
        (world, controls) -> {
          if (random.chance(CHANGES_A_SECOND / 60.0)) {
            Action key = keys.get(random.nextInt(keys.size()));
            boolean on = held.add(key) || !held.remove(key);
            controls.hold(key, on);
            if (on) {
              controls.pressAnyKey();
            }
          }
          for (int axis = 0; axis < 2 && world.tick() % 120 < 60; axis++) {
            speed[axis] = 0.9 * speed[axis] + random.between(-3, 3);
            place[axis] += speed[axis];
          }
          // A window of 1,366 pixels shows 1,920 units.
          controls.point(
              Math.round(place[0]) * 1920.0 / 1366, Math.round(place[1]) * 1920.0 / 1366);
        };
    return Recordings.of(
            new Controlled(byMouse), Map.of(), session -> session.playedBy(restless).step(ticks))
        .length();
  }
}
