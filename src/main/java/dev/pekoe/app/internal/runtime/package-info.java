/** Runs games: ticks, history, replays and rollback. It knows no screen and no saved data. */
@NullMarked
package dev.pekoe.app.internal.runtime;

import org.jspecify.annotations.NullMarked;
