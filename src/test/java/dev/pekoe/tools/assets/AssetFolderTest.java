package dev.pekoe.tools.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.assets.internal.Clip;
import dev.pekoe.tools.project.BuildFailure;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AssetFolderTest {
  private static final String FRAME =
      "\"frame\": {\"x\": %d, \"y\": 0, \"w\": 8, \"h\": 4}, \"duration\": %d";
  private static final String SHEET =
      """
      {"frames": [
        {"filename": "a", %s},
        {"filename": "b", %s},
        {"filename": "é", %s}],
       "meta": {"image": "hero.png", "size": {"w": 24, "h": 4}, "frameTags": [TAG]}}
      """
          .formatted(FRAME.formatted(0, 100), FRAME.formatted(8, 200), FRAME.formatted(16, 300));
  private static final String TAG =
      "{\"name\": \"t\", \"from\": 0, \"to\": 2, \"direction\": \"%s\", \"repeat\": \"%d\"}";
  private static final String PLAIN = SHEET.replace("TAG", TAG.formatted("forward", 0));

  @TempDir Path folder;

  private Sheet read(String json) throws IOException {
    return read(json.getBytes(StandardCharsets.UTF_8));
  }

  private Sheet read(byte[] json) throws IOException {
    Files.write(folder.resolve("hero.png"), new byte[0]);
    Files.write(folder.resolve("hero.json"), json);
    return AssetFolder.read(folder).sheets().get(0);
  }

  @Test
  void filesKeepTheirNamesAndLitterIsLeftOut() throws IOException {
    for (String name :
        List.of(
            "Sub dir/A b.PNG",
            "x#1.Ogg",
            "f.woff2",
            "d.svg",
            ".DS_Store",
            "Thumbs.db",
            "._a.png",
            "a.png~",
            "a.aseprite",
            "__MACOSX/a.png",
            ".git/a.png",
            "source/a.png",
            "level.json")) {
      Files.createDirectories(folder.resolve(name).getParent());
      Files.writeString(folder.resolve(name), "[1]");
    }
    AssetFolder assets = AssetFolder.read(folder);
    assertThat(assets.files())
        .containsOnlyKeys(
            "assets/Sub dir/A b.PNG", "assets/x#1.Ogg", "assets/f.woff2", "assets/d.svg");
    assertThat(assets.sheets()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "forward, 0, abé",
    "reverse, 0, éba",
    "pingpong, 0, abéb",
    "pingpong_reverse, 0, ébab",
    "forward, 2, abéabé",
    "pingpong, 1, abé",
    "pingpong, 3, abébabé",
    "pingpong_reverse, 2, ébabé"
  })
  void tagsRunInEveryDirectionAndRepeat(String direction, int repeats, String order)
      throws IOException {
    Sheet.Sequence clip =
        read(SHEET.replace("TAG", TAG.formatted(direction, repeats))).clips().get(1);
    assertThat(String.join("", clip.frames()).replace("assets/hero.json#", "")).isEqualTo(order);
    assertThat(clip.loops()).isEqualTo(repeats == 0);
  }

  @Test
  void eachFrameHasItsOwnDurationAndAClipThatEndsStaysOnItsLast() throws IOException {
    Sheet.Sequence all = read(PLAIN).clips().get(0);
    Clip looping = new Clip(List.of("a", "b", "c"), all.ends(), true);
    assertThat(Stream.of(0.09, 0.1, 0.29, 0.31, 0.61).map(looping::frameAt))
        .containsExactly("a", "b", "b", "c", "a");
    assertThat(new Clip(looping.frames(), all.ends(), false).frameAt(99)).isEqualTo("c");
  }

  @Test
  void aHashHasTrimmedTurnedAndScaledFramesWithPivotsAndAnimations() throws IOException {
    Sheet sheet =
        read(
            """
            {"frames": {"s.png": {"frame": {"x": 1, "y": 2, "w": 3, "h": 9}, "rotated": true, "anchor": {"x": 0.25, "y": 1},
              "spriteSourceSize": {"x": 4, "y": 5, "w": 3, "h": 9}, "sourceSize": {"w": 16, "h": 20}}},
             "animations": {"spin": ["s.png", "s.png"]},
             "meta": {"image": "C:\\\\art\\\\HERO.png", "size": {"w": 10, "h": 5}, "scale": "0.5"}}
            """);
    assertThat(sheet.frames())
        .containsExactly(
            new Sheet.Frame(
                "assets/hero.json#s.png",
                true,
                List.of(1.0, 2.0, 3.0, 9.0, 4.0, 5.0, 16.0, 20.0, 0.25, 1.0)));
    assertThat(List.of(sheet.image(), sheet.scale(), sheet.clips().get(1).ends()))
        .containsExactly("assets/hero.png", 0.5, List.of(0.1, 0.2));
  }

  @Test
  void aSliceGivesPivotsAndATagsNameMayRepeat() throws IOException {
    String twice = TAG.formatted("forward", 0) + "," + TAG.formatted("reverse", 0);
    Sheet sheet =
        read(
            SHEET.replace(
                "TAG]",
                twice
                    + "], \"slices\": [{\"keys\": [{\"frame\": 1, \"bounds\": {\"x\": 1, \"y\": 1},"
                    + " \"pivot\": {\"x\": 1, \"y\": 3}}]}]"));
    assertThat(sheet.frames().stream().map(frame -> frame.numbers().subList(8, 10)))
        .containsExactly(List.of(0.5, 0.5), List.of(0.25, 1.0), List.of(0.25, 1.0));
    assertThat(sheet.clips().get(2).key()).isEqualTo("assets/hero.json#t (2)");
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8, true",
    "UTF-16LE, true",
    "UTF-16BE, true",
    "UTF-16LE, false",
    "UTF-16BE, false"
  })
  void encodingsLineEndsAndUnknownKeysChangeNothing(String charset, boolean marked)
      throws IOException {
    String other =
        (marked ? "\uFEFF" : "")
            + PLAIN
                .replace("\n", marked ? "\r\n" : "\r")
                .replace("\"duration\"", "\"extra\": [{}], \"duration\"");
    assertThat(read(other.getBytes(Charset.forName(charset)))).isEqualTo(read(PLAIN));
  }

  @Test
  void aSheetInAnotherEncodingIsRefusedByItsLine() {
    assertThatThrownBy(() -> read(PLAIN.getBytes(Charset.forName("windows-1252"))))
        .hasMessageStartingWith("assets/hero.json, line 4")
        .hasMessageContaining("Save the file as UTF-8");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"frames\": 12}",
        "{\"frames\": [1, 2, 3], \"meta\": {\"author\": \"me\"}}",
        "{\"frames\": [{\"frame\": 3, \"time\": 0.5}]}",
        "{\"frames\": {\"walk\": 4}}",
        "{\"frames\": []}",
        "{\"meta\": {\"image\": \"cover.png\"}}",
        "{\"textures\": [{\"frames\": 4}]}",
        "12",
        ""
      })
  void jsonThatIsNoSheetIsPassedOver(String json) throws IOException {
    Files.writeString(folder.resolve("settings.json"), json);
    assertThat(AssetFolder.read(folder)).isEqualTo(AssetFolder.EMPTY);
  }

  @Test
  void brokenJsonThatIsNoSheetIsOnlyAWarning() throws IOException {
    Files.writeString(folder.resolve("settings.json"), "// notes\n{\"frames\": 12}");
    assertThat(AssetFolder.read(folder).warnings())
        .singleElement()
        .asString()
        .startsWith("assets/settings.json: it is left out")
        .contains("line 1");
  }

  @Test
  void anImageIsFoundThroughOtherFolders() throws IOException {
    Files.createDirectories(folder.resolve("data"));
    Files.createDirectories(folder.resolve("the art"));
    Files.write(folder.resolve("the art/100% #1?.png"), new byte[0]);
    Files.writeString(
        folder.resolve("data/hero.json"),
        PLAIN.replace("hero.png", "./x/../../the art/100% #1?.png"));
    assertThat(AssetFolder.read(folder).sheets().get(0).image())
        .isEqualTo("assets/the art/100% #1?.png");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"b\", | \"b\" | line 3, column 20: it is not valid JSON: a comma is missing",
        "\"x\": 16 | \"x\": 17 | frames[2].frame.x must be a number from 0 to 16, but is 17",
        "\"duration\": 200 | \"duration\": \"slow\" | frames[1].duration must be a number",
        "\"to\": 2 | \"to\": 3 | meta.frameTags[0].to must be a number from 0 to 2",
        "forward | sideways | meta.frameTags[0].direction must be forward",
        "hero.png | gone.png | there is no assets/gone.png",
        "\"frames\" | \"frame\" | frames must be a list or a table"
      })
  void aBrokenSheetNamesItsFileThePlaceAndTheCause(String from, String to, String message) {
    assertThatThrownBy(() -> read(PLAIN.replace(from, to)))
        .isInstanceOf(BuildFailure.class)
        .hasMessageStartingWith("assets/hero.json")
        .hasMessageContaining(message);
  }
}
