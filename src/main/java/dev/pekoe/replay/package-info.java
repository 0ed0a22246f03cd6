/**
 * Runs that can be sent, checked and raced. A game asks for them with {@code GameInfo.replays}.
 * {@link dev.pekoe.replay.Replay} reads and checks one, and {@link dev.pekoe.replay.Ghost} draws
 * one.
 */
@NullMarked
package dev.pekoe.replay;

import org.jspecify.annotations.NullMarked;
