package dev.pekoe.maps;

import static dev.pekoe.tools.maps.Fixtures.TILESET;
import static dev.pekoe.tools.maps.Fixtures.layer;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.pekoe.app.Session;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Mirror;
import dev.pekoe.graphics.View;
import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.graphics.internal.ImageRegion;
import dev.pekoe.graphics.internal.Viewport;
import dev.pekoe.motion.Interpolation;
import dev.pekoe.testing.RecordingSurface;
import dev.pekoe.testing.RecordingSurface.Drawn;
import dev.pekoe.testing.SeamsGame;
import dev.pekoe.tools.maps.Fixtures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapDrawingTest {
  @TempDir Path root;
  private final World world = new Session(new SeamsGame(), 0).world();
  private final RecordingSurface surface = new RecordingSurface();
  private final Graphics graphics =
      new Graphics(surface, world, new Interpolation(), actions -> "");
  private final Terrain terrain = Terrain.of(world);

  private void enter(String attributes, String body) throws IOException {
    terrain.enter(new Fixtures(root).map(attributes, body));
  }

  /** Draws a view of 200 by 200 from its top left corner. */
  private List<Drawn> draw(double left, double top) {
    surface.regions.clear();
    graphics.frame(
        new Viewport(200, 200, 200, 200),
        new Camera(left + 100, top + 100, 1),
        0,
        () -> terrain.draw(graphics));
    return List.copyOf(surface.regions);
  }

  @Test
  void groupsPassTheirLookDownToEveryDepth() throws IOException {
    enter(
        "parallaxoriginx='100' parallaxoriginy='100'",
        "<tileset firstgid='1' tilewidth='16' tileheight='16' margin='3' spacing='2'><image"
            + " source='stone.png'/></tileset><group offsetx='40' opacity='0.5' parallaxx='0.5'"
            + " tintcolor='#ff8000'><group offsety='7' parallaxx='0.5'>"
            + layer("opacity='0.5' tintcolor='#80ffff'", "6,0,0,0")
            + "</group></group><group visible='0'>"
            + layer("", "1,1,1,1")
            + "</group>");
    Drawn expected =
        new Drawn(
            new ImageRegion("assets/stone.png", 39, 21, 16, 16), 0, 30, 7, 16, 0x808000, 0.25);
    assertThat(draw(40, 0)).containsExactly(expected);
    assertThat(draw(40, 0)).as("from what is kept").containsExactly(expected);
  }

  @Test
  void aLargeTileShowsWhileItsCellIsOffScreen() throws IOException {
    enter(
        "",
        "<tileset firstgid='1' tilewidth='64' tileheight='64'><tileoffset x='5' y='0'/><image"
            + " source='stone.png'/></tileset>"
            + layer("", "1,0,0,0"));
    assertThat(draw(68, -220))
        .extracting(Drawn::left, Drawn::top)
        .containsExactly(tuple(-63.0, 172.0));
  }

  @Test
  void theRenderOrderSettlesOverlaps() throws IOException {
    enter("renderorder='right-up'", TILESET.formatted("") + layer("", "1,2,3,4"));
    assertThat(draw(0, 0)).extracting(one -> one.region().left() / 16).containsExactly(2, 3, 0, 1);
  }

  @Test
  void aFlippedTileAnimatesByTheGamesClockEvenFromWhatIsKept() throws IOException {
    enter(
        "",
        TILESET.formatted(
                "<tile id='0'><animation><frame tileid='2' duration='100'/><frame tileid='3'"
                    + " duration='50'/></animation></tile>")
            + layer("", "2147483649,0,0,0"));
    List<Integer> frames = new ArrayList<>();
    for (int tick = 0; tick < 12; tick++) {
      Drawn drawn = draw(0, 0).get(0);
      assertThat(drawn.flips()).isEqualTo(DrawState.FLIP_ACROSS);
      frames.add(drawn.region().left() / 16);
      new Schedule().tick(world);
    }
    assertThat(frames).containsExactly(2, 2, 2, 2, 2, 2, 3, 3, 3, 2, 2, 2);
  }

  @Test
  void objectsGoByTheirFeetAndAreNotDrawnOnceTheyAreEntities() throws IOException {
    enter(
        "",
        TILESET.formatted("")
            + "<objectgroup><object gid='1' y='90'/><object gid='2147483650' y='40'"
            + " type='coin'/><object gid='3' visible='0'/></objectgroup>");
    assertThat(draw(0, 0)).extracting(Drawn::top).containsExactly(24.0, 74.0);
    assertThat(world.get(terrain.spawn("coin").get(0), Mirror.class).across()).isTrue();
    assertThat(draw(0, 0)).extracting(Drawn::top).containsExactly(74.0);
  }

  @Test
  void anImageLayerRepeatsAcrossTheView() throws IOException {
    enter("", "<imagelayer repeatx='1' offsety='5'><image source='stone.png'/></imagelayer>");
    assertThat(draw(-1000, 0)).extracting(Drawn::left).containsExactly(-24.0, 40.0, 104.0, 168.0);
  }

  @Test
  void scrollingTakesAsManyCallsOnALargeMapAsOnASmallOneAndKeepsLittle() {
    Cell cell = Cell.of(Tileset.of("tiles", 16, 16, 1).tile(0));
    List<Integer> calls = new ArrayList<>();
    for (int side : new int[] {100, 2000}) {
      terrain.enter(TileMap.of(MapLayer.ofCells("ground", 16, side, side, (x, y) -> cell)));
      surface.regionCalls = 0;
      IntStream.range(0, 200).forEach(frame -> draw(frame * 5, frame * 3));
      calls.add(surface.regionCalls);
      assertThat(surface.targets).isBetween(1, 9);
    }
    assertThat(calls.get(1)).isEqualTo(calls.get(0)).isLessThan(200 * 13 * 13 / 4);
  }

  @Test
  void aChangeOnAMinimapShowsAtOnceAndRendersFewCellsAgain() {
    Tileset tiles = Tileset.of("tiles", 16, 16, 2);
    terrain.enter(
        TileMap.of(MapLayer.ofCells("ground", 16, 200, 200, (x, y) -> Cell.of(tiles.tile(0)))));
    Snapshot untouched = world.snapshot();
    for (int frame = 0; frame < 14; frame++) {
      if (frame == 13) {
        world.restore(untouched);
      } else if (frame > 2) {
        terrain.set(
            terrain.map().layer("ground"), 15 * frame, 16 * frame - 1, Cell.of(tiles.tile(1)));
      }
      surface.regions.clear();
      surface.regionCalls = 0;
      graphics.frame(
          new Viewport(200, 200, 200, 200),
          new Camera(1600, 1600, 1 / 16.0),
          0,
          () -> terrain.draw(graphics));
      assertThat(
              surface.regions.stream()
                  .filter(one -> one.region().left() == 16)
                  .map(Drawn::left)
                  .distinct())
          .hasSize(frame == 13 ? 0 : Math.max(0, frame - 2));
      if (frame > 3 && frame < 13) {
        assertThat(surface.regionCalls).isLessThan(200 * 200 / 8);
      }
    }
  }

  @Test
  void viewsAtOtherPlacesZoomsAndAnglesEachKeepTheirChunks() {
    Cell cell = Cell.of(Tileset.of("tiles", 16, 16, 1).tile(0));
    terrain.enter(TileMap.of(MapLayer.ofCells("ground", 16, 500, 500, (x, y) -> cell)));
    List<View> views = View.grid(2, 2, 400, 400);
    for (int frame = 0; frame < 100; frame++) {
      // The zooms change for a while, and then hold.
      double zoom = 1 + Math.max(0, 40 - frame) / 50.0;
      double x = 1000 + frame;
      List<Camera> cameras =
          List.of(
              new Camera(x, 900, zoom),
              new Camera(5 * x, 4000, zoom),
              new Camera(x, 900, zoom / 2),
              new Camera(x, 900, zoom, frame / 20.0));
      surface.regionCalls = frame == 50 ? 0 : surface.regionCalls;
      surface.regions.clear();
      graphics.frame(
          new Viewport(400, 400, 400, 400),
          cameras.get(0),
          0,
          () ->
              views.forEach(
                  view ->
                      graphics.view(view, cameras.get(view.id()), () -> terrain.draw(graphics))));
      assertThat(surface.targets).isLessThan(30);
    }
    assertThat(surface.regionCalls).isLessThan(50 * 13 * 13);
    draw(0, 0);
    draw(0, 0);
    assertThat(surface.targets).isOne();
  }

  /** Enters a level of 72 by 72 pixels, with cells of 16 and one layer of these tiles. */
  private void enterLdtk(int tileSize, double pivotX, double pivotY, String tiles)
      throws IOException {
    Fixtures files = new Fixtures(root);
    files.image("stone.png", 64, 64);
    files.json(
        "game.ldtk",
        """
        {'defs':{'layers':[{'uid':1,'tilePivotX':%s,'tilePivotY':%s}],
          'tilesets':[{'uid':2,'identifier':'Stone','relPath':'stone.png','pxWid':64,'pxHei':64,'tileGridSize':%d}]},
         'levels':[{'identifier':'A','pxWid':72,'pxHei':72,'layerInstances':[
          {'__identifier':'Trees','__type':'Tiles','layerDefUid':1,'__gridSize':16,'__cWid':5,'__cHei':5,
           '__tilesetDefUid':2,'gridTiles':[%s]}]}]}
        """
            .formatted(pivotX, pivotY, tileSize, tiles));
    terrain.enter(files.load("game.ldtk").get(0));
  }

  @ParameterizedTest
  @CsvSource({
    "32,0,0,0,32,32",
    "32,0.5,1,0,24,16",
    "32,1,0.5,0,16,24",
    "8,0.5,1,0,36,40",
    "16,1,1,0,32,32",
    "32,0,0,1,16,32",
    "32,0.5,1,3,24,32"
  })
  void anLdtkTileLiesOnItsLayersPivot(
      int size, double pivotX, double pivotY, int flips, double left, double top)
      throws IOException {
    enterLdtk(size, pivotX, pivotY, "{'px':[32,32],'t':0,'f':" + flips + "}");
    assertThat(draw(0, 0)).extracting(Drawn::left, Drawn::top).containsExactly(tuple(left, top));
  }

  @Test
  void ldtkTilesEndAtTheLevelsEdges() throws IOException {
    enterLdtk(16, 0, 0, "{'px':[-16,0],'t':0},{'px':[-4,16],'t':0},{'px':[64,64],'t':0,'f':1}");
    assertThat(terrain.map().layer("Trees").cell(0, 0)).isEqualTo(Cell.EMPTY);
    assertThat(draw(-20, -10))
        .extracting(Drawn::left, Drawn::top)
        .contains(tuple(16.0, 26.0), tuple(84.0, 74.0));
    assertThat(surface.clips).containsOnly(new DrawState.Clip(20, 10, 92, 82, true));
    surface.clips.clear();
    draw(0, 0);
    assertThat(surface.clips).as("in a chunk").containsOnly(new DrawState.Clip(0, 0, 72, 72, true));
  }
}
