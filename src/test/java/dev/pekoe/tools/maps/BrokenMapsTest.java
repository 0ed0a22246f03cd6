package dev.pekoe.tools.maps;

import static dev.pekoe.tools.maps.Fixtures.TILESET;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.pekoe.maps.TileMap;
import dev.pekoe.tools.assets.AssetFolder;
import dev.pekoe.tools.project.BuildFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BrokenMapsTest {
  private Fixtures files;

  @BeforeEach
  void useFolder(@TempDir Path folder) {
    files = new Fixtures(folder.resolve("game"));
  }

  private void assertRefused(String... parts) {
    assertThatThrownBy(() -> MapFolder.read(files.root(), AssetFolder.EMPTY))
        .isInstanceOf(BuildFailure.class)
        .hasMessageStartingWith("assets/map.tmx")
        .hasMessageContainingAll(parts);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <layer name='A'><data encoding='csv'>1,2,3</data></layer> | has 3 cells, but its size needs 4
          <layer name='A'><data encoding='csv'>1,2,x,4</data></layer> | "x" is not the number of a tile
          <layer name='A'><data encoding='csv'>1,2,17,4</data></layer> | column 0, row 1: it uses tile 16
          <layer name='A'><data encoding='base64' compression='zstd'>AAAAAAAA</data></layer> | damaged
          <layer name='A'><data encoding='base64' compression='lz4'>AAAA</data></layer> | zlib, gzip or zstd
          <layer name='A' width='30000' height='30000'/> | limit of 32,000,000 cells
          <objectgroup name='A' opacity='half'/> | opacity must be a number
          <objectgroup name='A'><object id='3' template='gone.tx'/></objectgroup> | object 3: the template gone.tx is missing
          <imagelayer name='A'><image source='gone.png'/></imagelayer> | the image gone.png is missing
          <imagelayer name='A'><image source='map.tmx'/></imagelayer> | not an image
          <imagelayer name='A'><image source='../../beside.png'/></imagelayer> | outside the project
          <imagelayer name='A'><image source='C:/art/a.png'/></imagelayer> | outside the project
          """)
  void aFaultIsNamedWithItsFileAndLayer(String layer, String cause) throws IOException {
    files.image("../../beside.png", 4, 4);
    files.tmx("", TILESET.formatted("") + layer);
    assertRefused("layer \"A\"", cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {"zlib", "gzip", "zstd"})
  void dataStopsInflatingAtTheLayersSize(String compression) throws IOException {
    files.tmx(
        "", "<layer name='A'>" + TiledTest.base64(compression, new byte[1 << 20]) + "</layer>");
    assertRefused("layer \"A\"", "inflates past the limit of 16 bytes");
  }

  @ParameterizedTest
  @ValueSource(strings = {"isometric", "staggered", "hexagonal"})
  void otherGridsAreRefusedByNameButOnlyWhenMapsAreRead(String orientation) throws IOException {
    files.write("map.tmx", "<map orientation='" + orientation + "'/>");
    assertRefused(orientation, "only orthogonal");
    assertThat(AssetFolder.read(files.root().resolve("assets")).warnings()).isEmpty();
  }

  @Test
  void anEntityIsRefusedAndTheDoctypeOfAnOldTiledIsNot() throws IOException {
    String map = Files.readString(files.tmx("", ""));
    files.write("map.tmx", "<!DOCTYPE map SYSTEM 'map.dtd'>" + map);
    assertThat(files.load("map.tmx")).hasSize(1);
    files.write("map.tmx", "<!DOCTYPE map [<!ENTITY name 'text'>]>" + map);
    assertRefused("XML entity");
    files.write("map.tmx", "\n<map");
    assertRefused("line 2", "not valid XML");
  }

  @Test
  void aMisspeltKeyIsCorrected() throws IOException {
    files.tmx("", "");
    assertThatThrownBy(() -> files.load("Map.tmx"))
        .hasMessageContaining("Did you mean assets/map.tmx?");
    assertThatThrownBy(() -> TileMap.load("assets/gone.ldtk#First"))
        .hasMessageStartingWith("The build has no map assets/gone.ldtk");
  }

  @Test
  void anyWrongValueGivesAMapOrAMessage() throws IOException {
    Path cliffs = Path.of("src/test/resources/assets/cliffs");
    files.image("tiles.png", 128, 32);
    files.image("hills.png", 8, 8);
    files.image("stone.png", 64, 64);
    List<String> wrong =
        List.of("0", "-1", "1.5", "99999999999", "2147483647", "null", "[]", "x", "40000");
    Random random = new Random(1);
    for (String text :
        List.of(
            Files.readString(cliffs.resolve("cliffs.tmx")), LdtkTest.PROJECT.replace('\'', '"'))) {
      List<MatchResult> numbers =
          Pattern.compile("(?<=[\":\\[])\\d+").matcher(text).results().toList();
      for (int i = 0; i < 150; i++) {
        MatchResult number = numbers.get(random.nextInt(numbers.size()));
        String broken =
            text.substring(0, number.start())
                + wrong.get(random.nextInt(wrong.size()))
                + text.substring(number.end());
        files.write("map.tmx", broken);
        Throwable thrown = catchThrowable(() -> files.load("map.tmx"));
        if (thrown != null) {
          assertThat(thrown).as(broken).isInstanceOf(BuildFailure.class);
        }
      }
    }
  }
}
