package dev.pekoe.input;

/**
 * The mouse, pen or finger on one tick.
 *
 * @param x in world units
 * @param y in world units
 * @param held whether its button is down
 * @param pressed whether its button went down on this tick
 * @param wheel notches turned on this tick; positive is towards the player
 */
public record Pointer(double x, double y, boolean held, boolean pressed, double wheel) {}
