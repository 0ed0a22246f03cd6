/**
 * Recorded runs that players can share, verify and race. A game turns them on with {@code
 * GameInfo.replays}. {@link dev.pekoe.replay.Replay} reads and verifies one, and {@link
 * dev.pekoe.replay.Ghost} lets you draw one.
 */
@NullMarked
package dev.pekoe.replay;

import org.jspecify.annotations.NullMarked;
