package dev.pekoe.editor;

/**
 * One saved version of something that the player has made or kept.
 *
 * @param id names this version. Each save gives a new one, and later ones sort later
 * @param bytes what was saved, which is usually the game's starting data
 */
public record Draft(String id, byte[] bytes) {}
