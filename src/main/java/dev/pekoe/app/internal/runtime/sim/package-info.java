/** Runs ticks: the clock, history, and the sources that input comes from. */
@NullMarked
package dev.pekoe.app.internal.runtime.sim;

import org.jspecify.annotations.NullMarked;
