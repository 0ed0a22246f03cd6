package dev.pekoe.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordingTest {
  @ParameterizedTest
  @CsvSource({"1, 1", "5, 5", "6, 2", "11, 3"})
  void anIntroductionPlaysOnceAndThenTheLoop(double played, double place) {
    assertThat(Song.recorded("a.ogg", 2, 6).recording().placeAfter(played, 10)).isEqualTo(place);
  }

  @Test
  void aLoopThatLiesPastTheFileRepeatsAllOfIt() {
    assertThat(Song.recorded("a.ogg", 20, 30).recording().placeAfter(13, 10)).isEqualTo(3);
  }

  @Test
  void aBackwardsLoopIsRefused() {
    assertThatThrownBy(() -> Song.recorded("a.ogg", 3, 1)).hasMessageContaining("a.ogg");
  }
}
