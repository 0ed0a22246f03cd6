package dev.pekoe.arcade.elevenses;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.runtime.replay.ReplayFile;
import dev.pekoe.app.internal.runtime.replay.ReplayText;
import dev.pekoe.arcade.elevenses.model.ContraptionKind;
import dev.pekoe.arcade.elevenses.model.Track;
import dev.pekoe.replay.Replay;
import dev.pekoe.replay.ReplayPolicy;
import dev.pekoe.replay.Verdict;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Links and files that release 0.3.0 made. Players keep them, so none may be recorded anew. */
class SharedTracksTest {
  private static final Game GAME = new ElevensesGame();

  /** In the bytes of the made track's replay. */
  private static final int CHECKSUM_AT = 289;

  private static String sample(String name) throws IOException {
    return Files.readString(Path.of("src/test/resources/replays/0.3.0", name)).strip();
  }

  @ParameterizedTest
  @CsvSource({
    "elevenses-made.pekoe, 93bc00444420402f",
    "elevenses-daily.pekoe, 995402740b8b0e4c",
    "elevenses-race.pekoe, 47b1ccfc35884058",
    "elevenses-all-gold.pekoe, 18e5d06366ff6c24"
  })
  void aSampleStillGivesItsResult(String name, String hash) throws IOException {
    Verdict verdict = Replay.read(sample(name)).verify(GAME, ReplayPolicy.ANY_RUN);
    assertThat(verdict.problem()).isEmpty();
    assertThat(verdict.hash()).isEqualTo(hash);
  }

  static Stream<String> asSent() throws IOException {
    String link = sample("elevenses-link.txt");
    String escaped = URLEncoder.encode(link, UTF_8).replace("-", "%2D").replace("_", "%5F");
    return Stream.of(
        link,
        link + ").",
        "<" + link + ">!",
        link + "?utm_source=chat",
        "Try mine: " + link.replaceAll("(.{72})", "$1\r\n> ") + "\n100% fair",
        link.replace("=", "=3D").replaceAll("(.{75})", "$1=\r\n"),
        "https://example.org/out?url=" + escaped + "&from=mail",
        URLEncoder.encode(escaped, UTF_8),
        "\ufeff" + sample("elevenses-made.pekoe") + "\r\n",
        new String(link.getBytes(UTF_16), UTF_8));
  }

  @ParameterizedTest
  @MethodSource("asSent")
  void aLinkThatAChatOrAnEditorHasTouchedStillHoldsItsTrack(String sent) throws IOException {
    Replay replay = Replay.read(sent);
    assertThat(replay.text()).isEqualTo(sample("elevenses-made.pekoe"));
    Track track = Track.read(replay.startingData(GAME));
    assertThat(track.title()).isEqualTo("The Rope Bridge");
    assertThat(track.ground()).hasSize(26);
    assertThat(track.contraptions()).hasSize(7).allMatch(it -> it.kind() == ContraptionKind.BRIDGE);
  }

  @Test
  void aLinkWithATrackInANewerFormatSaysSo() throws IOException {
    byte[] bytes = ReplayText.bytesAfter("", "PKR", sample("elevenses-made.pekoe"));
    // The version and the title's length come before the title, and the checksum ends the replay.
    bytes[new String(bytes, ISO_8859_1).indexOf("The Rope Bridge") - 2] = 2;
    byte[] checksum = HexFormat.of().parseHex(ReplayFile.checksum(bytes, CHECKSUM_AT));
    System.arraycopy(checksum, 0, bytes, CHECKSUM_AT, checksum.length);
    Replay replay = Replay.read(ReplayText.of("PKR", bytes));

    assertThatThrownBy(() -> replay.startingData(GAME))
        .hasMessageContaining("This track is in format 2, which needs a newer Elevenses");
  }
}
