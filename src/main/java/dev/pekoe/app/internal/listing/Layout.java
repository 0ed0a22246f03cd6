package dev.pekoe.app.internal.listing;

import java.util.List;

/**
 * One set of controls. A game that has several lets the player choose.
 *
 * @param name what the settings call it
 * @param hints its controls
 */
public record Layout(String name, List<Hint> hints) {}
