/** What the engine needs on the JVM, and gets from the build in a browser. */
@NullMarked
package dev.pekoe.testkit.internal;

import org.jspecify.annotations.NullMarked;
