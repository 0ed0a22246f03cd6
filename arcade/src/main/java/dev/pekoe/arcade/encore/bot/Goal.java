package dev.pekoe.arcade.encore.bot;

/** What a solution sets out to do. */
public enum Goal {
  /** Reach the exit as a person would, with time to spare for each press. */
  PLAIN("plain"),
  GEM("gem"),
  GOLD("gold");

  /** Its name in {@link Recordings}. */
  public final String word;

  Goal(String word) {
    this.word = word;
  }
}
