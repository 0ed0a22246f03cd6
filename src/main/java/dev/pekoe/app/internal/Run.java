package dev.pekoe.app.internal;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Option;
import dev.pekoe.app.Session;
import dev.pekoe.ecs.World;
import dev.pekoe.ui.Numerals;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * How one run starts.
 *
 * @param game the game
 * @param seed its seed
 * @param options its options
 * @param board the best ten that it competes in, or nothing if its options are those of no mode
 */
public record Run(Game game, int seed, Map<String, Integer> options, String board) {
  /** The run that an address asks for. {@code today} is the date in UTC, such as 20270131. */
  public static Run of(Game game, Address address, int freshSeed, int today) {
    GameInfo info = game.info();
    Integer seed = address.seed();
    for (Mode mode : info.modes()) {
      if (mode.daily() == address.daily() && isChosen(info, mode, address.options())) {
        return new Run(
            game,
            mode.daily() ? today : seed == null ? freshSeed : seed,
            address.options(),
            boardOf(info, mode, today));
      }
    }
    return new Run(
        game, address.daily() ? today : seed == null ? freshSeed : seed, address.options(), "");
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
        ? "daily=" + today
        : mode.options().isEmpty() ? "all" : describe(info, mode.options());
  }

  /** The mode whose board this is. */
  public Mode mode() {
    GameInfo info = game.info();
    Mode chosen = info.modes().get(0);
    for (Mode mode : info.modes()) {
      chosen = boardOf(info, mode, seed).equals(board) ? mode : chosen;
    }
    return chosen;
  }

  /** How the run stands at its start, for the player. */
  public String describe() {
    World world = start();
    return (game.info().modes().size() > 1 ? mode().label() + ". " : "")
        + game.status(world)
        + " Score "
        + Numerals.grouped(game.score(world))
        + ".";
  }

  World start() {
    return new Session(game, seed, options).world();
  }

  static String describe(GameInfo info, Map<String, Integer> options) {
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
