package dev.pekoe.app.internal.runtime.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.app.Game;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.internal.bytes.ByteWriter;
import dev.pekoe.math.Rng;
import dev.pekoe.replay.Replay;
import dev.pekoe.replay.ReplayPolicy;
import dev.pekoe.replay.Verdict;
import dev.pekoe.testing.Drift;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Replays whose checksums are right, but which someone has made up. */
class StrangersReplayTest {
  private static final Game GAME = new Drift(1, 1);
  private static final ReplayFile SOUND =
      ReplayFile.read(Drift.recordRandomPlay(1, 700, end -> {}));
  private static final byte[] BODY = SOUND.open(GAME).pack();

  private static ReplayHeader header(int flags, int points, int ticks) {
    return new ReplayHeader("drift", 1, flags, 20270131, "Eve", "You win", points, ticks);
  }

  private static String problemOf(ReplayHeader header, byte[] body) {
    return Replay.read(new ReplayFile(header, body).toText())
        .verify(GAME, ReplayPolicy.ANY_RUN)
        .problem();
  }

  @Test
  void aFalseClaimIsFoundWithItsTick() {
    int points = SOUND.header.points();
    assertThat(problemOf(header(0, points, 700), BODY)).isEmpty();
    assertThat(problemOf(header(0, points + 1, 700), BODY))
        .endsWith("but has " + points + " on tick 700.");
    assertThat(problemOf(header(0, points, 699), BODY)).startsWith("By tick 699");
    assertThat(problemOf(header(ReplayHeader.OVER, points, 700), BODY))
        .contains("is over on tick 700");
    assertThat(problemOf(header(ReplayHeader.FAILED, points, 700), BODY))
        .contains("the game does not");
  }

  @Test
  void theVerdictHasTheTrueResultAndNotTheClaimedWords() {
    String text = new ReplayFile(header(0, SOUND.header.points(), 700), BODY).toText();
    assertThat(Replay.read(text).verify(GAME, ReplayPolicy.ANY_RUN).result())
        .doesNotContain("You win");
  }

  @Test
  void aNewerFormatShowsItsClaimAndIsKeptWhole() {
    String text = new ReplayFile(3, 0, header(0, 5, 700), new byte[] {1, 2, 3}).toText();
    Replay replay = Replay.read(text);
    assertThat(List.of(replay.player(), replay.result(), replay.text()))
        .containsExactly("Eve", "You win", text);
    assertThat(replay.verify(GAME, ReplayPolicy.ANY_RUN).problem())
        .contains("format 3, from a newer version");
  }

  @ParameterizedTest
  @CsvSource({"1, 1, an older", "2, 1, an older", "2, 3, a newer"})
  void oneFromAnotherEngineIsTriedAndBlamesItOnlyForAnotherRun(int format, int engine, String age) {
    int points = SOUND.header.points();
    String text = new ReplayFile(format, engine, header(0, points, 700), BODY).toText();
    Replay replay = Replay.read(text);
    assertThat(List.of(replay.engine(), replay.text())).containsExactly(engine, text);
    assertThat(replay.verify(GAME, ReplayPolicy.ANY_RUN).problem()).isEmpty();

    // Another wind stands for a corrected result.
    Verdict corrected = replay.verify(new Drift(1, 2), ReplayPolicy.ANY_RUN);
    assertThat(corrected.problem())
        .startsWith("It was made by " + age + " version of the engine")
        .contains("By tick 600");
    assertThat(corrected.result()).isEqualTo("You win");

    String boast = new ReplayFile(format, engine, header(0, points + 1, 700), BODY).toText();
    assertThat(Replay.read(boast).verify(GAME, ReplayPolicy.ANY_RUN).problem())
        .startsWith("It claims");
  }

  @Test
  void aBestRunThatThisEnginePlaysDifferentlyIsNoGhost() {
    ReplayFile old = new ReplayFile(1, 1, SOUND.header, BODY);
    Ghosts.Source source = (options, found) -> found.accept(old);
    assertThat(
            new Ghosts(
                    RunConfig.of(GAME, 1, Map.of(), false),
                    new Session(GAME, 1),
                    source,
                    () -> () -> true)
                .best(Map.of())
                .tick())
        .isZero();
    assertThat(
            new Ghosts(
                    RunConfig.of(new Drift(1, 2), 1, Map.of(), false),
                    new Session(new Drift(1, 2), 1),
                    source,
                    () -> () -> true)
                .best(Map.of()))
        .isNull();
  }

  @Test
  void eachLimitIsNamed() {
    assertThatThrownBy(() -> problemOf(header(0, 0, ReplayHeader.MOST_TICKS + 1), BODY))
        .hasMessageContaining("more than 5184000 ticks");
    assertThat(problemOf(header(0, 0, 9), new ByteWriter().signed(1).number(101).toBytes()))
        .contains("more than 100 options");
    ByteWriter start = new ByteWriter().signed(1).number(1).text("players");
    assertThat(problemOf(header(0, 0, 9), start.signed(9).toBytes())).contains("from 1 to 4");
    ByteWriter huge = new ByteWriter().signed(1).number(0).number(0).hex("0".repeat(8)).number(0);
    assertThat(problemOf(header(0, 0, 9), huge.number(Integer.MAX_VALUE).toBytes()))
        .contains("bytes of input");
  }

  /** The soak sets many more tries. */
  @Test
  void nothingMadeUpThrowsAnythingButARefusal() {
    Rng random = new Rng(1);
    int opened = 0;
    for (int left = Integer.getInteger("fuzz.tries", 1500); left > 0; left--) {
      byte[] body =
          Arrays.copyOf(BODY, random.chance(0.2) ? random.nextInt(2 * BODY.length) : BODY.length);
      for (int changes = 1 + random.nextInt(4); changes > 0 && body.length > 0; changes--) {
        int reach = random.chance(0.5) ? Math.min(40, body.length) : body.length;
        body[random.nextInt(reach)] = (byte) (random.chance(0.3) ? 0xff : random.nextInt(256));
      }
      int ticks = random.chance(0.9) ? 700 : random.nextInt(ReplayHeader.MOST_TICKS);
      try {
        ReplayBody replayBody =
            ReplayFile.read(new ReplayFile(header(0, 0, ticks), body).toText()).open(GAME);
        TapeCursor inputs = replayBody.inputs();
        for (int tick = 0; tick < ticks; tick++) {
          inputs.next();
        }
        opened++;
      } catch (IllegalArgumentException refusal) {
        assertThat(refusal).hasMessageStartingWith("This replay is refused.");
      }
    }
    assertThat(opened).isPositive();
  }

  @Property(seed = "2")
  void noBytesAtAllGetPastTheChecksum(@ForAll byte[] bytes) {
    assertThatThrownBy(() -> ReplayFile.read(ReplayText.of(bytes)))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageStartingWith("This replay is");
  }
}
