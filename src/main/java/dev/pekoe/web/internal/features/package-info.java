/** What the page hands to a feature that only some games have, such as replays. */
@NullMarked
package dev.pekoe.web.internal.features;

import org.jspecify.annotations.NullMarked;
