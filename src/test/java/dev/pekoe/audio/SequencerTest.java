package dev.pekoe.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.pekoe.math.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SequencerTest {
  private final Song song =
      new Song(150, 0, 2).notes("bass", 1, 0, "0... 7...").beats("hat", 1, 0.5, "0");
  private final Sequencer sequencer = new Sequencer();
  private final List<SoundCue> cues = new ArrayList<>();
  private final List<Double> times = new ArrayList<>();

  private void play(Music music, double from, double to) {
    Rng frames = new Rng(1);
    for (double now = from; now < to; now += frames.between(0.002, 0.12)) {
      sequencer.advance(
          music,
          now,
          (cue, time) -> {
            cues.add(cue);
            times.add(time);
          });
    }
  }

  @Test
  void unevenFramesNeverMoveABeatAndNotesFollowTheChords() {
    play(new Music(song, 0), 0, 3);
    IntStream.range(1, times.size())
        .forEach(i -> assertThat(times.get(i) - times.get(i - 1)).isCloseTo(0.4, within(1e-9)));
    assertThat(
            cues.stream().limit(6).map(cue -> Math.round(12 * Math.log(cue.pitch()) / Math.log(2))))
        .containsExactly(0L, 12L, 0L, 12L, 3L, 15L);
  }

  @Test
  void aTrackJoinsAtItsIntensityAndAPauseIsNotCaughtUp() {
    play(new Music(song, 0.49), 0, 1);
    assertThat(cues).extracting(SoundCue::key).containsOnly("bass");
    cues.clear();
    play(new Music(song, 0.5), 60, 60.001);
    assertThat(cues).extracting(SoundCue::key).contains("hat").hasSizeLessThan(4);
  }

  @Test
  void itRunsBackwardsPastItsStart() {
    play(new Music(song, 0, -2), 0, 0.5);
    assertThat(cues.get(1).pitch()).isCloseTo(2 * Song.pitch(9), within(1e-9));
  }

  @Test
  void aBadPatternNamesItsSound() {
    assertThatThrownBy(() -> song.notes("lead", 1, 0, "0-C")).hasMessageContaining("lead");
  }
}
