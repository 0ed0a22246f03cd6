package dev.pekoe.tools.maps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.maps.Cell;
import dev.pekoe.maps.MapLayer;
import dev.pekoe.maps.MapObject;
import dev.pekoe.maps.MapProperties;
import dev.pekoe.maps.TileMap;
import dev.pekoe.motion.Position;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LdtkTest {
  static final String PROJECT =
      """
      {'jsonVersion':'1.5.3',
       'defs':{
        'layers':[{'uid':1,'intGridValues':[{'value':7,'identifier':'wall'},{'value':2,'identifier':'water'}]}],
        'tilesets':[
         {'uid':8,'identifier':'Icons','relPath':null},
         {'uid':9,'identifier':'Stone','relPath':'stone.png','pxWid':64,'pxHei':64,'tileGridSize':16,
          'enumTags':[{'enumValueId':'Sharp','tileIds':[5]}]}]},
       'levels':[
        {'identifier':'Hall','iid':'h','pxWid':32,'pxHei':16,'worldX':64,'worldY':0,
         '__neighbours':[{'levelIid':'y','dir':'e'}],
         'layerInstances':[
          {'__identifier':'Things','__type':'Entities','__gridSize':16,'__cWid':2,'__cHei':1,'__pxTotalOffsetX':4,
           'entityInstances':[{'__identifier':'Hero','iid':'e1','px':[8,16],'__pivot':[0.5,1],'width':10,'height':12,
            '__tile':{'tilesetUid':8,'x':0,'y':0,'w':16,'h':16},
            'fieldInstances':[
             {'__identifier':'path','__type':'Array<Point>','__value':[{'cx':1,'cy':0}]},
             {'__identifier':'mood','__type':'LocalEnum.Mood','__value':'Calm'},
             {'__identifier':'friend','__type':'EntityRef','__value':{'entityIid':'e2'}},
             {'__identifier':'hat','__type':'String','__value':null}]}]},
          {'__identifier':'Walls','__type':'IntGrid','layerDefUid':1,'__gridSize':16,'__cWid':2,'__cHei':1,
           '__tilesetDefUid':9.0,'intGridCsv':[7,2],
           'autoLayerTiles':[{'px':[0,0],'t':0,'f':0},{'px':[0,0],'t':5,'f':3}]}]},
        {'identifier':'Yard','iid':'y','pxWid':16,'pxHei':16,'layerInstances':null,'externalRelPath':'game/Yard.ldtkl'}]}
      """;

  private List<TileMap> levels;

  @BeforeEach
  void load(@TempDir Path root) throws IOException {
    Fixtures files = new Fixtures(root);
    files.image("stone.png", 64, 64);
    files.json("game.ldtk", PROJECT);
    files.json(
        "game/Yard.ldtkl",
        "{'layerInstances':[],'fieldInstances':[{'__identifier':'wind','__type':'Float','__value':2}]}");
    levels = files.load("game.ldtk");
  }

  @Test
  void eachLevelIsAMapWithItsLayersBackToFront() {
    assertThat(levels).extracting(TileMap::name).containsExactly("Hall", "Yard");
    assertThat(levels.get(0).layers())
        .extracting(MapLayer::name)
        .containsExactly("Walls", "Things");
    assertThat(levels.get(0).neighbours("e")).containsExactly("Yard");
    assertThat(levels.get(0).placeInWorld()).isEqualTo(new Position(64, 0));
    assertThat(levels.get(1).properties().number("wind", 0)).isEqualTo(2);
  }

  @Test
  void aCellHasItsValueAndAllItsTiles() {
    MapLayer walls = levels.get(0).layer("Walls");
    Cell cell = walls.cell(0, 0);
    assertThat(cell.value()).isEqualTo(walls.valueNamed("wall")).isEqualTo(7);
    assertThat(List.of(cell.tile().id(), cell.under().tile().id())).containsExactly(5, 0);
    assertThat(
            List.of(cell.isFlippedAcross(), cell.isFlippedDown(), cell.properties().flag("Sharp")))
        .containsOnly(true);
    assertThat(walls.cell(1, 0)).isEqualTo(Cell.of(2));
  }

  @Test
  void anEntityStandsOnItsPivotWithItsFields() {
    MapObject hero = levels.get(0).object("Hero");
    assertThat(List.of(hero.position(), hero.pivot()))
        .containsExactly(new Position(12, 10), new Position(12, 16));
    assertThat(hero.properties())
        .isEqualTo(
            MapProperties.NONE
                .with("path", List.of(new Position(28, 8)))
                .with("mood", "Calm")
                .with("friend", "e2"));
  }

  @Test
  void theLevelsOfALinearLayoutLieEndToEnd(@TempDir Path root) throws IOException {
    String level =
        "{'identifier':'%s','pxWid':%d,'pxHei':%d,'worldX':-1,'worldY':-1,'__neighbours':[],'layerInstances':[]}";
    String three =
        String.join(
            ",",
            level.formatted("A", 32, 48),
            level.formatted("B", 64, 16),
            level.formatted("C", 16, 16));
    Fixtures files = new Fixtures(root);
    files.json(
        "lines.ldtk",
        "{'defs':{},'worlds':[{'identifier':'Row','worldLayout':'LinearHorizontal','levels':[%s]},{'identifier':'Pit','worldLayout':'LinearVertical','levels':[%<s]}]}"
            .formatted(three));
    List<TileMap> maps = files.load("lines.ldtk");
    assertThat(maps)
        .extracting(TileMap::placeInWorld)
        .containsExactly(
            new Position(0, 0),
            new Position(32, 0),
            new Position(96, 0),
            new Position(0, 0),
            new Position(0, 48),
            new Position(0, 64));
    assertThat(maps)
        .extracting(map -> Stream.of("w", "e", "n", "s").map(map::neighbours).toList().toString())
        .containsExactly(
            "[[], [Row/B], [], []]",
            "[[Row/A], [Row/C], [], []]",
            "[[Row/B], [], [], []]",
            "[[], [], [], [Pit/B]]",
            "[[], [], [Pit/A], [Pit/C]]",
            "[[], [], [Pit/B], []]");
  }
}
