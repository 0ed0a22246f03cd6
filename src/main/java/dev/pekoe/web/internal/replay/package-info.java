/** The cards, the bar and the storage of replays. Only a game that has replays reaches these. */
@NullMarked
package dev.pekoe.web.internal.replay;

import org.jspecify.annotations.NullMarked;
