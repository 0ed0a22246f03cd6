package dev.pekoe.tools.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.pekoe.tools.maps.Fixtures;
import dev.pekoe.tools.project.BuildFailure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonErrorsTest {
  @TempDir Path root;

  /** What the readers of maps and of sheets say, of those that refuse the text. */
  private List<String> messagesFor(String json) throws IOException {
    Fixtures maps = new Fixtures(root.resolve("maps"));
    maps.write("a.tmj", json);
    Fixtures sheets = new Fixtures(root.resolve("sheets"));
    sheets.write("a.png", "");
    Path assets = sheets.write("a.json", json).getParent();
    List<String> messages = new ArrayList<>();
    for (Throwable thrown :
        new Throwable[] {
          catchThrowable(() -> maps.load("a.tmj")), catchThrowable(() -> AssetFolder.read(assets))
        }) {
      if (thrown != null) {
        assertThat(thrown).isInstanceOf(BuildFailure.class);
        messages.add(thrown.getMessage());
      }
    }
    return messages;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {"x":NaN} | NaN is not a number that JSON can hold
          {"x":-Infinity} | -Infinity is not a number that JSON can hold
          {"x":True} | True is not a value
          {"x":007} | a number must be written like 0.5
          {"x":+1} | a number must be written like 0.5
          {"x":.5} | a number must be written like 0.5
          {"x":0xffd040} | a number cannot start with 0x
          {"x":5.} | a number must be written like 0.5
          {"x":1 /* one */} | JSON cannot have comments
          {'x':1} | text needs plain double quotes
          {x:1} | a name needs double quotes
          {"x" 1} | a colon is missing
          {"x":1 "y":2} | a comma is missing
          {"x":1,} | a comma too many
          {"x":[1,]} | a comma too many
          {"x":[1} | the bracket } does not match
          {"x":"art\\hero.png"} | a backslash in text must be doubled
          {"x":[1 | the file ends too soon
          {"x":"one | the file ends too soon
          {"x":@} | the character @ does not belong there
          {"x":1} {} | more text after its last bracket
          {"x":1, <<<<<<< HEAD | merge conflict
          """)
  void eachFaultIsNamedWithItsLine(String json, String cause) throws IOException {
    assertThat(messagesFor("\n" + json))
        .hasSize(2)
        .allSatisfy(message -> assertThat(message).contains("assets/a.", ", line 2", cause));
  }

  @Test
  void whatIsPastTheParsersLimitsIsNamed() throws IOException {
    assertThat(messagesFor("[".repeat(2000))).hasSize(2).allMatch(m -> m.endsWith("too deeply"));
    assertThat(messagesFor("[" + "1".repeat(2000) + "]"))
        .hasSize(2)
        .allMatch(m -> m.endsWith("too long"));
  }

  @Test
  void noDamageGetsAMessageForProgrammers() throws IOException {
    String sound = "{\"a\":[1.5e3,-2,true,null,\"\\u00e9\\n\"],\"b\":{}}";
    String marks = "{}[]\",:\\/'#+-.0eNI$ \t\n\0\u00a0\u201c";
    Random random = new Random(1);
    int refused = 0;
    for (int i = 0; i < 300; i++) {
      int at = random.nextInt(sound.length());
      char mark = marks.charAt(random.nextInt(marks.length()));
      for (String message :
          messagesFor(sound.substring(0, at) + mark + sound.substring(at + random.nextInt(2)))) {
        assertThat(message).doesNotContain("`", "Feature", "jackson", "(code ", "Source:", "token");
        refused += message.contains("not valid JSON") ? 1 : 0;
      }
    }
    assertThat(refused).isGreaterThan(300);
  }
}
