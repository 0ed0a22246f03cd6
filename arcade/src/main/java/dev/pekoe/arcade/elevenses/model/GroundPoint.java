package dev.pekoe.arcade.elevenses.model;

/**
 * A point that the ground passes through.
 *
 * @param x how far along
 * @param y how far down
 * @param smooth whether the ground curves through it, rather than having a corner
 * @param surface what lies between it and the next point
 */
public record GroundPoint(int x, int y, boolean smooth, Surface surface) {}
