/**
 * Reads Aseprite's own files, by its specification {@code docs/ase-file-specs.md}, and flattens
 * their frames as the editor shows them.
 */
@NullMarked
package dev.pekoe.tools.assets.aseprite;

import org.jspecify.annotations.NullMarked;
