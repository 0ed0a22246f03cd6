package dev.pekoe.app.internal.shell.flow;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Option;
import dev.pekoe.app.internal.listing.Mode;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.math.DeterminismExempt;
import dev.pekoe.ui.Numerals;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the page's address asks for.
 *
 * @param game the game to start, or null for the menu
 * @param seed the seed, or null for a fresh one
 * @param options values for the games' options, by name
 * @param daily whether to play the day's run
 * @param paused whether to hold at tick 0
 * @param autoplay whether the game's bot plays
 * @param problems a message for each bad value; with any, no game is started
 */
public record Address(
    @Nullable Game game,
    @Nullable Integer seed,
    Map<String, Integer> options,
    boolean daily,
    boolean paused,
    boolean autoplay,
    List<String> problems) {
  /**
   * Reads the decoded parameters of an address. Those that mean nothing here are ignored. With
   * {@code atOnce}, the first game needs no parameter to start it.
   */
  public static Address parse(Map<String, String> parameters, List<Game> games, boolean atOnce) {
    List<String> problems = new ArrayList<>();
    Game named = read(parameters.get("game"), id -> find(id, games), problems);
    Game game = named == null && atOnce ? games.get(0) : named;
    Integer seed = read(parameters.get("seed"), RunConfig::parseSeed, problems);
    String backend = parameters.getOrDefault("backend", "wasm");
    if (!backend.equals("wasm") && !backend.equals("js")) {
      problems.add("backend must be wasm or js, but is " + Numerals.quoted(backend) + ".");
    }
    Map<String, Integer> options = new HashMap<>();
    for (Game candidate : game == null ? games : List.of(game)) {
      for (Option option : candidate.info().options()) {
        Integer value = read(parameters.get(option.name()), option::parse, problems);
        if (value != null) {
          options.put(option.name(), value);
        }
      }
    }
    boolean daily = readFlag("daily", parameters, problems);
    boolean paused = readFlag("paused", parameters, problems);
    boolean autoplay = readFlag("autoplay", parameters, problems);
    return new Address(
        problems.isEmpty() ? game : null, seed, options, daily, paused, autoplay, problems);
  }

  /** The game with an id, or an error that lists the ids there are. */
  public static Game find(String id, List<Game> games) {
    List<String> ids = new ArrayList<>();
    for (Game game : games) {
      if (game.info().id().equals(id)) {
        return game;
      }
      ids.add(game.info().id());
    }
    throw new IllegalArgumentException(
        "game must be one of " + String.join(", ", ids) + ", but is " + Numerals.quoted(id) + ".");
  }

  /** The run that it asks for. {@code today} is the date in UTC, such as 20270131. */
  public RunConfig run(Game named, int freshSeed, int today) {
    return RunConfig.of(named, daily ? today : seed == null ? freshSeed : seed, options, daily);
  }

  /** The parameters of the menu. It keeps what is sound and applies to any game, but not a bot. */
  public Map<String, String> forMenu(@Nullable String backend) {
    Map<String, String> parameters = new LinkedHashMap<>();
    if ("js".equals(backend) || "wasm".equals(backend)) {
      parameters.put("backend", backend);
    }
    if (seed != null) {
      parameters.put("seed", seed.toString());
    }
    if (paused) {
      parameters.put("paused", "");
    }
    return parameters;
  }

  /**
   * The parameters that start a mode. Options that the menu's own address gave still hold, unless
   * the mode sets them.
   */
  @DeterminismExempt("the order of an address's parameters reaches no game")
  public Map<String, String> forMode(GameInfo info, Mode mode, @Nullable String backend) {
    Map<String, String> parameters = new LinkedHashMap<>();
    parameters.put("game", info.id());
    for (Option option : info.options()) {
      Integer value =
          mode.options()
              .getOrDefault(
                  option.name(), game == null && !mode.daily() ? options.get(option.name()) : null);
      if (value != null) {
        parameters.put(option.name(), value.toString());
      }
    }
    if (mode.daily()) {
      parameters.put("daily", "");
    }
    parameters.putAll(forMenu(backend));
    if (autoplay && game == null) {
      parameters.put("autoplay", "");
    }
    return parameters;
  }

  private static boolean readFlag(
      String name, Map<String, String> parameters, List<String> problems) {
    String text = parameters.getOrDefault(name, "0");
    boolean on = List.of("", "1", "true").contains(text);
    if (!on && !List.of("0", "false").contains(text)) {
      problems.add(name + " must be 1, 0 or have no value, but is " + Numerals.quoted(text) + ".");
    }
    return on;
  }

  private static <T> @Nullable T read(
      @Nullable String text, Function<String, T> parser, List<String> problems) {
    try {
      return text == null ? null : parser.apply(text);
    } catch (IllegalArgumentException e) {
      problems.add(String.valueOf(e.getMessage()));
      return null;
    }
  }
}
