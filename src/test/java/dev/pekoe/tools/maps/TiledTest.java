package dev.pekoe.tools.maps;

import static dev.pekoe.tools.maps.Fixtures.TILESET;
import static dev.pekoe.tools.maps.Fixtures.layer;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.collision.Bounds;
import dev.pekoe.maps.Cell;
import dev.pekoe.maps.MapLayer;
import dev.pekoe.maps.MapObject;
import dev.pekoe.maps.MapProperties;
import dev.pekoe.maps.TileMap;
import dev.pekoe.motion.Position;
import dev.pekoe.tools.assets.AssetFolder;
import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TiledTest {
  private static final String STONE = TILESET.formatted("");
  private Fixtures files;

  @BeforeEach
  void useFolder(@TempDir Path root) {
    files = new Fixtures(root);
  }

  static String base64(String compression, byte[] bytes) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out =
        switch (compression) {
          case "zlib" -> new DeflaterOutputStream(packed);
          case "gzip" -> new GZIPOutputStream(packed);
          case "zstd" -> new ZstdOutputStream(packed);
          default -> packed;
        }) {
      out.write(bytes);
    }
    return "<data encoding='base64' compression='%s'>\n  %s\n</data>"
        .formatted(compression, Base64.getEncoder().encodeToString(packed.toByteArray()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"csv", "elements", "", "zlib", "gzip", "zstd"})
  void everyEncodingGivesTheSameCells(String encoding) throws IOException {
    ByteBuffer gids = ByteBuffer.allocate(16).order(ByteOrder.LITTLE_ENDIAN);
    gids.putInt(1).putInt(0).putInt(0xb0000003).putInt(16);
    String data =
        switch (encoding) {
          case "csv" -> "<data encoding='csv'>1,0,\r\n2952790019,16</data>";
          case "elements" ->
              "<data><tile gid='1'/><tile/><tile gid='2952790019'/><tile gid='16'/></data>";
          default -> base64(encoding, gids.array());
        };
    TileMap map = files.map("", STONE + "<layer name='a'>" + data + "</layer>");
    MapLayer layer = map.layer("a");
    Cell first = layer.cell(0, 0);
    assertThat(List.of(first, layer.cell(1, 0), layer.cell(0, 1), layer.cell(1, 1)))
        .containsExactly(
            Cell.of(first.tile().tileset().tile(0)),
            Cell.EMPTY,
            Cell.of(first.tile().tileset().tile(2)).withFlips(true, false, true),
            Cell.of(first.tile().tileset().tile(15)));
  }

  @Test
  void chunksKeepTheirPlacesBelowZero() throws IOException {
    TileMap map =
        files.map(
            "infinite='1'",
            STONE
                + layer(
                    "name='a'",
                    "<chunk x='-2' y='-16' width='2' height='1'>0,3</chunk><chunk x='4' y='0'"
                        + " width='1' height='1'>4</chunk>")
                + layer("name='empty'", ""));
    assertThat(map.layer("a").cell(-1, -16).tile().id()).isEqualTo(2);
    assertThat(map.bounds()).isEqualTo(new Bounds(-16, -256, 80, 16));
    assertThat(map.layer("empty").contains(-2, -16)).isTrue();
  }

  @Test
  void aTemplateShowsItsOwnTileAndPropertiesMergeByName() throws IOException {
    files.image("art/key.png", 8, 24);
    files.json(
        "art/items.tsj",
        "{'name':'items','tilewidth':8,'tileheight':24,'tiles':[{'id':2,'image':'key.png','class':'key','properties':[{'name':'a','type':'int','value':1},{'name':'b','type':'int','value':1}]}]}");
    files.write(
        "art/key.tx",
        "<template><tileset firstgid='1' source='items.tsj'/><object name='gold'"
            + " gid='3'><properties><property name='b' type='int' value='2'/><property name='c'"
            + " type='int' value='2'/></properties></object></template>");
    TileMap map =
        files.map(
            "",
            STONE
                + "<tileset firstgid='17' source='art/items.tsj'/><group offsetx='100'><objectgroup"
                + " offsety='10'><object id='7' template='art/key.tx' x='0'"
                + " y='24'><properties><property name='c' type='int'"
                + " value='3'/></properties></object><object id='8' template='art/key.tx'"
                + " gid='2147483651' rotation='90'/></objectgroup></group>");
    MapObject key = map.object("7");
    assertThat(
            List.of(
                key.name(), key.type(), key.cell().tile().toString(), key.properties().toString()))
        .containsExactly("gold", "key", "tile 2 of items", "{a=1, b=2, c=3}");
    assertThat(key.position()).isEqualTo(new Position(104, 22));
    assertThat(map.object("8").cell().tile()).hasToString("tile 2 of stone");
    assertThat(map.object("8").cell().isFlippedAcross()).isTrue();
    assertThat(map.object("8").position()).isEqualTo(new Position(108, 18));
  }

  @Test
  void propertiesKeepTheirTypesAndClassesGetTheProjectsDefaults() throws IOException {
    files.json(
        "game.tiled-project",
        "{'propertyTypes':[{'name':'Door','type':'class','members':[{'name':'speed','type':'float','value':2},{'name':'open','type':'bool','value':false}]}]}");
    TileMap map =
        files.map(
            "",
            """
            <properties>
              <property name='note'>two
            lines 🍵</property>
              <property name='tiny' type='float' value='0.1'/>
              <property name='glow' type='color' value='#80ff0000'/>
              <property name='nobody' type='object' value='0'/>
              <property name='next' type='file' value='rooms/b.tmx'/>
              <property name='steps' type='list'><item type='int' value='-4'/><item type='int' value='5'/></property>
              <property name='gate' type='class' propertytype='Door'>
                <properties><property name='open' type='bool' value='true'/></properties>
              </property>
            </properties>
            <objectgroup><object id='1' type='Door' x='1' y='2'><polygon points='0,0 4,-2 0,6'/></object></objectgroup>
            """);
    MapProperties door = MapProperties.NONE.with("speed", 2.0).with("open", false);
    assertThat(map.properties())
        .isEqualTo(
            MapProperties.NONE
                .with("note", "two\nlines 🍵")
                .with("tiny", 0.1)
                .with("glow", 0x80ff0000)
                .with("next", "assets/rooms/b.tmx")
                .with("steps", List.of(-4, 5))
                .with("gate", door.with("open", true)));
    assertThat(map.object("Door").properties()).isEqualTo(door);
    assertThat(map.object("Door").points())
        .containsExactly(new Position(1, 2), new Position(5, 0), new Position(1, 8));
  }

  @Test
  void oldJsonHasTablesOfProperties() throws IOException {
    files.image("stone.png", 64, 64);
    files.json(
        "old.json",
        "{'type':'map','version':1,'width':1,'height':1,'tilewidth':16,'tileheight':16,'properties':{'speed':3},'propertytypes':{'speed':'float'},"
            + "'tilesets':[{'firstgid':1,'image':'stone.png','tilewidth':16,'tileheight':16,'tiles':{'1':{'type':'ice'}},'tileproperties':{'1':{'solid':true}}}],"
            + "'layers':[{'type':'tilelayer','name':'a','data':[2]}]}");
    TileMap map = files.load("old.json").get(0);
    assertThat(map.properties()).isEqualTo(MapProperties.NONE.with("speed", 3.0));
    assertThat(map.layer("a").cell(0, 0).type()).isEqualTo("ice");
    assertThat(map.layer("a").cell(0, 0).properties().flag("solid")).isTrue();
  }

  @Test
  void aWorldPlacesMapsByAListAndByPatterns() throws IOException {
    Files.copy(files.tmx("", ""), files.root().resolve("assets/room-2-3.tmx"));
    Path world =
        files.json(
            "all.world",
            "{'maps':[{'fileName':'map.tmx','x':-5,'y':6}],'patterns':[{'regexp':'room-(.)-(.)','multiplierX':32,'multiplierY':10,'offsetY':1}]}");
    assertThat(new MapReader().read(ProjectFile.of(files.root(), world)).members())
        .containsExactly(
            new MapFile.Member("assets/map.tmx", new Position(-5, 6)),
            new MapFile.Member("assets/room-2-3.tmx", new Position(64, 31)));
  }

  @Test
  void anImageFromBesideTheAssetsIsShippedWithItsColourCleared() throws IOException {
    files.image("../art/sky.png", 4, 4);
    files.tmx("", "<imagelayer><image source='..\\art\\sky.png' trans='000000'/></imagelayer>");
    MapFolder folder = MapFolder.read(files.root(), AssetFolder.EMPTY);
    assertThat(folder.assets().files().values())
        .singleElement()
        .satisfies(
            image ->
                assertThat(ImageIO.read(new ByteArrayInputStream(image.bytes())).getRGB(0, 0))
                    .isZero());
    assertThat(folder.filesElsewhere()).containsExactly(files.root().resolve("art/sky.png"));
  }

  @Test
  void theReportHasALineForEachLayerAndForWhatIsPassedOver() throws IOException {
    Path file =
        files.tmx(
            "",
            STONE
                + "<group name='Far' visible='0'>"
                + layer("name='Walls' mode='add'", "1,0,2,2")
                + "</group><objectgroup name='Things'><object/></objectgroup>");
    assertThat(MapReport.of(file))
        .containsExactly(
            "map \"map\": 2 by 2, tiles of 16 by 16",
            "  layer \"Far\": a group of 1 layer, hidden",
            "    layer \"Walls\": 3 cells, hidden",
            "  layer \"Things\": 1 object",
            "Passed over in assets/map.tmx, layer \"Walls\": its blend mode. It is drawn in the"
                + " normal way.");
  }
}
