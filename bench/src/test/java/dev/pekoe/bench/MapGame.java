package dev.pekoe.bench;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Option;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.maps.Cell;
import dev.pekoe.maps.MapLayer;
import dev.pekoe.maps.Terrain;
import dev.pekoe.maps.TileMap;
import dev.pekoe.maps.Tileset;
import java.util.stream.IntStream;

/** A view that scrolls over three layers. maps.js makes the same map and path for Phaser. */
final class MapGame implements Game {
  private static final Option SIDE = new Option("side", 100, 2000, 100);

  @Override
  public GameInfo info() {
    return new GameInfo("map", "Map").option(SIDE).pixelArt();
  }

  @Override
  public void setUp(World world, Schedule systems) {
    Tileset tiles = Tileset.of("assets/tiles.png", 16, 16, 8);
    Cell[] cells =
        IntStream.range(0, 8).mapToObj(id -> Cell.of(tiles.tile(id))).toArray(Cell[]::new);
    int side = SIDE.in(world);
    Terrain.install(
        world,
        TileMap.of(
            MapLayer.ofCells("ground", 16, side, side, (x, y) -> cells[(x * 7 + y * 13) % 4]),
            MapLayer.ofCells(
                "ledges",
                16,
                side,
                side,
                (x, y) -> (x + y * 2) % 3 == 0 ? cells[4 + x % 2] : Cell.EMPTY),
            MapLayer.ofCells(
                "plants",
                16,
                side,
                side,
                (x, y) -> (x * 3 + y) % 7 == 0 ? cells[6 + y % 2] : Cell.EMPTY)));
  }

  @Override
  public Camera camera(World world) {
    return new Camera(
        640 + toAndFro(world.tick() * 3, 320), 360 + toAndFro(world.tick() * 5, 880), 1);
  }

  @Override
  public void draw(World world, Graphics graphics) {
    Terrain.of(world).draw(graphics);
  }

  private static int toAndFro(int travelled, int length) {
    return length - Math.abs(travelled % (2 * length) - length);
  }
}
