/**
 * Player input. Devices and bots write to {@link dev.pekoe.input.Controls}, which produces one
 * frame of input for each tick. Systems read it through {@link dev.pekoe.input.InputState}. Nothing
 * else from outside can affect a running game.
 */
@NullMarked
package dev.pekoe.input;

import org.jspecify.annotations.NullMarked;
