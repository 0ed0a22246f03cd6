package dev.pekoe.app.internal.listing;

import java.util.Map;

/**
 * One way into a game from the menu. Each has its own best scores.
 *
 * @param label such as "Two players"
 * @param options the values that it chooses, by option name
 * @param daily whether its seed is the date in UTC, so that everyone plays the same run that day
 */
public record Mode(String label, Map<String, Integer> options, boolean daily) {}
