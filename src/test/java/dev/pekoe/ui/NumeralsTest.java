package dev.pekoe.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NumeralsTest {
  @Test
  void paddingAndDecimalsAreThoseOfStringFormat() {
    Random random = new Random(1);
    for (int i = 0; i < 2000; i++) {
      int whole = i == 0 ? Integer.MIN_VALUE : random.nextInt() >> random.nextInt(32);
      int width = 1 + random.nextInt(13);
      assertThat(Numerals.padded(whole, width)).isEqualTo(format("%0" + width + "d", whole));
      assertThat(Numerals.padded(whole, width, ' ')).isEqualTo(format("%" + width + "d", whole));
      double number = whole / 64.0;
      assertThat(Numerals.fixed(number, i % 7))
          .isEqualTo(format("%." + i % 7 + "f", number).replaceFirst("^-(?=[0.]*$)", ""));
    }
    assertThat(Numerals.fixed(9.999, 2)).isEqualTo("10.00");
    assertThat(Numerals.fixed(123_456_789_012_345.0, 0)).isEqualTo("123456789012345");
    assertThat(Numerals.fixed(1e18, 1)).isEqualTo("1000000000000000000.0");
    assertThat(Numerals.fixed(Double.NaN, 1)).isEqualTo("NaN");
    assertThatThrownBy(() -> Numerals.fixed(1, 7)).hasMessageContaining("from 0 to 6, but is 7");
  }

  @Test
  void aLongIsGroupedAndPaddedAsByStringFormat() {
    Random random = new Random(2);
    for (int i = 0; i < 2000; i++) {
      long whole = i == 0 ? Long.MIN_VALUE : random.nextLong() >> random.nextInt(64);
      int width = 1 + random.nextInt(22);
      assertThat(Numerals.grouped(whole)).isEqualTo(format("%,d", whole));
      assertThat(Numerals.grouped((int) whole)).isEqualTo(format("%,d", (int) whole));
      assertThat(Numerals.padded(whole, width)).isEqualTo(format("%0" + width + "d", whole));
      assertThat(Numerals.padded(whole, width, ' ')).isEqualTo(format("%" + width + "d", whole));
    }
  }

  @Test
  void aClockRoundsEachTickDownToItsOwnDigits() {
    for (int ticks = 0; ticks < 216_000; ticks += 33) {
      assertThat(Numerals.clock(ticks / 60.0, 2))
          .isEqualTo(format("%d:%02d.%02d", ticks / 3600, ticks / 60 % 60, ticks % 60 * 100 / 60));
    }
    assertThat(Numerals.clock(59.99)).isEqualTo("0:59");
    assertThat(Numerals.clock(3665)).isEqualTo("1:01:05");
    assertThat(Numerals.clock(-0.5, 1)).isEqualTo("0:00.0");
    assertThat(Numerals.clock(Double.POSITIVE_INFINITY)).isEqualTo("596523:14:07");
  }

  @Test
  void aQuoteThatIsCutShortSplitsNoSurrogatePair() {
    String faces = "😀".repeat(30);
    assertThat(Numerals.quoted(faces)).isEqualTo("\"" + "😀".repeat(20) + "…\"");
    assertThat(Numerals.quoted("a" + faces)).isEqualTo("\"a" + "😀".repeat(19) + "…\"");
  }

  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }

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
