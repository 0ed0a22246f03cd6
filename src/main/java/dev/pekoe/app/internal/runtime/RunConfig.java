package dev.pekoe.app.internal.runtime;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Option;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.listing.LevelRules;
import dev.pekoe.app.internal.listing.Mode;
import dev.pekoe.app.internal.progress.ProgressKind;
import dev.pekoe.assets.AssetManager;
import dev.pekoe.ecs.State;
import dev.pekoe.math.DeterminismExempt;
import dev.pekoe.ui.Numerals;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How one run starts.
 *
 * @param game the game
 * @param seed its seed
 * @param options its options
 * @param board the best ten that it competes in, or nothing if its options are those of no mode
 * @param progress what the player had earned before it, or null for nothing
 * @param data its starting data, which for most runs is empty
 */
public record RunConfig(
    Game game,
    int seed,
    Map<String, Integer> options,
    String board,
    @Nullable State progress,
    byte[] data) {
  public static final byte[] NO_DATA = {};

  /** Comes before the date in the name of a daily run's board. */
  public static final String DAILY_BOARD = "daily=";

  /** Comes before the number of times that a game's scores have been retired, in a board's name. */
  private static final char ERA = '~';

  /** A new player's run. */
  public RunConfig(Game game, int seed, Map<String, Integer> options, String board) {
    this(game, seed, options, board, null, NO_DATA);
  }

  /** A run in the mode that its options are those of, if any. A daily one's seed is the date. */
  @DeterminismExempt("the options are only copied")
  public static RunConfig of(Game game, int seed, Map<String, Integer> chosen, boolean daily) {
    GameInfo info = game.info();
    Map<String, Integer> options = new HashMap<>();
    for (Mode mode : info.listing().modes()) {
      // An address need say no more than "daily".
      options.putAll(daily && mode.daily() ? mode.options() : Map.of());
    }
    options.putAll(chosen);
    for (Mode mode : info.listing().modes()) {
      if (mode.daily() == daily && isChosen(info, mode, options)) {
        return new RunConfig(game, seed, options, boardOf(info, mode, seed));
      }
    }
    return new RunConfig(game, seed, options, "");
  }

  /** Null unless its starting data is a level that players share. */
  public @Nullable LevelRules level() {
    return data.length == 0 ? null : game.info().listing().level;
  }

  /** Reads a seed: any 32-bit integer. */
  public static int parseSeed(String text) {
    return Numerals.parse("seed", text, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  /** Whether some options, with presets for the rest, are a mode's. */
  public static boolean isChosen(GameInfo info, Mode mode, Map<String, Integer> options) {
    for (Option option : info.options()) {
      if (!options
          .getOrDefault(option.name(), option.preset())
          .equals(mode.options().getOrDefault(option.name(), option.preset()))) {
        return false;
      }
    }
    return true;
  }

  /** A mode's board is named by its options, so that its label is free to change. */
  public static String boardOf(GameInfo info, Mode mode, int today) {
    return mode.daily()
        ? DAILY_BOARD + today
        : boardInEra(info, mode, info.listing().retiredScores.size());
  }

  /** The board that a mode had when the game's scores had been retired so many times. */
  public static String boardInEra(GameInfo info, Mode mode, int era) {
    String name = mode.options().isEmpty() ? "all" : describe(info, mode.options());
    return era == 0 ? name : name + ERA + era;
  }

  /** What the names of one mode's boards have in common. */
  public static String withoutEra(String board) {
    return board.indexOf(ERA) < 0 ? board : board.substring(0, board.indexOf(ERA));
  }

  /** The mode whose board this is. */
  public Mode mode() {
    GameInfo info = game.info();
    Mode chosen = info.listing().modes().get(0);
    for (Mode mode : info.listing().modes()) {
      chosen = withoutEra(boardOf(info, mode, seed)).equals(withoutEra(board)) ? mode : chosen;
    }
    return chosen;
  }

  /** The same run, started with some more options, as from a checkpoint. */
  @DeterminismExempt("the options are only copied")
  public RunConfig with(Map<String, Integer> more) {
    Map<String, Integer> all = new HashMap<>(options);
    all.putAll(more);
    return new RunConfig(game, seed, all, board, progress, data);
  }

  /** A session on its tick 0. */
  public Session begin(AssetManager assets) {
    return new Session(game, seed, options, progress, data, assets);
  }

  /** The same run with some progress, unless the game keeps that out of such runs. */
  public RunConfig after(@Nullable State earned) {
    ProgressKind<?> kind = game.info().listing().progress;
    State entering = kind == null || kind.entersRun(options) ? earned : null;
    return new RunConfig(game, seed, options, board, entering, data);
  }

  /**
   * The same run from some starting data, or throws if the game refuses that. A run with data is in
   * no mode, since its scores compare with no others.
   */
  public RunConfig withData(byte[] bytes) {
    if (bytes.length == 0) {
      return this;
    }
    Object unused = game.info().listing().serviceOf(bytes);
    return new RunConfig(game, seed, options, "", progress, bytes);
  }

  /** The same run, with progress that {@link #writeProgress} wrote. Throws at damage. */
  public RunConfig afterWritten(String text) {
    ProgressKind<?> kind = game.info().listing().progress;
    return after(kind == null || text.isEmpty() ? null : kind.read(text));
  }

  /** It holds no semicolon. */
  public String writeProgress() {
    ProgressKind<?> kind = game.info().listing().progress;
    return kind == null || progress == null ? "" : kind.write(progress);
  }

  /** Each option ends in a comma, so a number that was cut short is noticed. */
  @DeterminismExempt("the options are walked only to check their names")
  public static String writeOptions(GameInfo info, Map<String, Integer> options) {
    options.keySet().forEach(info::option);
    return options.isEmpty() ? "" : describe(info, options) + ",";
  }

  public static Map<String, Integer> readOptions(GameInfo info, String text) {
    Map<String, Integer> options = new HashMap<>();
    for (String list = text; !list.isEmpty(); list = list.substring(list.indexOf(',') + 1)) {
      int equals = list.indexOf('=');
      int comma = list.indexOf(',');
      if (equals < 0 || comma < equals) {
        throw new IllegalArgumentException("not an option");
      }
      Option option = info.option(list.substring(0, equals));
      options.put(option.name(), option.parse(list.substring(equals + 1, comma)));
    }
    return options;
  }

  private static String describe(GameInfo info, Map<String, Integer> options) {
    List<String> pairs = new ArrayList<>();
    for (Option option : info.options()) {
      Integer value = options.get(option.name());
      if (value != null) {
        pairs.add(option.name() + "=" + value);
      }
    }
    return String.join(",", pairs);
  }
}
