package dev.pekoe.testing;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Mirror;
import dev.pekoe.input.Player;
import dev.pekoe.maps.Cell;
import dev.pekoe.maps.Terrain;
import dev.pekoe.maps.TileMap;
import java.util.List;
import java.util.function.Supplier;

/** Pixel art on a map from a file. On tick 10 a cell crumbles and the hero turns round. */
public record CliffsGame(Supplier<TileMap> map) implements Game {
  public static final String KEY = "assets/cliffs/cliffs.tmx";

  record Coin(int worth) implements Component {}

  @Override
  public GameInfo info() {
    return new GameInfo("cliffs", "Cliffs").screen(320, 176, 0).pixelArt();
  }

  @Override
  public void setUp(World world, Schedule systems) {
    Terrain terrain = Terrain.install(world, map.get());
    terrain.spawn("hero", new Player());
    terrain.spawn("coin", coin -> List.of(new Coin(coin.properties().integer("worth", 1))));
    systems.add("crumble", CliffsGame::crumble);
  }

  @Override
  public void draw(World world, Graphics graphics) {
    Terrain.of(world).draw(graphics, "Things", graphics::sprites);
  }

  private static void crumble(World world) {
    if (world.tick() == 10) {
      Terrain terrain = Terrain.of(world);
      terrain.set(terrain.map().layer("Ground"), 17, 3, Cell.EMPTY);
      world.add(world.single(Player.class), new Mirror(true, false));
    }
  }
}
