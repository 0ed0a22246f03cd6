package dev.pekoe.app;

import dev.pekoe.app.internal.listing.Hint;
import dev.pekoe.app.internal.listing.Listing;
import dev.pekoe.app.internal.listing.Mode;
import dev.pekoe.app.internal.listing.OnlineRules;
import dev.pekoe.app.internal.listing.ReplayRules;
import dev.pekoe.app.internal.progress.ProgressKind;
import dev.pekoe.app.internal.runtime.sim.HighlightRecorder;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.editor.Workbench;
import dev.pekoe.input.Action;
import dev.pekoe.input.Command;
import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.internal.Internal;
import dev.pekoe.motion.Position;
import dev.pekoe.ui.HelpEntry;
import dev.pekoe.ui.Highlight;
import dev.pekoe.ui.Numerals;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Describes a game. It is 1280 by 720, black, at 60 ticks a second, until told otherwise. */
public final class GameInfo {
  private final String id;
  private final String title;
  private final List<Action> actions = new ArrayList<>();
  private final Listing listing = new Listing();
  private final List<Option> options = new ArrayList<>();
  private double width = 1280;
  private double height = 720;
  private int background;
  private boolean pixelArt;
  private int ticksPerSecond = 60;
  private int seats = 1;
  private @Nullable Option seatsOption;

  /** A game with an id for the address, such as {@code pong}, and a title for the player. */
  public GameInfo(String id, String title) {
    this.id = id;
    this.title = title;
  }

  /** Sets the line about the game in the menu. */
  public GameInfo summary(String summary) {
    listing.summary = summary;
    return this;
  }

  /** Sets the image on the game's card in the menu, by its key. */
  public GameInfo picture(String key) {
    listing.picture = key;
    return this;
  }

  /** Gives the game a large card at the top of the menu, as the first game has anyway. */
  public GameInfo headline() {
    listing.headline = true;
    return this;
  }

  /**
   * Says that the game draws prompts for its keys. The page's line of keys then takes no room from
   * the picture, and shows only where there is a border to hold it.
   */
  public GameInfo showsOwnKeys() {
    listing.showsOwnKeys = true;
    return this;
  }

  /**
   * Leaves the game's controls out of the page's line of keys in some runs, such as a mode in which
   * they do other things. Decide by the run's options, since it is not asked on every tick.
   */
  public GameInfo hideKeysWhen(Predicate<World> hidden) {
    listing.hidesKeys = hidden;
    return this;
  }

  /** Keeps a best ten of {@link Game#score} for each mode. */
  public GameInfo keepScores() {
    listing.keepsScores = true;
    return this;
  }

  /**
   * Keeps a state record from run to run, such as the levels that are open. Each run starts with
   * the player's in its world, and whatever the rules set it to is saved.
   *
   * @param <T> the record
   * @param fresh a new player's progress. It also gives the value of a field that was added later
   * @param merge given a run's progress and then the saved one, gives all that either has earned.
   *     The two differ when another tab has played meanwhile, or a file is imported
   */
  public <T extends State> GameInfo progress(T fresh, BinaryOperator<T> merge) {
    listing.progress = new ProgressKind<>(fresh, merge);
    return this;
  }

  /**
   * Keeps the {@link #progress} record out of the world, so that hashes and replays are as they
   * would be without it. The page asks a function on each frame what the world shows to be earned,
   * and merges that into the saved record.
   *
   * @param earned gives a progress record, and must not change the world
   * @param except a run that sets any of these options has the record in its world as usual
   */
  public GameInfo observeProgress(Function<World, ? extends State> earned, Option... except) {
    List<Option> exceptions = List.of(except);
    progressKind()
        .observe(
            earned,
            chosen -> {
              boolean enters = false;
              for (Option option : exceptions) {
                enters |= chosen.getOrDefault(option.name(), option.preset()) != option.preset();
              }
              return enters;
            });
    return this;
  }

  /**
   * Adds a list to the help screen that depends on the player's {@link #progress}, such as the
   * enemies met so far. It is left out while it is empty.
   */
  public <T extends State> GameInfo helpList(
      String heading, Class<T> progress, Function<T, List<HelpEntry>> entries) {
    ProgressKind<?> kind = progressKind();
    listing.helpLists.add(
        new Listing.HelpList(heading, saved -> entries.apply(progress.cast(kind.orFresh(saved)))));
    return this;
  }

  private ProgressKind<?> progressKind() {
    if (listing.progress == null) {
      throw new IllegalStateException("Call progress first, in the GameInfo of " + id);
    }
    return listing.progress;
  }

  /**
   * Starts new best tens, for when the rules have changed so that scores no longer compare. Those
   * so far stay in view under a heading. Call it once for each such change, oldest first.
   */
  public GameInfo retireScores(String heading) {
    listing.retiredScores.add(heading);
    return this;
  }

