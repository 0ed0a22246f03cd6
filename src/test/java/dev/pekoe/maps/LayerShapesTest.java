package dev.pekoe.maps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.collision.Collider;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Contact;
import dev.pekoe.collision.Solid;
import dev.pekoe.collision.Space;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LayerShapesTest {
  private static final Tileset SET = Tileset.of("tiles.png", 16, 16, 4);
  private static final MapObject SLOPE = shape(MapObject.Shape.POLYGON, 0, 16, 16, 0, 16, 16);

  private final World world = new World(0, 60);

  private static MapObject shape(MapObject.Shape kind, double... xy) {
    Position[] more = new Position[xy.length / 2 - 1];
    Arrays.setAll(more, i -> new Position(xy[2 * i + 2], xy[2 * i + 3]));
    return MapObject.of(kind, new Position(xy[0], xy[1]), more);
  }

  private static TileMap row(Cell... cells) {
    return TileMap.of(
        MapLayer.ofCells("ground", 16, cells.length, 1, (column, row) -> cells[column]));
  }

  private LayerShapes install(Cell... cells) {
    Collisions.install(world);
    Terrain.install(world, row(cells));
    return LayerShapes.of(world, "ground");
  }

  private double surfaceAt(double x) {
    Contact hit = new Contact();
    return Space.of(world).ray(x, -64, x, 64, -1, hit) == null
        ? Double.NaN
        : Math.rint(hit.y() * 1e6) / 1e6;
  }

  @Test
  void solidCellsComeFromAPropertyATilesShapesOrAValue() {
    LayerShapes all =
        install(
            Cell.of(SET.tile(0).with("solid", true)),
            Cell.of(SET.tile(1).withShape(SLOPE)),
            Cell.of(3),
            Cell.EMPTY);
    List<LayerShapes> choices =
        List.of(all.withFlag("solid"), all.withDrawnShapes(), all.withValue(3));
    for (int column = 0; column < 4; column++) {
      assertThat(all.shapesAt(column, 0)).hasSize(column < 3 ? 1 : 0);
      for (int choice = 0; choice < 3; choice++) {
        assertThat(choices.get(choice).shapesAt(column, 0)).hasSize(choice == column ? 1 : 0);
      }
    }
  }

  @Test
  void aShapeFlipsWithItsPictureAndMayReachOutOfItsCell() {
    Cell slope = Cell.of(SET.tile(1).withShape(SLOPE));
    Cell wide = Cell.of(SET.tile(2).withShape(MapObject.box(0, -20, 60, 4)));
    Collisions.addTiles(
        world, install(slope, slope.withFlips(true, false, false), wide), new Solid());
    assertThat(List.of(surfaceAt(4), surfaceAt(20), surfaceAt(90)))
        .containsExactly(12.0, 4.0, -20.0);
  }

  @Test
  void collisionFollowsChangedCellsRestoresAndTheNextMap() {
    Collisions.addTiles(world, install(Cell.of(1), Cell.EMPTY), new Solid());
    Terrain terrain = Terrain.of(world);
    Snapshot before = world.snapshot();
    terrain.set(terrain.map().layer("ground"), 0, 0, Cell.EMPTY);
    assertThat(surfaceAt(8)).isNaN();
    terrain.enter(row(Cell.EMPTY, Cell.EMPTY, Cell.of(1)));
    assertThat(surfaceAt(40)).isZero();
    terrain.enter(TileMap.of());
    assertThat(surfaceAt(40)).isNaN();
    world.restore(before);
    assertThat(surfaceAt(8)).isZero();
  }

  @Test
  void aFlagMakesATileOneWay() {
    Collisions.addTiles(
        world, install(Cell.of(SET.tile(0).with("oneWay", true)), Cell.of(1)), new Solid());
    Entity body = world.spawn(new Position(0, -50), new Collider(8, 8));
    assertThat(Space.of(world).fits(body, 8, 8)).isTrue();
    assertThat(Space.of(world).fits(body, 24, 8)).isFalse();
  }

  @Test
  void aShapeThatIsNotSupportedIsNamedWithItsTileAndLayer() {
    Map<String, MapObject> refused =
        Map.of(
            "A capsule", shape(MapObject.Shape.CAPSULE, 0, 0, 16, 8),
            "A polyline", shape(MapObject.Shape.POLYLINE, 0, 0, 16, 8),
            "A point", shape(MapObject.Shape.POINT, 4, 4),
            "An ellipse", shape(MapObject.Shape.ELLIPSE, 0, 0, 16, 8),
            "A polygon that crosses itself",
                shape(MapObject.Shape.POLYGON, 0, 0, 16, 12, 16, 0, 0, 16),
            "A one-way slope", SLOPE.with("oneWay", true));
    install(Cell.EMPTY);
    refused.forEach(
        (name, shape) -> {
          Terrain.of(world).enter(row(Cell.of(SET.tile(3).withShape(shape))));
          assertThatThrownBy(() -> Collisions.addTiles(world, LayerShapes.of(world, "ground")))
              .hasMessageStartingWith(name)
              .hasMessageContainingAll("not supported", "tile 3 of tiles.png", "layer ground");
        });
  }
}
