/**
 * Builds, serves and checks games. Each entry takes what it needs as arguments and returns a
 * result. Nothing in or under this package is API.
 */
@NullMarked
package dev.pekoe.tools;

import org.jspecify.annotations.NullMarked;
