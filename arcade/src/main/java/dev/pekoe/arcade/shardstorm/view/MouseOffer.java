package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.arcade.shardstorm.model.run.Options;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Run;
import dev.pekoe.arcade.shardstorm.model.ship.Doom;
import dev.pekoe.arcade.shardstorm.model.ship.Rewinding;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.input.InputState;
import dev.pekoe.motion.Position;
import org.jspecify.annotations.Nullable;

/** At the start of a run, a button that changes to aiming with the mouse. */
public final class MouseOffer {
  public static final String LAYOUT = "WASD flies, mouse aims";

  private static final int OFFERED_TICKS = 20 * 60;
  private static final Button BUTTON = new Button(1610, 900, 400, 72);

  private MouseOffer() {}

  /** The layout that a click at a place on the screen chooses, if any. */
  public static @Nullable String layoutAt(World world, Position at) {
    return isOpen(world) && BUTTON.contains(at) ? LAYOUT : null;
  }

  static void draw(World world, Graphics graphics) {
    // Only a keyboard's layouts leave one of these without keys.
    boolean keyboard =
        graphics.label(Keys.FLY_UP).isEmpty() || graphics.label(Keys.THRUST).isEmpty();
    if (isOpen(world)
        && keyboard
        && !Hints.isTouch(graphics)
        && graphics.label(Keys.CLICK).isEmpty()) {
      graphics.alpha(0.75 * Math.min(1, (OFFERED_TICKS - world.tick()) / 40.0));
      BUTTON.draw(graphics, "Click here to aim by mouse", "", false);
    }
  }

  private static boolean isOpen(World world) {
    return world.tick() < OFFERED_TICKS
        && world.state(Run.class).wave() == 1
        && InputState.seats(world) == 1
        && !Options.areTricks(world)
        && Phase.in(world) == Phase.FIGHT
        && !world.hasState(Doom.class)
        && !world.hasState(Rewinding.class);
  }
}
