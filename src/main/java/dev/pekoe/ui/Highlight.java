package dev.pekoe.ui;

/**
 * The best moment of a run so far, which the end screen replays in slow motion.
 *
 * @param fromTick its first tick. Report the highlight within five seconds of this tick, or its
 *     start is lost
 * @param toTick its last tick, which may be in the future. At most ten seconds are kept
 * @param caption its title on the end screen, such as "Your best chain"
 */
public record Highlight(int fromTick, int toTick, String caption) {}
