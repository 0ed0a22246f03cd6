package dev.pekoe.app.internal.shell.lobby;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Option;
import dev.pekoe.app.StartingData;
import dev.pekoe.app.internal.listing.Listing;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.shell.flow.Address;
import dev.pekoe.internal.bytes.ByteReader;
import dev.pekoe.internal.bytes.ByteWriter;
import dev.pekoe.ui.Numerals;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What two sides must agree on before they play.
 *
 * @param build names the site's code, which is the same for WebAssembly and JavaScript
 * @param game the game's id, or nothing from a guest who has only a room's code
 * @param rules the version of its rules
 * @param seed the first round's seed. It also ties a reply to its invite
 * @param options as {@link RunConfig#writeOptions} writes them
 * @param dataBytes the length of the starting data, which follows once the two have connected
 */
record MatchSettings(
    String build, String game, int rules, int seed, String options, int dataBytes) {
  private static final int LONGEST_ID = 100;
  private static final int LONGEST_OPTIONS = 1000;

  static MatchSettings of(String build, @Nullable RunConfig run) {
    if (run == null) {
      return new MatchSettings(build, "", 0, 0, "", 0);
    }
    GameInfo info = run.game().info();
    return new MatchSettings(
        build,
        info.id(),
        info.listing().rulesVersion(),
        run.seed(),
        RunConfig.writeOptions(info, run.options()),
        run.data().length);
  }

  /** The run of two seats that a game has with some options. Throws if it has no online play. */
  static RunConfig runOf(Game game, int seed, Map<String, Integer> options) {
    Listing listing = game.info().listing();
    if (listing.online == null) {
      throw new IllegalArgumentException(game.info().title() + " cannot be played online.");
    }
    // Neither player's own progress, since the two would differ.
    return new RunConfig(game, seed, options, "")
        .with(listing.online.twoSeats())
        .after(listing.progress == null ? null : listing.progress.orFresh(null));
  }

  /** The same, with the seed and those of the game's options that an address gives. */
  static RunConfig runOf(Game game, Address address, int freshSeed) {
    Map<String, Integer> options = new HashMap<>();
    for (Option option : game.info().options()) {
      Integer value = address.options().get(option.name());
      if (value != null && value >= option.min() && value <= option.max()) {
        options.put(option.name(), value);
      }
    }
    return runOf(game, Objects.requireNonNullElse(address.seed(), freshSeed), options);
  }

  /** A run's game and options, for two. Throws if the game refuses the data. */
  static RunConfig again(RunConfig run, int seed, byte[] data) {
    return runOf(run.game(), seed, run.options()).withData(data);
  }

  /**
   * The run that a host offers, with zeros in place of its starting data. Throws, with what to do,
   * unless this page would play the same.
   */
  RunConfig accept(String ownBuild, List<Game> games) {
    for (Game own : games) {
      GameInfo info = own.info();
      if (info.id().equals(game)) {
        int ownRules = info.listing().rulesVersion();
        if (ownRules != rules) {
          throw differing("has version " + rules + " of the rules, and yours has " + ownRules);
        } else if (!ownBuild.equals(build)) {
          throw differing("is another build of the game");
        }
        RunConfig run = runOf(own, seed, RunConfig.readOptions(info, options));
        return new RunConfig(own, seed, run.options(), "", run.progress(), new byte[dataBytes]);
      }
    }
    throw new IllegalArgumentException(
        "This invite is for " + Numerals.quoted(game) + ", which this site does not have.");
  }

  static IllegalArgumentException differing(String how) {
    return new IllegalArgumentException(
        "The other player's page "
            + how
            + ". Both players should reload the same site and try again.");
  }

  void write(ByteWriter out) {
    out.text(build).text(game).number(rules).signed(seed).text(options).number(dataBytes);
  }

  static MatchSettings read(ByteReader in) {
    return new MatchSettings(
        in.text(LONGEST_ID, "its build"),
        in.text(LONGEST_ID, "its game's id"),
        in.number(),
        in.signed(),
        in.text(LONGEST_OPTIONS, "its options"),
        in.upTo(StartingData.MOST_BYTES, "bytes of starting data"));
  }
}
