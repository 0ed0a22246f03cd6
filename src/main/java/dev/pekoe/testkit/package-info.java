/**
 * Tests a game with no browser. It works with JUnit 5, or anything else that understands {@link
 * java.lang.AssertionError}. Its classes are in the artifact {@code pekoe-testkit}.
 */
// The engine declares the package, so one list of imports compiles in a game and in its tests.
@NullMarked
package dev.pekoe.testkit;

import org.jspecify.annotations.NullMarked;
