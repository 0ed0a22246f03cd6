/**
 * The benchmarks: Pekoe's side of them, which runs in the browser, and the program that drives it.
 */
@NullMarked
package dev.pekoe.bench;

import org.jspecify.annotations.NullMarked;
