package dev.pekoe.graphics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class LineBreaksTest {
  private static List<String> wrap(String text, int letters) {
    return LineBreaks.wrap(text, line -> line.codePointCount(0, line.length()) <= letters);
  }

  @Test
  void linesBreakAtSpacesHyphensAndNewlines() {
    assertThat(wrap("a well-kept  cellar\r\n\n  -12 fits", 8))
        .containsExactly("a well-", "kept", "cellar", "", "  -12", "fits");
  }

  @Test
  void aLongWordIsCutButNeverInsideALetter() {
    assertThat(wrap("😀😀😀 ab", 2)).containsExactly("😀😀", "😀", "ab");
    assertThat(wrap("ab", 0)).containsExactly("a", "b");
  }

  @Test
  void japaneseBreaksAnywhereButBeforeAFullStop() {
    assertThat(wrap("a ねこです。", 4)).containsExactly("a ねこ", "です。");
    assertThat(wrap("ねこです。", 4)).containsExactly("ねこで", "す。");
  }

  @Property(seed = "3")
  void everyLineFitsAndNoLetterIsLost(
      @ForAll @Chars({'a', 'b', ' ', '-', '\n', 'ね', '。'}) String text,
      @ForAll @IntRange(min = 1, max = 12) int letters) {
    List<String> lines = wrap(text, letters);
    assertThat(lines).allMatch(line -> line.length() <= letters);
    assertThat(String.join("", lines).replace(" ", "")).isEqualTo(text.replaceAll("\\s", ""));
  }
}
