package dev.pekoe.app.internal.saves;

import dev.pekoe.app.Session;

/** Hears of each score that enters a best ten, by the name of its item, or changes there. */
public interface ScoreListener {
  void entered(String item, Session session);

  /** The score of a saved run that will not go on. */
  void entered(String item, SavedRun saved);
}
