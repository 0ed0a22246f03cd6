package dev.pekoe.tools.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Sheets as each of Aseprite's export options writes them. A ~ in a name stands for ".aseprite".
 */
class AsepriteExportTest {
  private static final String WHOLE = "\"x\": 0, \"y\": 0, \"w\": 8, \"h\": 8";

  @TempDir Path folder;
  private final List<String> frames = new ArrayList<>();
  private boolean hash = true;
  private String version = "1.3.7-x64";
  private String more = "";

  private void frame(String name, int side, String kept) {
    String quoted = "\"" + name.replace("~", ".aseprite") + "\"";
    frames.add(
        (hash ? quoted + ": {" : "{\"filename\": " + quoted + ", ")
            + """
            "frame": {"x": %d, "y": 0, "w": %d, "h": %d}, "spriteSourceSize": {%s},
            "sourceSize": {"w": 8, "h": 8}, "duration": 100}
            """
                .formatted(frames.size() * 20, side, side, kept));
  }

  private void frames(String names) {
    Stream.of(names.split(", ")).forEach(name -> frame(name, 8, WHOLE));
  }

  /** Tags are given as "idle:0-1, run:2-3". */
  private AssetFolder read(String tags) throws IOException {
    String listed =
        tags.replaceAll(
            "(\\w[\\w ]*):(\\d+)-(\\d+)", "{\"name\": \"$1\", \"from\": $2, \"to\": $3}");
    String all = String.join(",", frames);
    Files.write(folder.resolve("s.png"), new byte[0]);
    Files.writeString(
        folder.resolve("s.json"),
        """
        {"frames": %s, "meta": {"app": "https://www.aseprite.org/", "version": "%s", "image": "s.png",
         "frameTags": [%s]%s}}
        """
            .formatted(hash ? "{" + all + "}" : "[" + all + "]", version, listed, more));
    return AssetFolder.read(folder);
  }

  /** Each tag with its frames' places in the sheet, as "idle=01 run=23". */
  private static String clips(AssetFolder assets) {
    Sheet sheet = assets.sheets().get(0);
    List<String> keys = sheet.frames().stream().map(Sheet.Frame::key).toList();
    return sheet.clips().stream()
        .skip(1)
        .map(
            clip ->
                clip.key().replace("assets/s.json#", "")
                    + clip.frames().stream()
                        .map(key -> "" + keys.indexOf(key))
                        .collect(Collectors.joining("", "=", "")))
        .collect(Collectors.joining(" "));
  }

