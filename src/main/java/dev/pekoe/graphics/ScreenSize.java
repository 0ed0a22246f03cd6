package dev.pekoe.graphics;

/**
 * The size of a game's screen, which follows the window under {@code GameInfo.flexibleScreen}.
 *
 * @param width in screen units
 * @param height in screen units
 */
public record ScreenSize(double width, double height) {}
