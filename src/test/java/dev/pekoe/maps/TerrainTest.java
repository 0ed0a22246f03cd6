package dev.pekoe.maps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.diagnostics.internal.Warnings;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TerrainTest {
  private static final Tileset TILES = Tileset.of("assets/tiles.png", 16, 16, 4);
  private static final Cell WALL = Cell.of(TILES.tile(1).with("solid", true));

  private static TileMap filled(int side) {
    return TileMap.of(MapLayer.ofCells("ground", 16, side, side, (column, row) -> WALL));
  }

  @Test
  void aMapDrawnInTextHasItsCellsAndObjects() {
    TileMap map =
        TileMap.of(
            MapLayer.ofText("walls", 16, Map.of('#', WALL, '~', Cell.of(2)), "#.#", "~"),
            MapLayer.ofObjects("things", List.of(MapObject.box(16, 0, 8, 4).ofType("coin"))));
    Terrain terrain = Terrain.install(new World(1, 60), map);
    assertThat(List.of(map.width(), map.height())).containsExactly(48.0, 32.0);
    assertThat(terrain.cellAt("walls", 40, 15.9).properties().flag("solid")).isTrue();
    assertThat(terrain.cellAt("walls", 0, 16).value()).isEqualTo(2);
    assertThat(terrain.cellAt("walls", -0.1, 0).isEmpty()).isTrue();
    assertThat(terrain.cellAt("walls", 65536 * 16, 0).isEmpty()).isTrue();
    assertThat(map.object("coin").position()).isEqualTo(new Position(20, 2));
    assertThatThrownBy(() -> terrain.set(map.layer("walls"), 3, 0, WALL))
        .hasMessageContaining("no cell in column 3");
    assertThatThrownBy(() -> map.layer("wall")).hasMessageContaining("[walls, things]");
    assertThatThrownBy(() -> WALL.properties().text("solid", ""))
        .hasMessage("The property solid is true, which is not of the type String");
  }

  @Test
  void aNameThatIsNearlyRightIsPointedOutAndOneThatIsOnlyAbsentIsNot() {
    MapObject box = MapObject.box(0, 0, 8, 8);
    TileMap map =
        TileMap.of(MapLayer.ofObjects("things", List.of(box.ofType("coin"), box.named("start"))));
    Terrain terrain = Terrain.install(new World(1, 60), map);
    Warnings.forget();
    List.of("Coin", "start", "coil").forEach(type -> assertThat(terrain.spawn(type)).isEmpty());
    List.of("Solid", "soled").forEach(name -> assertThat(WALL.properties().flag(name)).isFalse());
    assertThat(Warnings.given())
        .containsExactly(
            "The map has no object of the type Coin. Did you mean coin?",
            "The map has no object of the type start. One has that name: give it that class too.",
            "The property Solid is not set. Did you mean solid?");
    Warnings.forget();
    assertThatThrownBy(() -> map.object("Start")).hasMessageEndingWith("[coin, start]");
  }

  @Test
  void everySnapshotRestoresItsCellsAndItsHash() {
    record Moment(Snapshot snapshot, String hash, Map<Integer, Cell> changed) {}
    Random random = new Random(7);
    World world = new World(1, 60);
    TileMap map = filled(40);
    MapLayer layer = map.layer("ground");
    Terrain terrain = Terrain.install(world, map);
    Map<Integer, Cell> changed = new HashMap<>();
    List<Moment> moments = new ArrayList<>();
    for (int step = 0; step < 300; step++) {
      String before = world.hash();
      int at = random.nextInt(1600);
      changed.put(at, Cell.of(step + 1));
      terrain.set(layer, at % 40, at / 40, changed.get(at));
      assertThat(world.hash()).isNotEqualTo(before);
      if (random.nextInt(3) == 0) {
        moments.add(new Moment(world.snapshot(), world.hash(), Map.copyOf(changed)));
      } else if (!moments.isEmpty() && random.nextInt(5) == 0) {
        Moment moment = moments.get(random.nextInt(moments.size()));
        world.restore(moment.snapshot());
        changed = new HashMap<>(moment.changed());
        assertThat(world.hash()).isEqualTo(moment.hash());
        for (int i = 0; i < 1600; i++) {
          assertThat(terrain.cell(layer, i % 40, i / 40)).isEqualTo(changed.getOrDefault(i, WALL));
          assertThat(layer.cell(i % 40, i / 40)).isEqualTo(WALL);
        }
      }
    }
  }

  @Test
  void aSnapshotBringsBackTheMapThatWasLeft() {
    World world = new World(1, 60);
    TileMap first = filled(2);
    Terrain terrain = Terrain.install(world, first);
    Snapshot before = world.snapshot();
    String hash = world.hash();
    terrain.enter(filled(3));
    assertThat(world.hash()).isNotEqualTo(hash);
    world.restore(before);
    assertThat(terrain.map()).isSameAs(first);
  }

  @Test
  void aSnapshotAndTheHashHoldAsMuchOnALargeMapAsOnASmallOne() {
    List<List<Double>> sizes = new ArrayList<>();
    for (int side : new int[] {100, 2000}) {
      World world = new World(1, 60);
      Terrain terrain = Terrain.install(world, filled(side));
      terrain.set(terrain.map().layer("ground"), 50, 50, Cell.EMPTY);
      sizes.add(List.of(world.snapshot().contents().bytes(), (double) world.dump().size()));
    }
    assertThat(sizes.get(1)).isEqualTo(sizes.get(0));
  }

  @Test
  void aShapeFlipsWithItsTileDiagonalFirst() {
    Cell cell = Cell.of(TILES.tile(0).withShape(MapObject.box(0, 0, 8, 2)));
    MapLayer layer = filled(1).layer("ground");
    MapObject turned = layer.shapesOf(cell.withFlips(true, false, true)).get(0);
    assertThat(turned.points())
        .containsExactly(
            new Position(14, 0), new Position(16, 0), new Position(16, 8), new Position(14, 8));
    assertThat(layer.shapesOf(cell.withFlips(false, true, false)).get(0).position())
        .isEqualTo(new Position(4, 15));
  }
}
