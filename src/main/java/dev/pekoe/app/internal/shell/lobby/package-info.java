/**
 * How two players find each other, and how their match meets the page's flow. It is not API, and
 * may change in any release.
 */
@NullMarked
package dev.pekoe.app.internal.shell.lobby;

import org.jspecify.annotations.NullMarked;
