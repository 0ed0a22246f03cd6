/** The marks that the engine puts on its own code, for its build and its checks to read. */
@NullMarked
package dev.pekoe.internal;

import org.jspecify.annotations.NullMarked;
