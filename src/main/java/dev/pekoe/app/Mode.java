package dev.pekoe.app;

import java.util.Map;

/**
 * One way into a game from the menu.
 *
 * @param label such as "Two players"
 * @param options the values that it chooses, by option name
 */
public record Mode(String label, Map<String, Integer> options) {}
