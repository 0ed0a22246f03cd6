package dev.pekoe.testing;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.collision.Collider;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.View;
import dev.pekoe.input.InputState;
import dev.pekoe.input.Pointer;
import dev.pekoe.lights.Light;
import dev.pekoe.lights.Lighting;
import dev.pekoe.lights.SolidShadows;
import dev.pekoe.maps.Cell;
import dev.pekoe.maps.MapLayer;
import dev.pekoe.maps.Terrain;
import dev.pekoe.maps.TileMap;
import dev.pekoe.maps.Tileset;
import dev.pekoe.motion.Position;
import java.util.List;

/**
 * A white floor of tiles on black, in four views. The top two are lit by an orange lamp with a box
 * to its right, and the second of them is turned a quarter. The third is turned by an odd angle,
 * and shows only the floor. The fourth has a large green swarm, and a red dot where the pointer is.
 */
public final class LanternsGame implements Game {
  private static final List<View> VIEWS = View.grid(2, 2, 400, 400);
  private static final Camera CAMERA = new Camera(400, 400, 1);
  private static final Lighting NIGHT = new Lighting(0x000040).shadows(new SolidShadows());

  @Override
  public GameInfo info() {
    return new GameInfo("lanterns", "Lanterns").screen(400, 400, 0);
  }

  @Override
  public void setUp(World world, Schedule systems) {
    Cell white = Cell.of(Tileset.of("assets/cliffs/swatches.png", 16, 16, 3).tile(4));
    Terrain.install(world, TileMap.of(MapLayer.ofCells("floor", 16, 50, 50, (x, y) -> white)));
    world.spawn(new Position(400, 400), Light.point(300, 0xff8000).withStrength(2));
    world.spawn(new Position(440, 400), new Collider(20, 20), new Solid());
  }

  @Override
  public void draw(World world, Graphics graphics) {
    Runnable floor = () -> Terrain.of(world).draw(graphics);
    Runnable lit =
        () -> {
          floor.run();
          NIGHT.draw(world, graphics);
        };
    graphics.view(VIEWS.get(0), CAMERA, lit);
    graphics.view(VIEWS.get(1), CAMERA.turned(Math.PI / 2), lit);
    graphics.view(VIEWS.get(2), new Camera(400, 400, 1.3, 0.5), floor);
    graphics.view(
        VIEWS.get(3),
        new Camera(0, 0, 2, 2),
        () -> {
          graphics.swarm(
              dots -> {
                for (int i = 0; i < 700; i++) {
                  dots.dot(0, 0, 10, 0x00ff00);
                }
              });
          Pointer pointer = InputState.of(world).pointer();
          if (pointer.view() == 3) {
            graphics.circle(pointer.x(), pointer.y(), 4, 0xff0000);
          }
        });
  }
}
