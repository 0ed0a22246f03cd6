package dev.pekoe.ui;

/**
 * One line of a list on the help screen.
 *
 * @param name such as "Mine"
 * @param text what the player should know of it
 * @param icon the key of an image, or nothing
 */
public record HelpEntry(String name, String text, String icon) {}
