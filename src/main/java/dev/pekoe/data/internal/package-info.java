/**
 * The packed form of data files, which the build writes. It is not API, and may change in any
 * release.
 */
@NullMarked
package dev.pekoe.data.internal;

import org.jspecify.annotations.NullMarked;
