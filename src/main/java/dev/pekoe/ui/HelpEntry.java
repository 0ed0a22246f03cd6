package dev.pekoe.ui;

/**
 * One entry in a list on the help screen.
 *
 * @param name its heading, such as "Mine"
 * @param text its description
 * @param icon the asset key of an image, or an empty string
 */
public record HelpEntry(String name, String text, String icon) {}
