/**
 * Calls the JDK over edge cases and writes down every result. The determinism check takes as proven
 * just what this calls, and {@code SameEverywhereTest} holds every build to the JVM's results.
 *
 * <p>It is outside {@code dev.pekoe}, so that it is compiled as a game's code is.
 */
package probe;
