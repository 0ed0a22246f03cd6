package dev.pekoe.arcade.elevenses.view;

import dev.pekoe.arcade.elevenses.model.Commands;
import dev.pekoe.arcade.elevenses.model.Phase;
import dev.pekoe.arcade.elevenses.model.Stage;
import dev.pekoe.arcade.elevenses.model.Trolley;
import dev.pekoe.audio.Music;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Camera;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.input.Command;
import dev.pekoe.motion.Position;
import dev.pekoe.physics.Physics;
import org.jspecify.annotations.Nullable;

/** Draws the game, and plays its sounds. */
public final class ElevensesView {
  private ElevensesView() {}

  public static void install(World world, Schedule systems) {}

  public static @Nullable Camera camera(World world) {
    if (!Stage.of(world).phase().hasTrack()) {
      return null;
    }
    Position at = world.get(Trolley.of(world, 0), Position.class);
    return new Camera(at.x() + 300, at.y() - 100, 1);
  }

  public static void draw(World world, Graphics graphics) {
    Physics.of(world).draw(graphics);
  }

  /** What a click on the picture sends, or null. */
  public static @Nullable Command commandAt(World world, Position at) {
    return Stage.of(world).phase() == Phase.RESULT ? new Command(Commands.NEXT, 0) : null;
  }

  /** The key of a track's picture on the menu, or nothing. */
  public static String iconOf(World world, int number) {
    return "";
  }

  public static @Nullable Music music(World world) {
    return null;
  }
}
