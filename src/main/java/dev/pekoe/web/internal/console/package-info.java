/** {@code window.pekoe}. */
@NullMarked
package dev.pekoe.web.internal.console;

import org.jspecify.annotations.NullMarked;
