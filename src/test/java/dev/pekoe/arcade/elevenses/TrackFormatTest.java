package dev.pekoe.arcade.elevenses;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.arcade.elevenses.model.Contraption;
import dev.pekoe.arcade.elevenses.model.ContraptionKind;
import dev.pekoe.arcade.elevenses.model.GroundPoint;
import dev.pekoe.arcade.elevenses.model.Load;
import dev.pekoe.arcade.elevenses.model.Place;
import dev.pekoe.arcade.elevenses.model.Surface;
import dev.pekoe.arcade.elevenses.model.Track;
import dev.pekoe.arcade.elevenses.model.Tracks;
import dev.pekoe.math.Rng;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TrackFormatTest {
  /** Made by format 1, with every kind of contraption and surface. Never edit it. */
  private static final Path SAMPLE = Path.of("src/test/resources/elevenses/format-1.hex");

  private static final List<GroundPoint> LEVEL =
      List.of(
          new GroundPoint(0, 0, true, Surface.FLOOR), new GroundPoint(900, 0, true, Surface.FLOOR));

  /** What the sample holds. */
  static Track sample() {
    List<GroundPoint> ground =
        List.of(
            new GroundPoint(0, 0, true, Surface.FLOOR),
            new GroundPoint(500, -40, false, Surface.GAP),
            new GroundPoint(700, 30, false, Surface.POLISH),
            new GroundPoint(1500, 8000, true, Surface.COBBLES),
            new GroundPoint(60_000, -8000, true, Surface.FLOOR));
    return new Track(
        "Thé <b>☕</b> 🫖",
        Place.WILLOW,
        Load.GLASSES,
        ground,
        List.of(
            new Contraption(ContraptionKind.BRIDGE, 100, -1, List.of(500, -200, 20)),
            new Contraption(ContraptionKind.SEESAW, 200, 2, List.of(480, 50)),
            new Contraption(ContraptionKind.STAIRS, 300, -3, List.of(6, 70, -14)),
            new Contraption(ContraptionKind.DOMINOES, 400, 4, List.of(5, 110, 10, 90)),
            new Contraption(ContraptionKind.GONG, 500, -5, List.of(110, 300, 70, 40, 95)),
            new Contraption(ContraptionKind.LIFT, 600, 6, List.of(380, -1200, 40, 26)),
            new Contraption(ContraptionKind.LOOP, 700, -7, List.of(320)),
            new Contraption(ContraptionKind.BELT, 800, 8, List.of(600, -300)),
            new Contraption(ContraptionKind.SPRINGBOARD, 900, -9, List.of(160, 480)),
            new Contraption(ContraptionKind.FAN, 1000, 10, List.of(300, 600, 110, -40)),
            new Contraption(ContraptionKind.SHELF, 1100, -11, List.of(240, -45)),
            new Contraption(ContraptionKind.BALLS, 1200, 12, List.of(5, 64, 40)),
            new Contraption(ContraptionKind.RAFT, 1300, -13, List.of(280, 3)),
            new Contraption(ContraptionKind.LAMP, 60_000, 8000, List.of(260))));
  }

  @Test
  void formatOneOpensWhole() throws IOException {
    assertThat(Track.read(HexFormat.of().parseHex(Files.readString(SAMPLE).strip())))
        .isEqualTo(sample());
  }

  @Test
  void aRefusalNamesItsCause() {
    byte[] good = sample().toBytes();
    assertRefused(new byte[0], "size of a track");
    assertRefused(new byte[Track.MOST_BYTES + 1], "8,192");
    assertRefused(new byte[] {2}, "format 2, which needs a newer");
    assertRefused(Arrays.copyOf(good, good.length - 1), "cut short");
    assertRefused(Arrays.copyOf(good, good.length + 1), "past its end");
    assertRefused(new byte[] {1, 41}, "length of the title must be from 0 to 40, but is 41");
    assertRefused(new byte[] {1, 0, 9}, "place that is unknown");
    assertRefused(new byte[] {1, 0, 0, 0, -1, -1, 127}, "from 2 to 600, but is 2,097,151");
    assertRefused(new byte[] {1, 0, 0, 0, -1, -1, -1, -1, 7}, "too large");
    assertRefused(new byte[] {1, 1, 10, 0, 0, 2, 0, 0, 0, 9, 0, 0, 0}, "one line");
    assertRefused(new byte[] {1, 0, 0, 0, 2, 0, 0, 0, 3, 0, 0, 0}, "at least 4 to the right");
    assertThatThrownBy(
            () -> level(Collections.nCopies(6, ContraptionKind.BALLS.at(0, 0).withValue(0, 16))))
        .hasMessageContaining("dominoes and balls must be from 0 to 80, but is 96");
  }

  private static void assertRefused(byte[] bytes, String cause) {
    assertThatThrownBy(() -> Track.read(bytes))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void damagedBytesAreRefusedInWordsOrAreATrack() {
    Rng random = new Rng(1);
    int accepted = 0;
    int tries = Integer.getInteger("fuzz.tries", 10_000);
    for (int i = 0; i < tries; i++) {
      byte[] bytes = (i % 16 == 0 ? sample() : Tracks.get(i % 16)).toBytes();
      for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
        bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
      }
      bytes = random.chance(0.1) ? Arrays.copyOf(bytes, random.nextInt(2 * bytes.length)) : bytes;
      Track track;
      try {
        track = Track.read(bytes);
      } catch (IllegalArgumentException refusal) {
        assertThat(refusal.getMessage()).hasSizeBetween(15, 120);
        continue;
      }
      accepted++;
      assertThat(Track.read(track.toBytes())).isEqualTo(track);
    }
    assertThat(accepted).isBetween(tries / 50, tries / 2);
  }

  @Test
  void theLargestTrackFitsTheLimitOfBytes() {
    List<GroundPoint> ground = new ArrayList<>();
    for (int i = 0; i < Track.MOST_POINTS; i++) {
      ground.add(
          new GroundPoint(
              20 * i + 108 * Math.min(i, 440), i % 2 == 0 ? -8000 : 8000, true, Surface.COBBLES));
    }
    List<Contraption> gongs =
        IntStream.range(0, Track.MOST_CONTRAPTIONS)
            .mapToObj(i -> ContraptionKind.GONG.at(60_000 - 200 * i, 8000))
            .toList();
    Track track =
        new Track("\uffee".repeat(Track.LONGEST_TITLE), Place.MANOR, Load.EGGS, ground, gongs);

    assertThat(Track.read(track.toBytes())).isEqualTo(track);
  }

  static Track level(List<Contraption> contraptions) {
    return new Track("Level", Place.GARDEN, Load.TEA, LEVEL, contraptions);
  }
}
