/**
 * The programs that scripts start. Each game's project has its own copy of those scripts, so these
 * classes keep their names. Nothing in or under this package reaches the browser.
 */
@NullMarked
package dev.pekoe.tools;

import org.jspecify.annotations.NullMarked;
