/**
 * The browser's side of online play: WebRTC, a socket, and the cards. It is not API, and may change
 * in any release.
 */
@NullMarked
package dev.pekoe.web.internal.net;

import org.jspecify.annotations.NullMarked;
