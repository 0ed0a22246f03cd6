/** Runs TeaVM, with the changes that make its output exact, small and fast. */
@NullMarked
package dev.pekoe.tools.compiler;

import org.jspecify.annotations.NullMarked;
