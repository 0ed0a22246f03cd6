package dev.pekoe.app;

import dev.pekoe.ecs.World;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Emit this event to make a short replay of one part of a long run, such as a level that has just
 * been cleared. The page plays it as a separate run with a new player's progress, in which a bot
 * repeats the player's inputs.
 *
 * @param title the text beside its buttons, such as "Room 5"
 * @param seed the seed of the short run
 * @param options the options of the short run, such as the level's number
 * @param player a bot that repeats the player's inputs
 * @param done returns true when the short run is complete
 * @param best whether to store it as the player's best run for these options, to race as a ghost.
 *     With {@link GameInfo#rankExcerpts}, it is only stored if it beats the existing one
 */
public record Excerpt(
    String title,
    int seed,
    Map<String, Integer> options,
    Bot player,
    Predicate<World> done,
    boolean best) {}
