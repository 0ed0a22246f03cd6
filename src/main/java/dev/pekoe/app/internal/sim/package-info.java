/** Runs ticks: the clock, history, and the sources that input comes from. */
@NullMarked
package dev.pekoe.app.internal.sim;

import org.jspecify.annotations.NullMarked;
