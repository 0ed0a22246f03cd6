/**
 * Arithmetic that gives the same bits on the JVM, in WebAssembly and in JavaScript.
 *
 * <p>Runtimes agree on {@code + - * /}, {@code sqrt} and {@code floor}, and on little else.
 * Everything here is built from those, so simulation code calls {@link dev.pekoe.math.Maths} and
 * {@link dev.pekoe.math.Rng} where other Java code would call {@code Math} and {@code Random}.
 */
@NullMarked
package dev.pekoe.math;

import org.jspecify.annotations.NullMarked;
