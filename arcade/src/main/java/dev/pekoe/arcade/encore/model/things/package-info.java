/** What stands in a room. Each is made from the objects of one type in the room's map. */
@NullMarked
package dev.pekoe.arcade.encore.model.things;

import org.jspecify.annotations.NullMarked;
