/** Serves a site to this machine, and keeps a development build up to date. */
@NullMarked
package dev.pekoe.tools.serve;

import org.jspecify.annotations.NullMarked;
