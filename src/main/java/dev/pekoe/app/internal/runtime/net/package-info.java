/**
 * Rollback: one run on two machines, over any transport. It is not API, and may change in any
 * release.
 */
@NullMarked
package dev.pekoe.app.internal.runtime.net;

import org.jspecify.annotations.NullMarked;
