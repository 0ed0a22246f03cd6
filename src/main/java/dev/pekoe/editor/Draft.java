package dev.pekoe.editor;

/**
 * One saved version of something that the player has made, such as a level.
 *
 * @param id identifies this version. Each save gets a new id, which sorts after the earlier ones
 * @param bytes the saved content, which is usually the game's starting data
 */
public record Draft(String id, byte[] bytes) {}
