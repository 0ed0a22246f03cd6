/**
 * Lets a saved run go on from a stored snapshot, so that it need not play all of its inputs again.
 *
 * <p>The snapshot is a cache. The saved run's inputs remain the truth: a snapshot is used only by
 * the build that wrote it, only if the inputs begin with the ones that led to it, and only if the
 * remaining inputs then lead to the saved hash.
 *
 * <p>Two kinds of state are not copied, but made again by running a few ticks:
 *
 * <ul>
 *   <li>A rewind buffer holds hundreds of worlds. {@link Keyframes} picks a snapshot from before
 *       its oldest moment, so the ticks after that snapshot fill the buffer again.
 *   <li>Some objects cannot be copied, such as a game's own {@code TileGrid}. {@link Origins} notes
 *       the second in which each first appeared, and the reader runs that second to get the object.
 * </ul>
 */
@NullMarked
package dev.pekoe.app.internal.runtime.resume;

import org.jspecify.annotations.NullMarked;
