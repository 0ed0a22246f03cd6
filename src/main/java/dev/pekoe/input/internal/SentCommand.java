package dev.pekoe.input.internal;

/**
 * A command in a frame. It names its control by a number, so that rewording a question or a label
 * changes no recorded run.
 *
 * @param id {@link #ANSWER}, the place of a number field among the game's from 1, or {@link #OWN}
 * @param value what was entered
 * @param ownName for {@link #OWN}, the name that a bot or a test made up. Others are recorded
 *     without one
 */
public record SentCommand(int id, int value, String ownName) {
  /** The answer to whichever dialog is up. */
  public static final int ANSWER = 0;

  /** A command that no control on screen sends. */
  public static final int OWN = -1;
}
