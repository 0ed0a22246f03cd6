package dev.pekoe.ui;

import dev.pekoe.ecs.World;
import dev.pekoe.graphics.ScreenSize;
import dev.pekoe.input.Command;
import dev.pekoe.motion.Position;
import org.jspecify.annotations.Nullable;

/** Finds the button under a click, in a game with a {@code GameInfo.flexibleScreen}. */
@FunctionalInterface
public interface ClickHandler {
  /** Returns the command for a position on a screen of this size, or null if there is no button. */
  @Nullable Command commandAt(World world, Position at, ScreenSize screen);
}
