package dev.pekoe.app;

import dev.pekoe.app.internal.listing.Listing;
import dev.pekoe.app.internal.listing.Mode;
import dev.pekoe.ecs.World;
import dev.pekoe.internal.Internal;
import dev.pekoe.ui.Numerals;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** The part of {@link GameInfo} that the menu shows: the game's card, its modes and its help. */
abstract sealed class MenuInfo permits RecordsInfo {
  final String id;
  final Listing listing = new Listing();
  private final List<Option> options = new ArrayList<>();

  MenuInfo(String id) {
    this.id = id;
  }

  /** For chained calls. */
  final GameInfo self() {
    return (GameInfo) this;
  }

  /** Sets the one-line description in the menu. */
  public GameInfo summary(String summary) {
    listing.summary = summary;
    return self();
  }

  /** Sets the image on the game's card in the menu, by its key. */
  public GameInfo picture(String key) {
    listing.picture = key;
    return self();
  }

  /** Gives the game a large card at the top of the menu. The first game always has one. */
  public GameInfo headline() {
    listing.headline = true;
    return self();
  }

  /** Sets an option for the run that the bot plays behind the menu. */
  public GameInfo showcase(Option option, int value) {
    listing.showcase.put(option.name(), option.checked(value));
    return option(option);
  }

  /** Adds a paragraph to the help screen. */
  public GameInfo help(String paragraph) {
    listing.help.add(paragraph);
    return self();
  }

  /**
   * Adds a paragraph for a mode that plays differently. When Help is opened in a run for which the
   * test holds, such paragraphs take the place of the usual ones.
   */
  public GameInfo helpWhen(Predicate<World> applies, String paragraph) {
    Function<World, List<String>> earlier = listing.helpInRun;
    listing.helpInRun =
        world -> {
          List<String> paragraphs = earlier == null ? new ArrayList<>() : earlier.apply(world);
          if (applies.test(world)) {
            paragraphs.add(paragraph);
          }
          return paragraphs;
        };
    return self();
  }

  /** Adds an option, unless the game has it already. */
  public GameInfo option(Option option) {
    for (Option other : options) {
      if (other.equals(option)) {
        return self();
      } else if (other.name().equals(option.name())) {
        throw new IllegalArgumentException(id + " has two options named \"" + option.name() + "\"");
      }
    }
    options.add(option);
    return self();
  }

  /**
   * The option with a name. Throws if there is none.
   *
   * @hidden
   */
  @Internal("options are looked up by name outside app")
  public Option option(String name) {
    for (Option option : options) {
      if (option.name().equals(name)) {
        return option;
      }
    }
    throw new IllegalArgumentException(id + " has no option " + Numerals.quoted(name) + ".");
  }

  /** Adds a button to the menu, which starts the game with one option set. */
  public GameInfo mode(String label, Option option, int value) {
    listing.add(new Mode(label, Map.of(option.name(), option.checked(value)), false));
    return option(option);
  }

  /**
   * Adds a menu button for a daily challenge. It starts the game with today's date in UTC as the
   * seed, and sets an option so that the rules can tell that it is the daily run.
   */
  public GameInfo dailyMode(String label, Option option, int value) {
    listing.add(new Mode(label, Map.of(option.name(), option.checked(value)), true));
    return option(option);
  }

  /** The game's id, which is used in its URL and its saved data. */
  public String id() {
    return id;
  }

  /** All of the game's options. */
  public List<Option> options() {
    return List.copyOf(options);
  }

  /**
   * What the menu, the help and the hints show of the game.
   *
   * @hidden
   */
  @Internal("a game sets it, and only the page reads it back")
  public Listing listing() {
    return listing;
  }
}
