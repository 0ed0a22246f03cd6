package dev.pekoe.app;

import dev.pekoe.ecs.State;

/**
 * Set this state to end the game. Its words are no part of the hash, so new ones break no replay.
 *
 * @param headline such as "You win"
 * @param detail such as the final score
 */
public record GameOver(String headline, String detail) implements State {}
