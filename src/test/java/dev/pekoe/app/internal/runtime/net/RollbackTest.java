package dev.pekoe.app.internal.runtime.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.app.Bot;
import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.runtime.replay.ReplayFile;
import dev.pekoe.app.internal.runtime.sim.TickMode;
import dev.pekoe.arcade.pong.PongGame;
import dev.pekoe.arcade.shardstorm.ShardstormGame;
import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.arcade.shardstorm.model.ship.Charge;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.audio.SoundCue;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.input.internal.GridPointer;
import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.input.internal.SentCommand;
import dev.pekoe.input.internal.TapeReader;
import dev.pekoe.math.Rng;
import dev.pekoe.replay.Replay;
import dev.pekoe.replay.ReplayPolicy;
import dev.pekoe.testing.Cable.Weather;
import dev.pekoe.testing.Duel;
import dev.pekoe.testing.TugGame;
import dev.pekoe.testkit.Playtest;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RollbackTest {
  private static final Map<String, Integer> TWO = Map.of("players", 2);

  /** The soak sets the number of matches. */
  @Test
  void onAnyNetworkBothSidesConfirmWhatAnOfflineRunGives() {
    int rollbacks = 0;
    for (int seed = 1; seed <= Integer.getInteger("soak.matches", 24); seed++) {
      Rng random = new Rng(seed);
      Weather weather =
          new Weather(
              300 * random.nextDouble(), 80 * random.nextDouble(), 0.2 * (seed % 5) / 4, 0.1);
      Duel duel =
          switch (seed % 4) {
            case 0 ->
                new Duel(seed % 8 == 0 ? new ShardstormGame() : new PongGame(), seed, TWO, weather);
            default -> new Duel(new TugGame(1), seed, Map.of("length", 5 + seed % 20), weather);
          };
      duel.sides.get(random.nextInt(2)).rate = 1.01;
      duel.byBots()
          .passUntil(
              () ->
                  duel.sides.stream()
                      .allMatch(s -> s.match.isOver() || s.confirmed().ticks() > 1260));
      assertEqualsOffline(duel, "match " + seed + " in " + weather);
      rollbacks += duel.host.match.round().rollback.rollbacks();
    }
    assertThat(rollbacks).isGreaterThan(100);
  }

  @Test
  void upgradesAndTheGamesOwnRewindAreRightUnderRollback() {
    Map<String, Integer> options = Map.of("players", 2, "wave", 3, "won", 1, "charge", 180);
    Game game = new ShardstormGame();
    Duel duel = new Duel(game, 1, options, new Weather(100, 20, 0.1, 0.1)).byBots();
    Bot driver = game.bot(new Rng(1), 1);
    duel.guest.session.playedBy(
        (now, controls) -> {
          driver.play(now, controls);
          controls.hold(Keys.REWIND, now.tick() >= 400 && now.tick() < 480);
        });
    World world = duel.host.session.world();
    duel.passUntil(() -> world.tick() >= 480);
    assertThat(world.state(Charge.class).ticks()).isLessThan(Charge.FULL - 60);
    duel.pass(2);
    assertThat(Waves.in(world).name()).isEqualTo("Sharpshooters");
    assertThat(duel.host.match.round().rollback.rollbacks()).isGreaterThan(10);
    assertEqualsOffline(duel, "a rewind");
  }

  private static void assertEqualsOffline(Duel duel, String what) {
    for (Duel.Side side : duel.sides) {
      assertThat(side.match.ending()).as(what).isEmpty();
      assertThat(side.end.largest).as(what).isLessThan(500);
    }
    Session offline = duel.offline();
    List<List<InputFrame>> inputs = TapeReader.read(duel.host.confirmed().inputs(), 100_000);
    int both = Math.min(inputs.size(), duel.guest.confirmed().ticks());
    assertThat(TapeReader.read(duel.guest.confirmed().inputs(), 100_000).subList(0, both))
        .as(what)
        .isEqualTo(inputs.subList(0, both));
    for (int tick = 1; tick <= both; tick++) {
      List<InputFrame> frames = inputs.get(tick - 1);
      offline.simulation().run(1, () -> frames, TickMode.FAST_FORWARD);
      if (tick % 60 == 0 || offline.isOver()) {
        String hash = offline.world().hash();
        assertThat(duel.host.confirmed().hashAt(tick)).as(what).isEqualTo(hash);
        assertThat(duel.guest.confirmed().hashAt(tick)).as(what).isEqualTo(hash);
      }
    }
  }

  private static InputFrame pressing(int bits) {
    return new InputFrame(bits, bits, List.of(), false, GridPointer.NONE, List.of());
  }

  private static Rollback tug(int length) {
    return new Rollback(new Session(new TugGame(1), 1, Map.of("length", length)), 0);
  }

  private static int rope(Rollback rollback) {
    return rollback.session.world().state(TugGame.Rope.class).at();
  }

  private static List<String> heard(Rollback rollback) {
    return AudioManager.of(rollback.session.world()).drain().stream().map(SoundCue::key).toList();
  }

  @Test
  void aCorrectionCountsWhileTheWindowIsFull() {
    Rollback rollback = tug(9);
    while (rollback.canTick()) {
      rollback.tick(() -> InputFrame.IDLE, 0);
    }
    rollback.receive(pressing(1));
    rollback.settle();
    assertThat(rollback.session.world().tick()).isEqualTo(Rollback.WINDOW);
    assertThat(rope(rollback)).isEqualTo(1);
  }

  @Test
  void aTickThatRunsThreeTimesSoundsOnceAndALateSoundIsStillHeard() {
    Rollback rollback = tug(9);
    List.of(InputFrame.IDLE, InputFrame.IDLE, pressing(1)).forEach(f -> rollback.tick(() -> f, 0));
    assertThat(heard(rollback)).containsExactly("pull0");
    rollback.receive(pressing(1));
    rollback.settle();
    assertThat(heard(rollback)).containsExactly("pull1");
    rollback.receive(InputFrame.IDLE);
    rollback.settle();
    assertThat(rollback.rollbacks()).isEqualTo(2);
    assertThat(heard(rollback)).isEmpty();
  }

  @Test
  void overAWholeMatchEachSoundIsHeardOnce() {
    Duel duel = new Duel(new TugGame(1), 3, Map.of(), new Weather(90, 40, 0.2, 0.1));
    for (Duel.Side side : duel.sides) {
      Rng random = new Rng(side.match.seat);
      side.session.playedBy(
          (world, controls) ->
              controls.hold(TugGame.PULL, world.tick() < 600 && random.chance(0.2)));
    }
    duel.passUntil(
        () -> duel.host.confirmed().ticks() > 700 && duel.guest.confirmed().ticks() > 700);
    List<List<InputFrame>> inputs = TapeReader.read(duel.host.confirmed().inputs(), 1000);
    for (int seat : List.of(0, 1)) {
      long presses = inputs.stream().filter(frames -> frames.get(seat).pressed() != 0).count();
      assertThat(presses).isGreaterThan(50);
      for (Duel.Side side : duel.sides) {
        assertThat(Collections.frequency(side.heard, "pull" + seat)).isEqualTo(presses);
      }
    }
  }

  @Test
  void anEndThatWasOnlyPredictedIsNoEnd() {
    Rollback rollback = tug(1);
    rollback.tick(() -> pressing(1), 0);
    assertThat(rollback.session.isOver()).isTrue();
    assertThat(rollback.isOver()).isFalse();
    rollback.receive(pressing(1));
    rollback.settle();
    assertThat(rollback.canTick()).isTrue();
    assertThat(rope(rollback)).isZero();
  }

  @Test
  void aDialogWaitsForItsTickAndTakesOnlyItsOwnSeatsAnswer() {
    Rollback rollback = tug(9);
    rollback.tick(() -> pressing(4), 0);
    assertThat(rollback.dialog()).isNull();
    rollback.receive(InputFrame.IDLE);
    rollback.receive(sending(SentCommand.ANSWER, 1, ""));
    rollback.receive(sending(SentCommand.OWN, 1, "How hard?"));
    rollback.tick(() -> InputFrame.IDLE, 0);
    rollback.tick(() -> sending(SentCommand.ANSWER, 2, ""), 0);
    rollback.settle();
    assertThat(rollback.dialog()).isNotNull();
    assertThat(rope(rollback)).isZero();
    rollback.tick(() -> sending(SentCommand.ANSWER, 1, ""), 0);
    assertThat(rollback.dialog()).isNull();
    assertThat(rope(rollback)).isEqualTo(-1);
  }

  private static InputFrame sending(int id, int value, String name) {
    return InputFrame.IDLE.withCommands(List.of(new SentCommand(id, value, name)));
  }

  @Test
  void aMatchIsAReplayThatVerifiesAtAnyTick() {
    Game game = new TugGame(1);
    Duel duel = new Duel(game, 2, Map.of(), Weather.steady(80)).byBots();
    for (int ticks : List.of(599, 600, 601, 1250)) {
      duel.passUntil(() -> duel.guest.confirmed().ticks() >= ticks);
      String before = duel.guest.session.world().hash();
      ReplayFile file =
          duel.guest
              .match
              .round()
              .rollback
              .replay(new RunConfig(game, 2, Map.of(), ""), "Al", 20270131, 0);
      assertThat(Replay.read(file.toText()).verify(game, ReplayPolicy.ANY_RUN).problem()).isEmpty();
      assertThat(duel.guest.session.world().hash()).isEqualTo(before);
    }
  }

  @Test
  void theFasterSideEasesOffSoThatNeitherWaits() {
    Duel duel = new Duel(new TugGame(1), 1, Map.of(), new Weather(70, 10, 0.05, 0)).byBots();
    duel.host.rate = 1.01;
    duel.pass(60);
    assertThat(duel.host.tick() - duel.guest.tick()).isBetween(-3, 3);
    for (Duel.Side side : duel.sides) {
      assertThat(side.match.pingMs()).isBetween(135, 170);
      assertThat(side.match.round().delay()).isBetween(1, 2);
      assertThat(side.match.round().shareWaited()).isLessThan(0.01);
      assertThat((side.end.bytesSent + PingAndRateLimit.WRAPPING_BYTES * side.end.packetsSent) / 60)
          .isLessThan(10_000);
    }
  }

  /**
   * The costs are those of Shardstorm's busiest wave in JavaScript, on a processor that is shared.
   */
  @Test
  void aSlowMachineWithLongFramesKeepsNobodyWaiting() {
    Duel duel = new Duel(new TugGame(1), 1, Map.of(), new Weather(70, 10, 0.05, 0)).byBots();
    Rng random = new Rng(1);
    duel.host.slow(0.6, () -> 10);
    duel.guest.slow(1.8, () -> random.chance(0.02) ? 150 : 15);
    duel.pass(60);
    assertThat(duel.sides).allMatch(side -> side.match.round().shareWaited() < 0.01);
    assertThat(duel.guest.tickingMs / 60_000).as("its share of time in ticks").isLessThan(0.35);
    assertThat(duel.host.confirmed().ticks()).isGreaterThan(3000);
  }

  @Test
  void theTestKitPassesSoundRulesAndNamesThoseThatKeepStateOutside() {
    Playtest.assertRollsBack(PongGame::new);
    Playtest.assertRollsBack(ShardstormGame::new);
    assertThatThrownBy(() -> Playtest.assertRollsBack(Counting::new))
        .hasMessageContaining("outside the world");
  }

  private static final class Counting implements Game {
    private int ticks;

    @Override
    public GameInfo info() {
      return new GameInfo("counting", "Counting").seats(2).online();
    }

    @Override
    public void setUp(World world, Schedule systems) {
      systems.add("count", now -> now.setState(new TugGame.Rope(ticks++, 0, 0)));
    }
  }
}
