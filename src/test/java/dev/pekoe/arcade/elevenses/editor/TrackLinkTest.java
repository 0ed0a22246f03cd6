package dev.pekoe.arcade.elevenses.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Bot;
import dev.pekoe.app.Game;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.runtime.replay.ReplayRecorder;
import dev.pekoe.arcade.elevenses.ElevensesGame;
import dev.pekoe.arcade.elevenses.bot.Driver;
import dev.pekoe.arcade.elevenses.model.Button;
import dev.pekoe.arcade.elevenses.model.ContraptionKind;
import dev.pekoe.arcade.elevenses.model.Track;
import dev.pekoe.arcade.elevenses.model.Tracks;
import dev.pekoe.math.Rng;
import dev.pekoe.replay.Replay;
import dev.pekoe.replay.ReplayPolicy;
import dev.pekoe.replay.Verdict;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The link of a player's track: how long it is, and what it proves. */
class TrackLinkTest {
  /** Room for the site's own address. */
  private static final int ADDRESS = 100;

  private static final Game GAME = new ElevensesGame();

  /** Does as the bot would, but changes keys at a person's uneven pace. */
  private static Bot person() {
    Rng random = new Rng(1);
    int[] keysAndWait = new int[2];
    return (world, controls) -> {
      if (keysAndWait[1]-- <= 0) {
        keysAndWait[0] = Driver.buttons(world, 0, x -> 480);
        keysAndWait[0] ^= random.chance(0.15) ? 1 << random.nextInt(4) : 0;
        keysAndWait[1] = 4 + random.nextInt(14);
      }
      Button.hold(controls, keysAndWait[0]);
    };
  }

  private static String run(Track track, int mostTicks) {
    byte[] data = track.toBytes();
    Session session = Session.withData(GAME, 0, Map.of(), data);
    ReplayRecorder recorder =
        new ReplayRecorder(RunConfig.of(GAME, 0, Map.of(), false).withData(data), session);
    session.playedBy(person()).step(mostTicks);
    String text = recorder.finish("Zoë", 20270131, 0).toText();
    if (Integer.getInteger("soak.seeds", 0) > 0) {
      System.out.printf(
          "%s: %d points, %d bytes, %d s, %s, %d characters%n",
          track.title(),
          track.ground().size(),
          data.length,
          session.world().tick() / 60,
          session.isOver() ? "finished" : "unfinished",
          text.length());
    }
    return text;
  }

  private static Verdict verify(String text) {
    return Replay.read(text).verify(GAME, ReplayPolicy.ANY_RUN);
  }

  @Test
  void aDrawnTrackWithAPersonsRunFitsAChatAndIsAProofOnlyOnceFinished() {
    Maker maker = new Maker();
    double[] hills = new double[2 * 1400];
    for (int i = 0; i < hills.length; i += 2) {
      hills[i] = 400 + 5 * i;
      hills[i + 1] = 50 * Math.sin(i / 37.0) + 30 * Math.sin(i / 23.0) + i % 3;
    }
    maker.drag(hills);
    for (int x = 2000; x < 14_000; x += 1000) {
      maker.add(x % 3000 == 0 ? ContraptionKind.BRIDGE : ContraptionKind.LAMP, x);
    }
    String proof = run(maker.track(), 7200);
    assertThat(proof.length() + ADDRESS).isLessThan(2000);
    assertThat(verify(proof).problem()).isEmpty();
    assertThat(verify(run(maker.track(), 120)).problem()).contains("short of the finish");
  }

  @Test
  void aMinuteOnOneOfTheFifteenFitsAChat() {
    int count = Integer.getInteger("soak.seeds", 0) > 0 ? Tracks.COUNT : 1;
    for (int number = 1; number <= count; number++) {
      assertThat(run(Tracks.get(number), 3600).length() + ADDRESS).isLessThan(2000);
    }
  }
}
