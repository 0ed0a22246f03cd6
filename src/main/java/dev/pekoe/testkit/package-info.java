/**
 * Tests a game without a browser. It works with JUnit 5, or any framework that understands {@link
 * java.lang.AssertionError}. Its classes are in the artifact {@code pekoe-testkit}.
 */
@NullMarked
package dev.pekoe.testkit;

import org.jspecify.annotations.NullMarked;
