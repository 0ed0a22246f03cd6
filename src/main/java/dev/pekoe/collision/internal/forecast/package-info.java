/**
 * An optional shortcut for large crowds that move in straight lines. It works out the ticks on
 * which each pair will overlap, 16 ticks ahead, so that those ticks need no search.
 *
 * <p>{@code ForecastScheduler} is the way in, and {@code ContactManager} is its only caller. No
 * result depends on it. To remove it, delete this package and that call, along with {@code
 * PairBuffer.ordered} and the carried bits of {@code PairSorter}, which serve nothing else.
 */
@NullMarked
package dev.pekoe.collision.internal.forecast;

import org.jspecify.annotations.NullMarked;
