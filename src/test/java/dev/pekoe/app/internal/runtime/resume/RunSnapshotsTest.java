package dev.pekoe.app.internal.runtime.resume;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Excerpt;
import dev.pekoe.app.Game;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.listing.Listing;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.runtime.replay.ReplayRecorder;
import dev.pekoe.app.internal.runtime.sim.HighlightRecorder;
import dev.pekoe.app.internal.runtime.sim.Simulation;
import dev.pekoe.app.internal.runtime.sim.TickMode;
import dev.pekoe.arcade.elevenses.ElevensesGame;
import dev.pekoe.arcade.encore.EncoreGame;
import dev.pekoe.arcade.shardstorm.ShardstormGame;
import dev.pekoe.assets.AssetManager;
import dev.pekoe.ecs.World;
import dev.pekoe.input.internal.TapePlayback;
import dev.pekoe.math.Rng;
import dev.pekoe.testing.PatchworkGame;
import dev.pekoe.testing.TortureGame;
import dev.pekoe.ui.Highlight;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A run that goes on from a stored snapshot is exactly the run that its inputs give. */
class RunSnapshotsTest {
  private static final int SEEDS = 3 * Integer.getInteger("soak.seeds", 4);

  /** A session with all that follows it in the page. */
  private static final class Run {
    final Session session;
    final Simulation simulation;
    final ReplayRecorder replay;
    final HighlightRecorder highlights;
    final RunSnapshots snapshots;
    String excerpt = "";

    Run(RunConfig config, String build) {
      session = config.begin(new AssetManager(warning -> {}));
      simulation = session.simulation();
      Listing listing = session.info().listing();
      highlights = listing.highlights == null ? null : listing.highlights.apply(simulation);
      replay = listing.replays == null ? null : new ReplayRecorder(config, session);
      simulation.onInput(
          frames -> session.world().events(Excerpt.class).forEach(each -> excerpt = each.title()));
      snapshots = new RunSnapshots(config, session, build, replay, highlights);
    }

    byte[] tape() {
      return simulation.inputLog().tape(session.world().tick()).toBytes();
    }

    /** In the smallest steps, with ticks in between, as in the page. */
    byte[] store(Runnable between) {
      SnapshotWriter writer = snapshots.write();
      byte[] bytes = writer == null ? null : writer.advance(() -> false);
      between.run();
      return writer == null || bytes != null ? bytes : writer.advance(() -> true);
    }

    /** Returns how many ticks of the tape it played. */
    int resume(byte[] stored, byte[] tape) {
      TapePlayback rest = snapshots.skipTo(stored, tape);
      assertThat(rest).isNotNull();
      int ticks = 0;
      for (; rest.hasNext(); ticks++) {
        simulation.tick(rest.next(), TickMode.FAST_FORWARD);
      }
      return ticks;
    }
  }

  static Stream<Arguments> runs() {
    return Stream.concat(
        IntStream.range(0, SEEDS)
            .mapToObj(seed -> Arguments.of(new PatchworkGame(), seed, Map.of())),
        Stream.of(
            Arguments.of(new TortureGame(), 1, Map.of()),
            Arguments.of(new ShardstormGame(), 2, Map.of()),
            Arguments.of(new EncoreGame(), 3, Map.of()),
            Arguments.of(new ElevensesGame(), 4, Map.of())));
  }

  /** Each resumed run is the one that is stored next, so that what a resume loses adds up. */
  @ParameterizedTest(name = "{0} {1}")
  @MethodSource("runs")
  void aResumedRunHasTheSamePresentFutureAndReplay(
      Game game, int seed, Map<String, Integer> options) {
    RunConfig config = RunConfig.of(game, seed, options, false);
    Rng random = new Rng(seed);
    Run truth = new Run(config, "build");
    truth.session.autoplay();
    Run[] copy = {new Run(config, "build")};
    truth.simulation.onInput(frames -> copy[0].simulation.tick(frames, TickMode.PLAY));
    byte[] stored = null;
    int skipped = 0;
    for (int round = 0; round < 4; round++) {
      truth.session.step(200 + random.nextInt(400));
      assertSame(copy[0], truth);
      byte[] newer = copy[0].store(() -> truth.session.step(random.nextInt(40)));
      stored = newer != null ? newer : stored;
      Run resumed = new Run(config, "build");
      if (stored != null && fits(stored, config, copy[0].tape())) {
        skipped = truth.session.world().tick() - resumed.resume(stored, copy[0].tape());
        copy[0] = resumed;
        assertSame(resumed, truth);
      }
    }
    truth.session.step(200);
    assertSame(copy[0], truth);
    assertThat(skipped).isGreaterThan(500);
    if (truth.replay != null) {
      String replay = copy[0].replay.finish("A", 0, 0).toText();
      assertThat(replay).isEqualTo(truth.replay.finish("A", 0, 0).toText());
    }
  }

  /** A snapshot of tick 0 saves nothing, so it does not. */
  private static boolean fits(byte[] stored, RunConfig config, byte[] tape) {
    return new Run(config, "build").snapshots.skipTo(stored, tape) != null;
  }

  private static void assertSame(Run copy, Run truth) {
    World world = truth.session.world();
    if (!copy.session.world().hash().equals(world.hash())) {
      assertThat(copy.session.world().dump()).isEqualTo(world.dump());
    }
    assertThat(copy.session.world().hash()).isEqualTo(world.hash());
    assertThat(copy.tape()).isEqualTo(truth.tape());
    assertThat(copy.excerpt).isEqualTo(truth.excerpt);
    Highlight highlight = copy.highlights == null ? null : copy.highlights.highlight();
    assertThat(highlight == null)
        .isEqualTo(truth.highlights == null || truth.highlights.highlight() == null);
    for (int frame = 0; highlight != null && frame < 30; frame++) {
      copy.highlights.show(highlight, 100.0 * frame, progress -> {});
    }
  }

  @Test
  void aSnapshotThatDoesNotFitChangesNothing() {
    RunConfig config = RunConfig.of(new PatchworkGame(), 7, Map.of(), false);
    Run run = new Run(config, "build");
    run.session.autoplay().step(200);
    byte[] early = run.tape();
    run.session.step(200);
    byte[] stored = run.store(() -> {});
    Run idle = new Run(config, "build");
    idle.session.step(500);

    Run fresh = new Run(config, "build");
    String hash = fresh.session.world().hash();
    assertThat(new Run(config, "other").snapshots.skipTo(stored, run.tape())).isNull();
    RunConfig otherSeed = RunConfig.of(config.game(), 8, Map.of(), false);
    assertThat(new Run(otherSeed, "build").snapshots.skipTo(stored, run.tape())).isNull();
    assertThat(fresh.snapshots.skipTo(stored, early)).isNull();
    assertThat(fresh.snapshots.skipTo(stored, idle.tape())).isNull();
    Rng random = new Rng(1);
    for (int i = 0; i < 100; i++) {
      byte[] damaged = stored.clone();
      damaged[random.nextInt(damaged.length)] ^= (byte) (1 << random.nextInt(8));
      assertThat(fresh.snapshots.skipTo(damaged, run.tape())).isNull();
      byte[] cut = Arrays.copyOf(stored, i < 6 ? i : random.nextInt(stored.length));
      assertThat(fresh.snapshots.skipTo(cut, run.tape())).isNull();
    }
    assertThat(fresh.session.world().hash()).isEqualTo(hash);
    assertThat(fresh.resume(stored, run.tape())).isLessThan(70);
  }
}
