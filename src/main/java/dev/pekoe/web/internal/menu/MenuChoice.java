package dev.pekoe.web.internal.menu;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.listing.Mode;
import dev.pekoe.app.internal.shell.flow.Screen;
import org.jspecify.annotations.Nullable;

/**
 * What a button of the menu leads to.
 *
 * @param screen the screen that it opens: {@code PLAY} starts a run, and {@code RESUMING} continues
 *     one
 * @param game the game that it is about, if any
 * @param mode the mode that it starts, if any
 */
public record MenuChoice(Screen.Kind screen, @Nullable Game game, @Nullable Mode mode) {}
