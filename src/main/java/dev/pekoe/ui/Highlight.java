package dev.pekoe.ui;

/**
 * The best moment of a run so far, which the end card shows again in slow motion.
 *
 * @param fromTick where it starts. Name it within five seconds of that, or its start is lost
 * @param toTick where it ends, which may be yet to come. At most ten seconds are kept
 * @param caption what the card calls it, such as "Your best chain"
 */
public record Highlight(int fromTick, int toTick, String caption) {}
