package dev.pekoe.testing;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Option;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Mirror;
import dev.pekoe.graphics.Sprite;
import dev.pekoe.graphics.internal.DrawState;
import dev.pekoe.maps.Cell;
import dev.pekoe.maps.MapLayer;
import dev.pekoe.maps.Terrain;
import dev.pekoe.maps.TileMap;
import dev.pekoe.maps.Tileset;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;

/**
 * A white floor on black, under a camera that wanders and zooms. Each twenty ticks it is made of
 * something else: tiles, boxes, a few sprites, a crowd of them. With {@code flips=1} it is still,
 * and shows a tile in its eight flips. With {@code flips=2} it draws through a clip.
 */
public final class SeamsGame implements Game {
  private static final Option FLIPS = new Option("flips", 0, 2, 0);
  private static final int SIDE = 20;

  @Override
  public GameInfo info() {
    return new GameInfo("seams", "Seams").screen(128, 128, 0).option(FLIPS);
  }

  @Override
  public void setUp(World world, Schedule systems) {
    Tileset swatches = Tileset.of("assets/cliffs/swatches.png", 16, 16, 3);
    Cell cell = Cell.of(swatches.tile(FLIPS.in(world) == 1 ? 0 : 4));
    MapLayer.Filling flipped = (x, y) -> cell.withFlips((x & 1) > 0, (x & 2) > 0, (x & 4) > 0);
    Terrain.install(world, TileMap.of(MapLayer.ofCells("floor", 16, SIDE, SIDE, flipped)));
    for (int i = 0; i < SIDE * SIDE; i++) {
      world.spawn(
          middleOf(i),
          new Sprite("assets/cliffs/white.png"),
          new Rotation(i % 7 * Math.PI / 2),
          new Mirror(i % 5 == 0, i % 3 == 0));
    }
    if (FLIPS.in(world) == 0) {
      systems.add("wander", SeamsGame::wander);
    }
  }

  @Override
  public void draw(World world, Graphics graphics) {
    if (FLIPS.in(world) == 2) {
      drawClipped(graphics);
    } else if (world.tick() <= 20) {
      Terrain.of(world).draw(graphics);
    } else if (world.tick() <= 40) {
      for (int i = 0; i < SIDE * SIDE; i++) {
        graphics.box(middleOf(i).x(), middleOf(i).y(), 16, 16, 0xffffff);
      }
    } else {
      graphics.sprites();
    }
  }

  /** Leaves quarters of red, black, blue and black, and ends the frame with a clip in force. */
  private static void drawClipped(Graphics graphics) {
    DrawState state = graphics.drawState();
    double quarter = state.clip.right() / 4;
    graphics.fill(0xffffff);
    state.push();
    state.clipTo(0, 0, quarter, state.clip.bottom());
    graphics.fill(0);
    state.pop();
    // The canvas goes back to white with its clip, so this colour must be set again.
    graphics.fill(0);
    for (int i = 0; i < 2; i++) {
      state.push();
      state.clipTo(2 * i * quarter, 0, (2 * i + 1) * quarter, state.clip.bottom());
      graphics.glow(true);
      graphics.fill(i == 0 ? 0xff0000 : 0x0000ff);
      state.pop();
    }
  }

  private static void wander(World world) {
    double zoom =
        world.tick() % 2 == 0
            ? world.state(Camera.class).zoom()
            : world.tick() % 20 == 1 ? 1.25 : world.random().between(0.6, 2);
    world.setState(
        new Camera(world.random().between(140, 180), world.random().between(140, 180), zoom));
    for (int i = 0; world.tick() == 61 && i < 200; i++) {
      world.spawn(new Position(-999, 0), new Sprite("assets/cliffs/white.png"));
    }
  }

  private static Position middleOf(int index) {
    return new Position(8 + 16 * (index % SIDE), 8 + 16 * (index / SIDE));
  }
}
