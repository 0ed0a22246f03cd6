/** A run's start and inputs as text. */
@NullMarked
package dev.pekoe.app.internal.replay;

import org.jspecify.annotations.NullMarked;
