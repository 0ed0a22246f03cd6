package dev.pekoe.tools.maps;

import static dev.pekoe.tools.maps.Fixtures.TILESET;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.maps.MapProperties;
import dev.pekoe.maps.TileMap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TiledClassesTest {
  private static final List<String> TYPES =
      List.of("bool", "int", "float", "string", "file", "color", "object", "list", "class");

  /** A colour and an object are absent. */
  private static final MapProperties ZEROES =
      MapProperties.NONE
          .with("bool", false)
          .with("int", 0)
          .with("float", 0.0)
          .with("string", "")
          .with("file", "")
          .with("list", List.of())
          .with("class", MapProperties.NONE);

  private static final String SIGN =
      "<objectgroup><object id='1' type='Sign'>%s</object></objectgroup>";

  private Fixtures files;

  @BeforeEach
  void useFolder(@TempDir Path root) {
    files = new Fixtures(root);
  }

  private void classes(String... classes) throws IOException {
    files.json("game.tiled-project", "{'propertyTypes':[" + String.join(",", classes) + "]}");
  }

  private static String type(String name, String members) {
    return "{'name':'" + name + "','type':'class','members':[" + members + "]}";
  }

  private static String ofEachType(String pattern, String between) {
    return String.join(between, TYPES.stream().map(type -> pattern.replace("TYPE", type)).toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"", ",'value':null", ",'value':''"})
  void aMemberWithNoValueIsItsTypesZero(String value) throws IOException {
    classes(type("Sign", ofEachType("{'name':'TYPE','type':'TYPE'" + value + "}", ",")));
    assertThat(files.map("", SIGN.formatted("")).object("Sign").properties()).isEqualTo(ZEROES);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "value=''"})
  void soIsAPropertyWithNoValue(String value) throws IOException {
    String properties = ofEachType("<property name='TYPE' type='TYPE' " + value + "/>", "");
    assertThat(files.map("", "<properties>" + properties + "</properties>").properties())
        .isEqualTo(ZEROES);
  }

  @Test
  void aWrongMemberIsNamedWithItsClassAndStopsOnlyTheMapsThatUseIt() throws IOException {
    classes(type("Sign", "{'name':'count','type':'int','value':'many'}"));
    assertThat(files.map("", "").layers()).isEmpty();
    assertThatThrownBy(() -> files.map("", SIGN.formatted("")))
        .hasMessageStartingWith(
            "assets/game.tiled-project, class \"Sign\", property \"count\": value must be a"
                + " number");
  }

  @Test
  void anObjectCanClearWhatItsClassSets() throws IOException {
    classes(type("Sign", "{'name':'glow','type':'color','value':'#ff0000'}"));
    String cleared = "<properties><property name='glow' type='color' value=''/></properties>";
    assertThat(files.map("", SIGN.formatted(cleared)).object("Sign").properties().names())
        .isEmpty();
  }

  @Test
  void aTileObjectHasItsOwnClassesDefaultsUnderWhatIsSetOnItsTile() throws IOException {
    String members =
        "{'name':'hits','type':'int','value':%d},{'name':'mass','type':'int','value':%<d}";
    classes(
        type("Crate", members.formatted(1) + ",{'name':'wooden','type':'bool','value':true}"),
        type("Safe", members.formatted(9)));
    TileMap map =
        files.map(
            "",
            TILESET.formatted(
                    "<tile id='0' type='Crate'><properties><property name='mass' type='int'"
                        + " value='5'/></properties></tile>")
                + "<objectgroup><object id='1' gid='1' type='Safe'/><object id='2'"
                + " gid='1'/></objectgroup>");
    MapProperties heavy = MapProperties.NONE.with("mass", 5);
    assertThat(map.object("Safe").properties()).isEqualTo(heavy.with("hits", 9));
    assertThat(map.object("Crate").properties())
        .isEqualTo(heavy.with("hits", 1).with("wooden", true));
  }
}
