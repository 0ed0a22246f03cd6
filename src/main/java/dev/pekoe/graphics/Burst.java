package dev.pekoe.graphics;

/**
 * Describes a puff of particles that fly apart, slow down and fade.
 *
 * @param count the number of particles
 * @param speed the speed of the fastest one, in world units per second
 * @param radius the radius of the largest one
 * @param seconds the lifetime of the longest-lived one
 * @param color their colour, as {@code 0xRRGGBB}
 */
public record Burst(int count, double speed, double radius, double seconds, int color) {}
