package dev.pekoe.testing;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Animation;
import dev.pekoe.graphics.Sprite;
import dev.pekoe.input.Action;
import dev.pekoe.input.InputState;
import dev.pekoe.motion.Position;
import java.util.List;

/** Uses assets as people bring them: odd names, every format, and a packed sheet. */
final class GalleryGame implements Game {
  private static final Action PLAY = new Action("Play", "Space");

  @Override
  public GameInfo info() {
    return new GameInfo("gallery", "Gallery").screen(100, 100, 0x000080).control("Play", PLAY);
  }

  @Override
  public void setUp(World world, Schedule systems) {
    world.spawn(new Position(15.4, 15.4), new Sprite("assets/Héros.json#green", 20, 20));
    world.spawn(
        new Position(50, 15), new Sprite("assets/Héros.json#blink", 20, 20), new Animation(0));
    world.spawn(new Position(85, 15), new Sprite("assets/photo.JPEG"));
    world.spawn(new Position(10, 50), new Sprite("assets/Héros.json#turned"));
    world.spawn(new Position(85, 85), new Sprite("assets/stripes.png", 5, 5));
    systems.add(
        "play",
        w -> {
          if (InputState.of(w).pressed(PLAY)) {
            List.of("assets/tone one.ogg", "assets/TONE.MP3", "assets/Laser.wav")
                .forEach(AudioManager.of(w)::play);
          }
        });
  }
}
