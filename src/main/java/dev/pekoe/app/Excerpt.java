package dev.pekoe.app;

import dev.pekoe.ecs.World;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Emit this event to make a short replay of one feat in a long run, such as a level that has just
 * been cleared. It is a run of its own, for a new player, in which a bot repeats what the player
 * did.
 *
 * @param title what the player is shown beside its buttons, such as "Room 5"
 * @param seed the short run's seed
 * @param options its options, such as the level's number
 * @param player repeats the player's inputs
 * @param done whether the feat has been done
 * @param best whether to keep it as the player's best for these options, to be raced as a ghost.
 *     With {@link GameInfo#rankExcerpts}, it is kept only if it beats the one that is kept already
 */
public record Excerpt(
    String title,
    int seed,
    Map<String, Integer> options,
    Bot player,
    Predicate<World> done,
    boolean best) {}
