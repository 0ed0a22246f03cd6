package dev.pekoe.tools.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.data.Data;
import dev.pekoe.data.internal.DataForm;
import dev.pekoe.data.internal.DataUnpacker.Unpacked;
import dev.pekoe.testing.BestiaryGame;
import dev.pekoe.testing.BestiaryGame.Beast;
import dev.pekoe.testing.BestiaryGame.Lair;
import dev.pekoe.testing.BestiaryGame.Size;
import dev.pekoe.tools.maps.Fixtures;
import dev.pekoe.tools.project.BuildFailure;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DataFileTest {
  sealed interface Move {}

  record Walk(double speed) implements Move {}

  record Wait() implements Move {}

  record Enemy(
      int hp,
      Optional<Size> size,
      Optional<Move> move,
      Optional<Map<Integer, Boolean>> flags,
      Optional<Set<String>> tags) {
    Enemy {
      if (hp == 0) {
        throw new IllegalArgumentException("it is dead");
      }
    }
  }

  record Odd(List<StringBuilder> words) {}

  @TempDir Path root;

  @Test
  void everyKindOfValueIsAsJavaHasIt() throws IOException {
    Path project = Path.of("src/test/resources");
    Unpacked beasts =
        DataFolder.unpack(project, "assets/bestiary/beasts.json", Beast.class, DataForm.MAP);
    Map<String, Beast> byName = new LinkedHashMap<>();
    ((Map<?, ?>) beasts.value()).forEach((name, beast) -> byName.put((String) name, (Beast) beast));
    BestiaryGame.checkBeasts(byName);
    assertThat(beasts.immutable()).isTrue();
    assertThatThrownBy(() -> List.copyOf(byName.values()).get(0).tags().clear())
        .isInstanceOf(UnsupportedOperationException.class);
    Unpacked lair =
        DataFolder.unpack(project, "assets/bestiary/lair1.json", Lair.class, DataForm.VALUE);
    BestiaryGame.checkLair((Lair) lair.value());
    assertThat(lair.immutable()).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'hp': '3'} | 2, at [1].hp: the field hp of Enemy must be a whole number, but is "3"
          {'hp': 2.5} | 2, at [1].hp: the field hp of Enemy must be a whole number, but is 2.5
          {'hp': '#ffd040ff'} | 2, at [1].hp: the field hp of Enemy must be a whole number, or a colour like "#ffd040" with no alpha
          {'hp': null} | 2, at [1].hp: the field hp of Enemy must be a whole number, but is null
          {'hp': 2147483648} | 2, at [1].hp: the field hp of Enemy must be a whole number from -2147483648 to 2147483647
          {'hp': 1e999999999} | 2, at [1].hp: the field hp of Enemy must be a whole number from
          {} | 2, at [1]: the field hp of Enemy is missing
          {'HP': 1} | 2, at [1].HP: Enemy has no field "HP". Did you mean hp?
          {'hp': 1, 'colour': 1} | 2, at [1].colour: Enemy has no field "colour". It has hp, size, move, flags, tags.
          {'hp': 1,~'hp': 1} | 3, at [1].hp: the field hp of Enemy is given twice, first on line 2
          {'hp': 0} | 2, at [1]: the constructor of Enemy threw java.lang.IllegalArgumentException: it is dead
          7 | 2, at [1]: each item of the file must be an object with the fields of Enemy, but is 7
          {'hp': 1, 'size': 'larg'} | 2, at [1].size: the field size of Enemy must be one of SMALL, LARGE, but is "larg". Did you mean LARGE?
          {'hp': 1, 'move': {}} | 2, at [1].move: Move needs a field "type" that is one of Walk, Wait
          {'hp': 1, 'move': {'type': 'Run'}} | 2, at [1].move.type: the type of Move must be one of Walk, Wait, but is "Run"
          {'hp': 1, 'move': 'Walk'} | 2, at [1].move: the field speed of Walk is missing
          {'hp': 1, 'move': {'type': 'walk', 'speed': 1e999}} | 2, at [1].move.speed: the field speed of Walk must be a number that fits a double
          {'hp': 1, 'flags': {'x': true}} | 2, at [1].flags.x: each key of the field flags of Enemy must be a whole number
          {'hp': 1, 'flags': {'1': true, '01': true}} | 2, at [1].flags.01: the key 01 is in the field flags of Enemy twice
          {'hp': 1, 'tags': ['a', 'a']} | 2, at [1].tags[1]: "a" is in the field tags of Enemy twice
          {'hp': 1,} | 2, column 10: it is not valid JSON: a comma too many
          {'hp': 1}] [ | 2: it is not valid JSON: there is more text after its first value
          """)
  void aMistakeIsNamedByItsFileItsPlaceAndItsRecord(String second, String message)
      throws IOException {
    new Fixtures(root).json("a.json", "[{'hp': 1},\r\n" + second.replace('~', '\n') + "]");
    assertThatThrownBy(() -> read("a.json", Enemy.class, DataForm.LIST))
        .isInstanceOf(BuildFailure.class)
        .hasMessageStartingWith("assets/a.json, line " + message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void marksLineEndsAndDecomposedAccentsChangeNothing(String charset) throws IOException {
    for (String mark : List.of("", "\ufeff")) {
      for (String end : List.of("\n", "\r\n", "\r")) {
        String text = "{\"$schema\": \"s\",\n\n\"é\": 1}\n";
        save((mark + text.replace("\n", end).replace("é", "e\u0301")).getBytes(charset));
        assertThat(read("a.json", Integer.class, DataForm.MAP)).isEqualTo(Map.of("é", 1));
        assertThat(read("a.json", String.class, DataForm.TEXT)).isEqualTo(text);
        assertThat(read("a.json", String.class, DataForm.LINES)).isEqualTo(text.lines().toList());
      }
    }
  }

  @Test
  void aColourIsWrittenAsInATheme() throws IOException {
    new Fixtures(root).json("a.json", "['#FFd040', '0xffd040', '#fd4', '#000000']");
    assertThat(read("a.json", Integer.class, DataForm.LIST))
        .isEqualTo(List.of(0xffd040, 0xffd040, 0xffdd44, 0));
  }

  @Test
  void whatCannotBeReadIsRefusedWithTheCause() throws IOException {
    save("[\n\"é\"]".getBytes(StandardCharsets.ISO_8859_1));
    assertThatThrownBy(() -> read("a.json", String.class, DataForm.TEXT))
        .hasMessageContaining("line 2: the text's encoding");
    save(new byte[0]);
    assertThat(read("a.json", String.class, DataForm.LINES)).isEqualTo(List.of());
    assertThatThrownBy(() -> read("a.json", Wait.class, DataForm.VALUE))
        .hasMessage("assets/a.json is empty");
    save("[".repeat(100_000).getBytes(StandardCharsets.UTF_8));
    assertThatThrownBy(() -> read("a.json", Wait.class, DataForm.VALUE))
        .hasMessageContaining("nested too deeply");
    save(new byte[(16 << 20) + 1]);
    assertThatThrownBy(() -> read("a.json", Wait.class, DataForm.VALUE))
        .hasMessageContaining("larger than the 16 MB");
    assertThatThrownBy(() -> read("a.json", Odd.class, DataForm.VALUE))
        .hasMessageStartingWith(
            "The field words of Odd: a data file cannot hold a java.lang.StringB");
  }

  @Test
  void onTheJvmFilesComeFromTheWorkingFolder() throws IOException {
    String key = "assets/rock_a.svg";
    assertThat(Data.lines(key))
        .isEqualTo(Files.readAllLines(Path.of(key)))
        .isSameAs(Data.lines(key));
    assertThatThrownBy(() -> Data.text("assets/rock_a.svh"))
        .hasMessageEndingWith("mean " + key + "?");
  }

  private void save(byte[] bytes) throws IOException {
    Files.write(new Fixtures(root).write("a.json", ""), bytes);
  }

  private Object read(String name, Class<?> type, DataForm form) throws IOException {
    return DataFolder.unpack(root, "assets/" + name, type, form).value();
  }
}
