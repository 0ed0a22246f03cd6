package dev.pekoe.graphics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.graphics.internal.Graphemes;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineBreaksTest {
  private static final Pattern CHARACTER = Pattern.compile("\\X");
  private static final List<String> OPENERS = characters("「『《【〈〔（［([“«");
  private static final List<String> CLOSERS = characters("」』》】〉〕）］)]”»。、，！？!?.,…ーっゃョァ々");

  /** Plain letters, marks, a pair, selectors, a keycap, joins, a skin tone, flags and jamo. */
  private static final List<String> LETTERS =
      characters(
          "ab門ねこ한e\u0301\u0323ひ\u3099𠮷葛\udb40\udd00❤\ufe0f1\ufe0f\u20e3👩\u200d👩\u200d👧👍🏽🇯🇵🇧🇷"
              + "🏳\ufe0f\u200d🌈\u1112\u1161\u11abकि");

  /** By the JDK's own rules. */
  private static List<String> characters(String text) {
    return CHARACTER.matcher(text).results().map(MatchResult::group).toList();
  }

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

  @Test
  void punctuationAndSignsStayWithTheirWords() {
    assertThat(wrap("本は「月」と《火》だ", 3)).containsExactly("本は", "「月」", "と", "《火》", "だ");
    assertThat(wrap("ちょっと待って", 4)).containsExactly("ちょっと", "待って");
    assertThat(wrap("et toi ?", 6)).containsExactly("et", "toi ?");
    assertThat(wrap("take -x", 6)).containsExactly("take", "-x");
    assertThat(wrap("abcd.", 4)).containsExactly("abc", "d.");
    assertThat(wrap("!!!!!", 2)).containsExactly("!!", "!!", "!");
  }

  @Test
  void anyMixKeepsCharactersWholeAndPunctuationInPlace() {
    for (int seed = 0; seed < Integer.getInteger("soak.seeds", 500); seed++) {
      Random random = new Random(seed);
      String text = randomText(random);
      // A letter with all its punctuation is 5 wide at most.
      int width = 5 + random.nextInt(30);
      List<String> kept = new ArrayList<>();
      for (String line : LineBreaks.wrap(text, tried -> characters(tried).size() <= width)) {
        List<String> row = characters(line);
        assertThat(row).as("seed %d", seed).hasSizeLessThanOrEqualTo(width);
        assertThat(row.get(0)).as("seed %d", seed).isNotIn(CLOSERS);
        assertThat(row.get(row.size() - 1)).as("seed %d", seed).isNotIn(OPENERS);
        kept.addAll(characters(line.replace(" ", "")));
      }
      List<String> all = characters(text.replace(" ", ""));
      assertThat(kept).as("seed %d", seed).isEqualTo(all);
      assertThat(LineBreaks.wrap(text.replace(" ", ""), line -> false)).isEqualTo(all);
    }
  }

  private static String randomText(Random random) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < 40; i++) {
      addSome(OPENERS, random.nextInt(6) - 3, random, text);
      addSome(LETTERS, 1, random, text);
      addSome(CLOSERS, random.nextInt(6) - 3, random, text);
      text.append(random.nextInt(8) == 0 ? " " : "");
    }
    return text.toString();
  }

  private static void addSome(List<String> from, int count, Random random, StringBuilder text) {
    for (int i = 0; i < count; i++) {
      text.append(from.get(random.nextInt(from.size())));
    }
  }

  @Test
  void textThatAppearsLetterByLetterShowsOnlyWholeCharacters() {
    String text = randomText(new Random(1));
    String shown = "";
    for (String character : characters(text)) {
      for (int part = 1; part <= character.length(); part++) {
        assertThat(Graphemes.prefix(text, shown.length() + part)).isEqualTo(shown + character);
      }
      shown += character;
    }
  }

  /** The table is of Unicode 17, and a JDK after 26 may know marks that it lacks. */
  @Test
  void everyMarkOfEveryScriptExtendsALetterAndNoLetterDoes() {
    List<String> wrong = new ArrayList<>();
    for (int code = 0; code < (Runtime.version().feature() <= 26 ? 0x20000 : 0x800); code++) {
      int type = Character.getType(code);
      boolean mark = type >= Character.NON_SPACING_MARK && type <= Character.COMBINING_SPACING_MARK;
      boolean jamo = (code >= 0x1160 && code < 0x1200) || (code >= 0xd7b0 && code < 0xd800);
      String pair = "a" + Character.toString(code);
      boolean joined = Graphemes.next(pair, 0) > 1;
      if (mark ? !joined : joined && Character.isLetter(code) && !jamo && !pair.matches("\\X")) {
        wrong.add(Integer.toHexString(code));
      }
    }
    assertThat(wrong).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"x", "word ", "門", "。", "「", "🇯🇵", "\u0301", " ", "a                  !"})
  void theWorkGrowsWithTheTextAndNoFaster(String piece) {
    for (int width : new int[] {1, 60, Integer.MAX_VALUE}) {
      String text = piece.repeat(20_000 / piece.length());
      long[] measured = {0};
      LineBreaks.wrap(text, line -> (measured[0] += line.length()) >= 0 && line.length() <= width);
      assertThat(measured[0]).isLessThan(40L * text.length());
    }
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
