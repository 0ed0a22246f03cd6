package dev.pekoe.testing;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Picture;
import dev.pekoe.graphics.Sprite;
import dev.pekoe.graphics.Swarm;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.ui.Dialog;
import java.util.List;

/** Draws in every way that keeps something between frames, and plays a sound from every side. */
final class SceneryGame implements Game {
  private static final List<Double> PANS = List.of(0.0, 0.01, -0.3, 0.6, -1.0, 1.0);
  private static final Picture BADGE =
      new Picture("badge", 160, 160, g -> g.circle(80, 80, 30, 0xffc040));

  @Override
  public GameInfo info() {
    return new GameInfo("scenery", "Scenery").screen(400, 400, 0x000080);
  }

  @Override
  public void setUp(World world, Schedule systems) {
    // So many sizes that the stamps from before a loss would leave no room for new ones.
    for (int i = 0; i < 600; i++) {
      world.spawn(
          new Position(10.3 + i % 40 * 9.5, 250.3 + i % 15 * 9.5),
          new Sprite("assets/paddle_left.svg", 4 + i % 6 * 2, 4 + i % 7 * 2),
          new Rotation(i % 2));
    }
    systems.add(
        "pan",
        w -> AudioManager.of(w).play("assets/wall.wav", 0.2, 1, PANS.get(w.tick() % PANS.size())));
  }

  @Override
  public void draw(World world, Graphics graphics) {
    graphics.backdrop("assets/Héros sheet.SVG");
    if (world.tick() % 2 == 1) {
      // A swarm that comes first takes the backdrop as pixels.
      graphics.swarm(swarm -> heap(swarm, 300));
    }
    graphics.image("assets/Héros.json#blink", 200, 40, 40, 40, 0);
    graphics.image("assets/photo.JPEG", 40, 40, 60, 60, 0);
    graphics.image("assets/stripes.png", 360, 40, 20, 20, 0);
    graphics.tint(0x80ff40);
    graphics.image("assets/photo.JPEG", 110, 40, 60, 60, 0);
    BADGE.draw(graphics, 280, 40);
    graphics.tint(0xffffff);
    BADGE.draw(graphics, 200, 150);
    graphics.sprites();
    graphics.swarm(swarm -> heap(swarm, 100));
  }

  @Override
  public Dialog dialog(World world) {
    return world.tick() == 20
        ? new Dialog("Pick", List.of(), List.of(new Dialog.Choice("It", "", "assets/Héros.json")))
        : null;
  }

  private static void heap(Swarm swarm, double x) {
    for (int i = 0; i < 700; i++) {
      swarm.dot(x, 150, 10, 0xffffff);
    }
  }
}
