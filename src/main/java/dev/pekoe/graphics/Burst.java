package dev.pekoe.graphics;

/**
 * A puff of particles that fly apart, slow down and fade.
 *
 * @param count how many
 * @param speed that of the fastest, in world units a second
 * @param radius that of the largest
 * @param seconds how long the last one lives
 * @param color their colour
 */
public record Burst(int count, double speed, double radius, double seconds, int color) {}
