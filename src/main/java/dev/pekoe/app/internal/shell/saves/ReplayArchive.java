package dev.pekoe.app.internal.shell.saves;

import dev.pekoe.app.Session;
import java.util.Map;
import java.util.function.Consumer;

/** The replays that go with the saved data. Only a site that has replays has one. */
public interface ReplayArchive {
  /**
   * What became of a file's replays. Those that were here already are in no count.
   *
   * @param added how many are now kept
   * @param damaged how many could not be read
   * @param refused how many there was no room for
   */
  record Imported(int added, int damaged, int refused) {}

  /** A run's score has entered a best ten, or changed there, under the name of an item. */
  void entered(String item, Session session);

  /** The same, for a saved run that will not go on. */
  void entered(String item, SavedRun saved);

  /** Gives, some time later, each replay's text by name. One that cannot be read is empty. */
  void exportAll(Consumer<Map<String, String>> texts);

  /** Adds the replays that are missing here, or better. Call it once their scores are in. */
  void importAll(Map<String, String> texts, Consumer<Imported> done);
}
