package dev.pekoe.app;

import dev.pekoe.ui.Numerals;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the page's address asks for.
 *
 * @param game the game to start, or null for the menu
 * @param seed the seed, or null for a fresh one
 * @param options values for the games' options, by name
 * @param paused whether to hold at tick 0
 * @param autoplay whether the game's bot plays
 * @param problems a message for each bad value; with any, no game is started
 */
public record Address(
    @Nullable Game game,
    @Nullable Integer seed,
    Map<String, Integer> options,
    boolean paused,
    boolean autoplay,
    List<String> problems) {

  /** Reads the decoded parameters of an address. Those that mean nothing here are ignored. */
  public static Address parse(Map<String, String> parameters, List<Game> games) {
    List<String> problems = new ArrayList<>();
    Game game = null;
    Integer seed = null;
    try {
      String id = parameters.get("game");
      game = id == null ? null : find(id, games);
    } catch (IllegalArgumentException e) {
      problems.add(String.valueOf(e.getMessage()));
    }
    try {
      String text = parameters.get("seed");
      seed = text == null ? null : parseSeed(text);
    } catch (IllegalArgumentException e) {
      problems.add(String.valueOf(e.getMessage()));
    }
    String backend = parameters.getOrDefault("backend", "wasm");
    if (!backend.equals("wasm") && !backend.equals("js")) {
      problems.add("backend must be wasm or js, but is " + Numerals.quoted(backend) + ".");
    }
    Map<String, Integer> options = new HashMap<>();
    for (Game candidate : game == null ? games : List.of(game)) {
      for (Option option : candidate.info().options()) {
        String text = parameters.get(option.name());
        try {
          if (text != null) {
            options.put(option.name(), option.parse(text));
          }
        } catch (IllegalArgumentException e) {
          problems.add(String.valueOf(e.getMessage()));
        }
      }
    }
    return new Address(
        problems.isEmpty() ? game : null,
        seed,
        options,
        parameters.containsKey("paused"),
        parameters.containsKey("autoplay"),
        problems);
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

  /** Reads a seed: any 32-bit integer. */
  public static int parseSeed(String text) {
    return Numerals.parse("seed", text, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  /** The options for one game: the address's values for it, and over those a mode's. */
  public Map<String, Integer> optionsFor(GameInfo info, Map<String, Integer> chosen) {
    Map<String, Integer> values = new HashMap<>();
    for (Option option : info.options()) {
      Integer value =
          chosen.containsKey(option.name())
              ? chosen.get(option.name())
              : options.get(option.name());
      if (value != null) {
        values.put(option.name(), value);
      }
    }
    return values;
  }
}
