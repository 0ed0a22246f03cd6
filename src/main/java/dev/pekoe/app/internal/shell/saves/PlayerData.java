package dev.pekoe.app.internal.shell.saves;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * All that is kept for a player.
 *
 * @param saves what lasts
 * @param tab what lasts as long as this tab
 * @param settings the settings, which are among what lasts
 * @param freshIds gives texts that are unique, and sort by time
 * @param archives the kept replays, or none on a site that has no replays
 */
public record PlayerData(
    Saves saves,
    Saves tab,
    Settings settings,
    Supplier<String> freshIds,
    List<ReplayArchive> archives) {
  public PlayerData(Saves saves, Saves tab, Settings settings, Supplier<String> freshIds) {
    this(saves, tab, settings, freshIds, new ArrayList<>());
  }
}