  /**
   * Gives the game replays. Raise the version of its rules, from 1, whenever a change would make
   * the same inputs play differently. Older replays are then never played wrongly.
   */
  public GameInfo replays(int rulesVersion) {
    if (rulesVersion < 1) {
      throw new IllegalArgumentException("The rules of " + id + " need a version from 1 up");
    }
    listing.replays = new ReplayRules(rulesVersion);
    return this;
  }

  /**
   * Gives the viewer of a replay a button, such as "Race it". That starts the same run for the
   * player, with the replay as its {@code Ghost.rival}.
   */
  public GameInfo race(String label) {
    replayRules().raceLabel = label;
    return this;
  }

  /** Marks a replay as assisted if something holds on any of its ticks. */
  public GameInfo assistedWhen(Predicate<World> assisted) {
    replayRules().assisted = assisted;
    return this;
  }

  /**
   * Says which of two {@link Excerpt}s with the same options is the better: the one whose last
   * world has the lower cost, such as a time. The page then keeps the better as the player's ghost,
   * whichever tab or imported file it comes from.
   */
  public GameInfo rankExcerpts(ToIntFunction<World> cost) {
    replayRules().excerptCost = cost;
    return this;
  }

  private ReplayRules replayRules() {
    if (listing.replays == null) {
      throw new IllegalStateException("Call replays first, in the GameInfo of " + id);
    }
    return listing.replays;
  }

  /**
   * Has the end card show the run's best moment again, in slow motion. The function is asked on
   * every tick, must not change the world, and gives null while there is none.
   */
  public GameInfo highlight(Function<World, @Nullable Highlight> best) {
    listing.highlights = simulation -> new HighlightRecorder(simulation, best);
    return this;
  }

  /**
   * Has the page tell the rules of the player's setting for game speed, so that they can mark a
   * slowed record. A command with this name and the percentage comes with the first tick that the
   * player plays, and with the first after each change.
   */
  public GameInfo speedCommand(String name) {
    listing.speedCommand = name;
    return this;
  }

  /**
   * Has Restart on the pause card send a command and play on, so that the rules can start only the
   * level again. Where the function gives null, the whole run starts again.
   */
  public GameInfo restartCommand(Function<World, @Nullable Command> command) {
    listing.restartCommand = command;
    return this;
  }

  /**
   * Has a click or a tap on the picture send a command, for buttons that the game draws. The
   * function gets the place in the screen's units, and gives null where there is no button. Replays
   * then hold only the commands, and not every move of the pointer.
   */
  public GameInfo clickCommand(BiFunction<World, Position, @Nullable Command> command) {
    listing.clickCommand = command;
    return this;
  }

  /**
   * Has a click on the picture choose a {@link #layout}, as the pause card does, for an offer that
   * the game draws. The function gets the place in the screen's units, and gives the layout's name
   * or null. The rules never hear of the choice.
   */
  public GameInfo clickLayout(BiFunction<World, Position, @Nullable String> layout) {
    listing.clickLayout = layout;
    return this;
  }

  /** Sets an option for the run that the bot plays behind the menu. */
  public GameInfo showcase(Option option, int value) {
    listing.showcase.put(option.name(), option.checked(value));
    return option(option);
  }

  /** Adds a paragraph to the help screen. */
  public GameInfo help(String paragraph) {
    listing.help.add(paragraph);
    return this;
  }

  /** Sets the size of the screen, in the game's own units, and the colour behind everything. */
  public GameInfo screen(double width, double height, int background) {
    if (!(width > 0 && height > 0)) {
      throw new IllegalArgumentException(
          "The screen of " + id + " needs a width and a height above 0");
    }
    this.width = width;
    this.height = height;
    this.background = background;
    return this;
  }

  /**
   * Draws images unsmoothed, makes each unit of the screen a whole number of pixels, and moves the
   * view by whole pixels. Give {@link #screen} the size in the art's own pixels, such as 320 by
   * 180.
   */
  public GameInfo pixelArt() {
    pixelArt = true;
    return this;
  }

  /**
   * Whether the game is pixel art.
   *
   * @hidden
   */
  @Internal("a game sets it, and only the engine reads it back")
  public boolean isPixelArt() {
    return pixelArt;
  }

  /** Sets the tick rate, and how many ticks one frame may run before the game slows instead. */
  public GameInfo ticks(int perSecond, int maxPerFrame) {
    if (perSecond < 1 || maxPerFrame < 1) {
      throw new IllegalArgumentException(id + " needs at least one tick a second, and one a frame");
    }
    ticksPerSecond = perSecond;
    listing.maxTicksPerFrame = maxPerFrame;
    return this;
  }

