/** The record that a game keeps from run to run, and its stored form. */
@NullMarked
package dev.pekoe.app.internal.progress;

import org.jspecify.annotations.NullMarked;