  private static Stream<List<Double>> numbers(AssetFolder assets, int from, int to) {
    return assets.sheets().get(0).frames().stream().map(frame -> frame.numbers().subList(from, to));
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          One sprite         | h 0~, h 1~, h 2~                   | a:0-0, b:1-2        | a=0 b=12 |
          One tag alone      | h #run 0~, h #run 1~               | idle:0-1, run:2-3   | run=01 |
          The first alone    | h #idle 0~, h #idle 1~             | idle:0-1, run:2-3   | idle=01 |
          A one-frame tag    | h #hit2~                           | idle:0-1, hit2:2-2  | hit2=0 |
          A tag in that tag  | h #run 0~, h #run 1~, h #run 2~    | run:4-6, step:5-6   | run=012 step=12 |
          The second namesake| h #a 0~, h #a 1~, h #a 2~          | a:0-1, a:2-4        | a=012 |
          Split Tags         | h #a 0~, h #a 1~, h #b 0~, h #b 1~ | a:1-2, b:2-3        | a=01 b=23 |
          Split Layers       | h (x) 0~, h (x) 1~, h (y) 0~, h (y) 1~ | a:1-1           | a=1 a (2)=3 |
          Both splits        | h (x) #a~, h (y) #a~, h (x) #b~, h (y) #b~ | a:0-0, b:1-1 | a=0 a (2)=1 b=2 b (2)=3 |
          Two sprites        | h 0~, h 1~, f 0~, f 1~             | a:0-0, b:1-1, c:0-1 | a=0 b=1 c=23 |
          With the same tag  | h 0~, h 1~, f 0~, f 1~             | a:0-1, a:0-1        | a=01 a (2)=23 |
          With the same title| h 0~, h 1~, h 0~, h 1~             | a:0-1, a:0-1        | a=01 a (2)=23 |
          A still one first  | h~, f 0~, f 1~                     | a:0-1               | a=12 |
          Titles in tags     | h 0~, h 1~, f 0~, f 1~             | f walk:0-1          | f walk=23 |
          Titles like tags   | run 0~, run 1~, die 0~, die 1~     | run:0-1, die:0-1    | run=01 die=23 |
          Own names, sprites | h_0, h_1, f_0, f_1                 | a:0-0, b:1-1, c:0-1 | a=0 b=1 c=23 |
          Two, split by tag  | h #a 0~, h #a 1~, f #a~            | a:0-1, a:3-3        | a=01 a (2)=2 |
          Tags counted anew  | h 0~, h 1~, f 0~, f 1~             | a:0-1, b:2-3        | a=01 b=23 |
          One tag each       | h 0~, h 1~, f 0~, f 1~             | a:0-1, b:0-1        | a=01 b=23 | h has [a], f has [b]
          Either's tag       | h 0~, h 1~, f 0~, f 1~             | a:0-1               | a=01 | several sprites
          Empty between tags | h 0~, h 2~, h 3~, h 4~             | a:0-0, b:2-3        | a=0 b=12 |
          Empty in a tag     | h 0~, h 2~, h 3~                   | a:0-2, b:3-3        | a=01 b=2 | Ignore Empty
          Empty at the start | h 1~, h 2~                         | a:1-2               | a=01 |
          A tag of empties   | h 0~, h 2~                         | a:1-1, b:2-3        | b=1 | Ignore Empty
          Empty, bare numbers| 0, 2, 3, 4                         | a:0-0, b:2-3        | a=0 b=12 |
          Empty, or from 1   | h 1~, h 2~, h 3~                   | a:0-1               | a=01 | count from 1
          Counted from 1     | h_0001, h_0002, h_0003             | a:0-0, b:1-2        | a=0 b=12 |
          Named by tag       | a 0~, a 1~, b 0~, b 1~             | a:0-1, b:2-3        | a=01 b=23 |
          By tag and number  | a:0, a:1, b:2, :3                  | a:0-1, b:2-2        | a=01 b=2 |
          By tag alone       | a, a, b, b                         | a:0-1, b:2-3        | a=01 b=23 |
          By title alone     | h, h, h                            | a:0-0, b:1-2        | a=0 b=12 |
          Number first       | 0_h~, 1_h~, 2_h~                   | a:0-0, b:1-2        | a=0 b=12 |
          """)
  void tagsPlayTheirOwnFrames(
      String option, String names, String tags, String expected, String warning)
      throws IOException {
    frames(names);
    AssetFolder assets = read(tags);
    assertThat(clips(assets)).isEqualTo(expected);
    if (warning == null) {
      assertThat(assets.warnings()).isEmpty();
    } else {
      assertThat(assets.warnings()).isNotEmpty().allMatch(line -> line.contains(warning));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          h 0~, h 1~                         | a:0-1, b:2-3        | Selected frames
          h 0~, h 1~, h 2~                   | a:0-3               | Ignore Empty
          h 0~, h 1~, f 0~, f 1~             | a:0-2               | Ignore Empty
          b_0, b_1                           | a:0-1, b:2-3        | one tag alone
          a_0, a_2, b_0, x, y                | a:0-2, b:3-3        | Ignore Empty
          h_a_0, h_a_1, f_a_0, f_a_1         | a:0-1, a:0-1        | several sprites
          h 0~, h 1~, f 0~, f 1~, g 0~, g 1~ | a:0-1, a:0-1        | whose each tag is
          """)
  void whatTheSheetDoesNotRecordIsRefusedByName(String names, String tags, String cause) {
    frames(names);
    assertThatThrownBy(() -> read(tags))
        .hasMessageStartingWith("assets/s.json: ")
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource({
    "1.2.25-x64, 2",
    "1.2.16.3, 2",
    "1.3-beta14, 2",
    "1.2.35, 1",
    "1.3-beta15, 1",
    "1.x-dev, 1"
  })
  void olderVersionsMovedTheirTagsForIgnoreEmptyThemselves(String written, String place)
      throws IOException {
    version = written;
    frames("h 0~, h 2~, h 3~");
    assertThat(clips(read("a:2-2"))).isEqualTo("a=" + place);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void eachCellOfASplitGridIsAWholeFrameWithTagsOfItsOwn(boolean asHash) throws IOException {
    hash = asHash;
    for (String name : List.of("h 0~", "h 1~")) {
      frame(name, 8, WHOLE);
      frame(name, 8, WHOLE.replace("\"x\": 0", "\"x\": 8"));
    }
    more = slices(slice(0, 10));
    AssetFolder assets = read("a:0-1");
    assertThat(clips(assets)).isEqualTo("a=02 a (2)=13");
    assertThat(assets.sheets().get(0).frames().get(1).key()).endsWith("#h 0.aseprite (2)");
    assertThat(numbers(assets, 4, 8)).hasSize(4).containsOnly(List.of(0.0, 0.0, 8.0, 8.0));
    assertThat(numbers(assets, 8, 9).map(x -> x.get(0))).containsExactly(0.5, 0.25, 0.5, 0.25);
  }

  @Test
  void sortingTheKeysChangesNothing() throws IOException {
    frames(IntStream.range(0, 12).mapToObj(i -> "h " + i + "~").collect(Collectors.joining(", ")));
    AssetFolder exported = read("a:1-3, b:9-11");
    Collections.sort(frames);
    assertThat(read("a:1-3, b:9-11").sheets()).isEqualTo(exported.sheets());
  }

  @Test
  void innerPaddingIsCutOffWholeAndTrimmedFrames() throws IOException {
    frame("h 0~", 12, WHOLE);
    frame("h 1~", 7, "\"x\": 1, \"y\": 4, \"w\": 3, \"h\": 3");
    assertThat(numbers(read(""), 0, 8))
        .containsExactly(
            List.of(2.0, 2.0, 8.0, 8.0, 0.0, 0.0, 8.0, 8.0),
            List.of(22.0, 2.0, 3.0, 3.0, 1.0, 4.0, 8.0, 8.0));
  }

  @Test
  void aPivotChangesAtItsFrameOfTheSpriteAndNotOfTheSheet() throws IOException {
    frames("h #run 0~, h #run 1~");
    more = slices(slice(5, 2));
    assertThat(numbers(read("run:4-5"), 8, 9)).containsExactly(List.of(0.5), List.of(0.25));
  }

  @Test
  void eachSpriteKeepsItsOwnPivot() throws IOException {
    frames("h 0~, h 1~, f~");
    more = slices(slice(0, 2) + "," + slice(0, 6));
    assertThat(numbers(read(""), 8, 9))
        .containsExactly(List.of(0.25), List.of(0.25), List.of(0.75));
  }

  @Test
  void aNoteMayHaveALineBreakThatIsNotEscaped() throws IOException {
    frames("h 0~, h 1~");
    more = ", \"layers\": [{\"name\": \"x\", \"data\": \"two\nlines\"}]";
    assertThat(clips(read("a:0-1"))).isEqualTo("a=01");
  }

  private static String slices(String listed) {
    return ", \"slices\": [" + listed + "]";
  }

  private static String slice(int frame, int x) {
    return "{\"keys\": [{\"frame\": %d, \"bounds\": {\"x\": %d, \"y\": 0}, \"pivot\": {\"x\": 0, \"y\": 0}}]}"
        .formatted(frame, x);
  }
}
