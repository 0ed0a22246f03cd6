package dev.pekoe.app.internal.listing;

import dev.pekoe.app.internal.progress.ProgressKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a game has said of itself that only the page reads: its card, its help and its controls. */
public final class Listing {
  public final List<String> help = new ArrayList<>();

  /** The options of the run behind the menu. */
  public final Map<String, Integer> showcase = new HashMap<>();

  public String summary = "";

  /** The key of the image on its card, or nothing. */
  public String picture = "";

  /** The record that it keeps from run to run, if any. */
  public @Nullable ProgressKind<?> progress;

  /** Null in a game that has none. */
  public @Nullable ReplayRules replays;

  /** Null in a game that cannot be played online. */
  public @Nullable OnlineRules online;

  public boolean keepsScores;
  public boolean headline;
  public boolean showsOwnKeys;
  public int maxTicksPerFrame = 5;

  private final List<Hint> sharedHints = new ArrayList<>();
  private final List<Layout> layouts = new ArrayList<>();
  private final List<Mode> modes = new ArrayList<>();

  /** 0 in a game that has no replays. */
  public int rulesVersion() {
    return replays == null ? 0 : replays.version;
  }

  public void add(Hint hint) {
    (layouts.isEmpty() ? sharedHints : layouts.get(layouts.size() - 1).hints()).add(hint);
  }

  public void add(Mode mode) {
    modes.add(mode);
  }

  public void startLayout(String name) {
    layouts.add(new Layout(name, new ArrayList<>()));
  }

  /** The sets of controls, at least one, each with the shared controls at its end. */
  public List<Layout> layouts() {
    List<Layout> whole = new ArrayList<>();
    for (Layout layout : layouts.isEmpty() ? List.of(new Layout("", List.of())) : layouts) {
      List<Hint> hints = new ArrayList<>(layout.hints());
      hints.addAll(sharedHints);
      whole.add(new Layout(layout.name(), hints));
    }
    return whole;
  }

  /** The game's buttons in the menu. The first is "Play", unless it has named a mode. */
  public List<Mode> modes() {
    List<Mode> all = new ArrayList<>(modes);
    for (Mode mode : modes) {
      if (!mode.daily()) {
        return all;
      }
    }
    all.add(0, new Mode("Play", Map.of(), false));
    return all;
  }
}
