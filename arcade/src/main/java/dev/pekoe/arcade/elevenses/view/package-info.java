/** Drawing and sound. Nothing here changes a hash. */
@NullMarked
package dev.pekoe.arcade.elevenses.view;

import org.jspecify.annotations.NullMarked;
