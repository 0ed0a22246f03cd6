/**
 * Tests a game with no browser. It works with JUnit 5, or anything else that understands {@link
 * java.lang.AssertionError}.
 */
@NullMarked
package dev.pekoe.testkit;

import org.jspecify.annotations.NullMarked;
