/**
 * What a game with levels needs around its rules: {@link dev.pekoe.scenes.Scenes}, and a {@link
 * dev.pekoe.scenes.Speech} box.
 */
@NullMarked
package dev.pekoe.scenes;

import org.jspecify.annotations.NullMarked;