  /** Sets how many seats every run has, from 1 to 4. A seat is one player's place in a run. */
  public GameInfo seats(int count) {
    requireSeats(count, count);
    seats = count;
    seatsOption = null;
    return this;
  }

  /** Lets an option, such as the number of players, say how many seats a run has. */
  public GameInfo seats(Option count) {
    requireSeats(count.min(), count.max());
    seatsOption = count;
    return option(count);
  }

  private void requireSeats(int least, int most) {
    if (least < 1 || most > InputFrame.MAX_SEATS) {
      throw new IllegalArgumentException(
          id + " needs from 1 to " + InputFrame.MAX_SEATS + " seats");
    }
  }

  /** Lets two people play the game online, each in one seat. Call {@code seats} first. */
  public GameInfo online() {
    if (seatsOption == null ? seats != 2 : seatsOption.min() > 2 || seatsOption.max() < 2) {
      throw new IllegalStateException(
          id + " needs a run of two seats to be played online. Call seats first.");
    }
    listing.online =
        new OnlineRules(seatsOption == null ? Map.of() : Map.of(seatsOption.name(), 2));
    return this;
  }

  int seatsIn(World world) {
    return seatsOption == null ? seats : seatsOption.in(world);
  }

  /** Adds actions, and shows their keys under the game with a label. */
  public GameInfo control(String label, Action... shown) {
    listing.add(new Hint(label, List.of(shown)));
    for (Action action : shown) {
      // Layouts may have actions in common.
      if (!listing.hasSeveralLayouts() || !actions.contains(action)) {
        unlisted(action);
      }
    }
    return this;
  }

  /**
   * Starts one of several sets of keys that the player chooses between. The controls that follow
   * belong to it, and those before the first belong to all. Gamepads and touch always work every
   * action, and show the hints of the last set.
   */
  public GameInfo layout(String name) {
    listing.startLayout(name, null, false);
    return this;
  }

  /**
   * Starts a {@link #layout} in which the mouse aims. The page holds an action, which needs no
   * keys, while the player uses it. That tells the rules to read the pointer.
   */
  public GameInfo mouseLayout(String name, Action pointing) {
    listing.startLayout(name, pointing, false);
    return unlisted(pointing);
  }

  /**
   * Starts the {@link #layout} that a run of several seats always has, and a run of one never. It
   * leaves out the controls that the others share. Put it after them.
   */
  public GameInfo seatsLayout(String name) {
    listing.startLayout(name, null, true);
    return this;
  }

  /** Adds actions without a hint, for those whose keys a widget shows. */
  public GameInfo unlisted(Action... added) {
    for (Action action : added) {
      for (Action other : actions) {
        if (other.name().equals(action.name())) {
          throw new IllegalArgumentException(
              id + " has two actions named \"" + action.name() + "\"");
        }
      }
      if (actions.size() == InputFrame.MAX_ACTIONS) {
        throw new IllegalArgumentException(
            id + " may have at most " + InputFrame.MAX_ACTIONS + " actions");
      }
      actions.add(action);
    }
    return this;
  }

  /** Lets a run start from bytes, such as a level that a player has made. */
  public GameInfo startingData(StartingData<?> data) {
    listing.startingData = data::serviceOf;
    listing.level = data.level();
    return this;
  }

  /** Makes this the level editor of another game, on whose card its title is a button. */
  public GameInfo editor(Workbench workbench) {
    listing.workbench = workbench;
    return this;
  }

  /** Adds an option, unless the game has it already. */
  public GameInfo option(Option option) {
    for (Option other : options) {
      if (other.equals(option)) {
        return this;
      } else if (other.name().equals(option.name())) {
        throw new IllegalArgumentException(id + " has two options named \"" + option.name() + "\"");
      }
    }
    options.add(option);
    return this;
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
   * Adds a button to the menu, which starts the game with the date in UTC as its seed, and with one
   * option set, by which the rules can tell a daily run.
   */
  public GameInfo dailyMode(String label, Option option, int value) {
    listing.add(new Mode(label, Map.of(option.name(), option.checked(value)), true));
    return option(option);
  }

  /** The game's id in the address. */
  public String id() {
    return id;
  }

  /** The game's name for the player. */
  public String title() {
    return title;
  }

  /** The width of the screen. */
  public double width() {
    return width;
  }

  /** The height of the screen. */
  public double height() {
    return height;
  }

  /** The colour behind everything. */
  public int background() {
    return background;
  }

  /** The tick rate. */
  public int ticksPerSecond() {
    return ticksPerSecond;
  }

  /** Every action. */
  public List<Action> actions() {
    return List.copyOf(actions);
  }

  /** Every option. */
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
