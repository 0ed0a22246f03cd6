package dev.pekoe.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.app.Game;
import dev.pekoe.arcade.Arcade;
import dev.pekoe.arcade.pong.PongGame;
import dev.pekoe.ecs.SystemFailure;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Command;
import dev.pekoe.math.Rng;
import dev.pekoe.testing.Drift;
import dev.pekoe.testing.Recordings;
import dev.pekoe.testing.RestlessPlayer;
import dev.pekoe.testkit.Playtest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ReplayTest {
  private static final Game PONG = new PongGame();
  private static final String TEXT = Recordings.ofBot(PONG, 1300);
  private static final String LINK = "https://example.test/PKR/index.html#pekoe-replay=" + TEXT;

  static List<Game> games() {
    return Arcade.games();
  }

  /** To record one anew: scripts/simulate GAME --seed 1 --ticks 3000 --record THE_FILE */
  @ParameterizedTest
  @MethodSource("games")
  void theGoldenReplayOfEachGameVerifies(Game game) throws IOException {
    Playtest.assertReplays(
        game, Path.of("src/test/resources/replays", game.info().id() + ".pekoe"));
  }

  @Test
  void aGoldenReplayThatFailsSaysWhatToDo(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(folder.resolve("a.pekoe"), Recordings.ofBot(new Drift(1, 1), 700));
    assertThatThrownBy(() -> Playtest.assertReplays(new Drift(1, 2), file))
        .hasMessageContaining("By tick 600")
        .hasMessageContaining("raise the version");
    assertThatThrownBy(() -> Playtest.assertReplays(new Drift(2, 2), file))
        .hasMessageContaining("under version 1 of the rules, and this is version 2")
        .hasMessageEndingWith("Record this file again.");
  }

  /** The file and this game must never change: every later version has to read that. */
  @Test
  void theSampleOfFormatOneOpensWholeAndVerifies() throws IOException {
    Replay replay =
        Replay.read(Files.readString(Path.of("src/test/resources/replays/format-1.pekoe")));
    assertThat(
            List.of(replay.game(), replay.rules(), replay.player(), replay.date(), replay.ticks()))
        .containsExactly("drift", 1, "Zoë <b>", 20270131, 1500);
    Verdict verdict = replay.verify(new Drift(1, 1), ReplayPolicy.ANY_RUN);
    assertThat(verdict.problem()).isEmpty();
    assertThat(verdict.options()).isEqualTo(Map.of("players", 2));
  }

  @Property(seed = "11", tries = 30)
  void anyInputsOnAnySeatsReplayToTheSameHash(@ForAll int seed) {
    String[] hash = new String[1];
    String text = Drift.recordRandomPlay(seed, 700, end -> hash[0] = end.world().hash());
    Verdict verdict = Replay.read(text).verify(new Drift(1, 1), ReplayPolicy.ANY_RUN);
    assertThat(List.of(verdict.problem(), verdict.hash())).containsExactly("", hash[0]);
  }

  @Test
  void aRunThatWasSoughtInIsTheRunThatWasKeptAndIsMarked() {
    String text =
        Recordings.of(
            PONG,
            Map.of(),
            session -> {
              session.step(700);
              session.seek(100);
              session.seek(650);
              session.seek(550);
              session.controls().hold(session.info().actions().get(0), true);
              session.step(100);
            });
    assertThat(Replay.read(text).ticks()).isEqualTo(650);
    Verdict verdict = Replay.read(text).verify(PONG);
    assertThat(verdict.problem()).isEmpty();
    assertThat(verdict.unaided()).isFalse();
  }

  @Property(seed = "5", tries = 8)
  void aReplayHoldsTheFutureThatWasKeptHoweverTheRunWasSought(@ForAll int seed) {
    Rng random = new Rng(seed);
    String[] hash = new String[1];
    String text =
        Recordings.of(
            new Drift(1, 1),
            Map.of(),
            session -> {
              for (int move = 0; move < 30; move++) {
                if (random.chance(0.3)) {
                  session.controls().hold(session.info().actions().get(0), random.chance(0.5));
                }
                session.step(random.nextInt(400));
                if (random.chance(0.6)) {
                  session.seek(random.nextInt(session.latestTick() + 1));
                }
              }
              hash[0] = session.world().hash();
            });
    Verdict verdict = Replay.read(text).verify(new Drift(1, 1));
    assertThat(List.of(verdict.problem(), verdict.hash())).containsExactly("", hash[0]);
  }

  @Test
  void anEditedRunHasNone() {
    assertThatThrownBy(() -> Recordings.of(PONG, Map.of(), session -> session.edit(World::spawn)))
        .hasMessageContaining("edited");
  }

  static Stream<String> asSent() {
    return Stream.of(
        LINK,
        "(" + LINK + ").",
        "Beat this! " + LINK + " lol",
        "\"" + TEXT + "\",",
        LINK.replaceAll("(.{60})", "$1\r\n> "),
        LINK.replaceAll("(.{70})", "$1%0A%20"),
        LINK.replace("_", "\\_").replace("-", "-\u200b"),
        "[my run](" + LINK + ")",
        LINK.replace("_", "%5F").replace("-", "%2d").replace("=", "%3D"),
        LINK.replace("#", "%2523").replace("-", "%252D") + "%2529",
        "\ufeff" + TEXT + "\r\n",
        new String(LINK.getBytes(StandardCharsets.UTF_16), StandardCharsets.ISO_8859_1),
        TEXT.substring(0, TEXT.length() - 1));
  }

  @ParameterizedTest
  @MethodSource("asSent")
  void textThatAChatOrAnEditorHasTouchedOpens(String sent) {
    assertThat(Replay.read(sent).text()).isEqualTo(TEXT);
  }

  @Test
  void textThatIsCutAnywhereSaysSo() {
    for (int length = 3; length < TEXT.length() - 1; length++) {
      String cut = TEXT.substring(0, length) + "…";
      assertThatThrownBy(() -> Replay.read(cut)).hasMessageContaining("cut short");
    }
  }

  @Test
  void aChangedLetterIsNeverPlayed() {
    for (int at = 3; at < TEXT.length() - 5; at++) {
      String changed =
          TEXT.substring(0, at) + (TEXT.charAt(at) == 'x' ? 'y' : 'x') + TEXT.substring(at + 1);
      assertThatThrownBy(() -> Replay.read(changed)).hasMessageMatching(".*(damaged|cut short).*");
    }
  }

  @Test
  void whatIsNoReplaySaysSo() {
    assertThatThrownBy(() -> Replay.read("hello")).hasMessageContaining("not a replay");
    assertThatThrownBy(() -> Replay.read("a#pekoe-replay="))
        .hasMessageContaining("lost its replay");
    assertThatThrownBy(() -> Replay.read("x".repeat(12_000_001))).hasMessageContaining("too long");
  }

  @Test
  void aCrashBecomesATest() {
    Game game = new Drift(1, 1);
    String text =
        Recordings.of(
            game,
            Map.of(),
            session -> {
              session.step(50);
              session.controls().send(new Command("fail", 0));
              assertThatThrownBy(() -> session.step(1)).isInstanceOf(SystemFailure.class);
            });
    Verdict verdict = Replay.read(text).verify(game);
    assertThat(List.of(verdict.problem(), verdict.result()))
        .containsExactly("", "The game fails on tick 51: on purpose");
    assertThatThrownBy(() -> Playtest.replay(game, text).runReplay())
        .hasMessageContaining("on purpose");
  }

  @Test
  void aMatchOfPongFitsAChatMessage() {
    RestlessPlayer[] player = new RestlessPlayer[1];
    String text =
        Recordings.of(
            PONG,
            Map.of("level", 1),
            session -> {
              player[0] = new RestlessPlayer(session, session.info().actions().subList(0, 2));
              session.playedBy(player[0]).step(100_000);
            });
    assertThat(player[0].changes).isGreaterThan(1500);
    assertThat(text).hasSizeLessThan(1900);
  }
}
