package dev.pekoe.app.internal.listing;

import dev.pekoe.app.internal.progress.ProgressKind;
import dev.pekoe.app.internal.runtime.sim.HighlightRecorder;
import dev.pekoe.app.internal.runtime.sim.Simulation;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.editor.Workbench;
import dev.pekoe.input.Action;
import dev.pekoe.input.Command;
import dev.pekoe.input.TouchButtons;
import dev.pekoe.motion.Position;
import dev.pekoe.ui.ClickHandler;
import dev.pekoe.ui.HelpEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a game has said of itself that only the page reads: its card, its help and its controls. */
public final class Listing {
  /** A part of the help that follows from the saved progress, which is null for a new player. */
  public record HelpList(String heading, Function<@Nullable State, List<HelpEntry>> entries) {}

  /** A button on the pause card. It is left out where the function gives null. */
  public record PauseCommand(String label, Function<World, @Nullable Command> command) {}

  public final List<String> help = new ArrayList<>();
  public final List<HelpList> helpLists = new ArrayList<>();

  /** The options of the run behind the menu. */
  public final Map<String, Integer> showcase = new HashMap<>();

  /** The heading of each earlier set of boards, oldest first. */
  public final List<String> retiredScores = new ArrayList<>();

  /** Set only by a game with a highlight, so that others carry none of that code. */
  public @Nullable Function<Simulation, HighlightRecorder> highlights;

  public String summary = "";

  /** The key of the image on its card, or nothing. */
  public String picture = "";

  /** The record that it keeps from run to run, if any. */
  public @Nullable ProgressKind<?> progress;

  /** Null in a game that has none. */
  public @Nullable ReplayRules replays;

  /** Null in a game that cannot be played online. */
  public @Nullable OnlineRules online;

  /** Turns a run's starting data into a service, or throws. Null in a game that takes none. */
  public @Nullable Function<byte[], Object> startingData;

  /** Null unless that data is a level that players share. */
  public @Nullable LevelRules level;

  /** Null unless the game is a level editor. */
  public @Nullable Workbench workbench;

  /** The commands that the game wants from the page, each null unless it has asked. */
  public @Nullable String speedCommand;

  public @Nullable Function<World, @Nullable Command> restartCommand;
  public @Nullable Function<World, @Nullable Command> confirmCommand;
  public @Nullable ClickHandler clickCommand;

  public final List<PauseCommand> pauseCommands = new ArrayList<>();

  /** Null in a game whose screen has one size. */
  public @Nullable FlexibleScreen flexibleScreen;

  /** Null in a game that has the usual touch controls. */
  public @Nullable Function<World, TouchButtons> touchButtons;

  /** The same, for players who share a screen. */
  public @Nullable TouchButtons seatsTouchButtons;

  /** Gives the words to show in place of a touch control's own. Null unless the game has asked. */
  public @Nullable BiFunction<World, String, String> touchLabels;

  /**
   * Gives the paragraphs, if any, that replace the help in a run. Null unless the game has asked.
   */
  public @Nullable Function<World, List<String>> helpInRun;

  /** The actions that do nothing in a run of several seats. */
  public final List<Action> soloActions = new ArrayList<>();

  /** Gives the name of the layout that a click chooses. Null unless the game has asked. */
  public @Nullable BiFunction<World, Position, @Nullable String> clickLayout;

  /** Whether a run's controls stay out of the line of keys. Null unless the game has asked. */
  public @Nullable Predicate<World> hidesKeys;

  public boolean keepsScores;
  public boolean headline;
  public boolean showsOwnKeys;
  public int maxTicksPerFrame = 5;

  private final List<Hint> sharedHints = new ArrayList<>();
  private final List<Layout> layouts = new ArrayList<>();
  private final List<Mode> modes = new ArrayList<>();

  /** The id that its assets and its theme are under. An editor shares those of its game. */
  public String artId(String ownId) {
    return workbench == null ? ownId : workbench.game();
  }

  /** The paragraphs of the help, for the run that is on, if there is one. */
  public List<String> helpFor(@Nullable World world) {
    if (helpInRun != null && world != null) {
      List<String> own = helpInRun.apply(world);
      if (!own.isEmpty()) {
        return own;
      }
    }
    return help.isEmpty() ? List.of(summary) : help;
  }

  /** Reads a run's starting data, or throws with the cause. */
  public Object serviceOf(byte[] data) {
    if (startingData == null) {
      throw new IllegalArgumentException("It has starting data, and this game takes none");
    }
    return startingData.apply(data);
  }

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

  public void startLayout(String name, @Nullable Action pointing, boolean forSeats) {
    if (forSeats && layouts.isEmpty()) {
      // A run with one seat needs a layout too, which is just the controls so far.
      layouts.add(new Layout("", List.of(), null, false));
    }
    layouts.add(new Layout(name, new ArrayList<>(), pointing, forSeats));
  }

  public boolean hasSeveralLayouts() {
    return layouts.size() > 1;
  }

  /** The layout whose hints gamepads and touch show. */
  public Layout padLayout() {
    List<Layout> all = layouts();
    Layout last = all.get(0);
    for (Layout layout : all) {
      last = layout.suitsPads() ? layout : last;
    }
    return last;
  }

  /** The sets of controls, at least one, each with the shared controls at its end. */
  public List<Layout> layouts() {
    List<Layout> whole = new ArrayList<>();
    for (Layout layout :
        layouts.isEmpty() ? List.of(new Layout("", List.of(), null, false)) : layouts) {
      List<Hint> hints = new ArrayList<>(layout.hints());
      hints.addAll(layout.forSeats() ? List.of() : sharedHints);
      whole.add(new Layout(layout.name(), hints, layout.pointing(), layout.forSeats()));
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
