package dev.pekoe.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NumeralsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "100000",
        "100,000",
        "100.000",
        "100 000",
        "100\u202f000",
        "100'000",
        "100_000",
        "1,00,000",
        " +100000 ",
        "100k",
        "100 K",
        "0.1m",
        "1e5",
        "１００，０００",
        "100000.0"
      })
  void aNumberIsTakenInTheWaysThatPeopleTypeIt(String typed) {
    assertThat(Numerals.parseTyped("Balls", typed, 0, 200_000)).isEqualTo(100_000);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "1.5",
        "100,5",
        "1,0000,000",
        "1,000.000,000",
        "ten",
        "-1",
        "200,001",
        "1e99",
        "k",
        "1e",
        "0.125"
      })
  void anythingElseIsRefusedWithTheRange(String typed) {
    assertThatThrownBy(() -> Numerals.parseTyped("Balls", typed, 0, 200_000))
        .hasMessageContaining("whole number from 0 to 200,000");
  }
}
