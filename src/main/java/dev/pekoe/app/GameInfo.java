package dev.pekoe.app;

import dev.pekoe.app.internal.listing.FlexibleScreen;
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
import dev.pekoe.graphics.ScreenSize;
import dev.pekoe.input.Action;
import dev.pekoe.input.Command;
import dev.pekoe.input.TouchButtons;
import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.internal.Internal;
import dev.pekoe.motion.Position;
import dev.pekoe.ui.ClickHandler;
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

/**
 * Describes a game to the page around it. By default the screen is 1280 by 720 and black, and there
 * are 60 ticks a second.
 */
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

  /**
   * Describes a game with an id for its URL and saved data, such as {@code pong}, and a title for
   * players.
   */
  public GameInfo(String id, String title) {
    this.id = id;
    this.title = title;
  }

  /** Sets the one-line description in the menu. */
  public GameInfo summary(String summary) {
    listing.summary = summary;
    return this;
  }

  /** Sets the image on the game's card in the menu, by its key. */
  public GameInfo picture(String key) {
    listing.picture = key;
    return this;
  }

  /** Gives the game a large card at the top of the menu. The first game always has one. */
  public GameInfo headline() {
    listing.headline = true;
    return this;
  }

  /**
   * Tells the page that the game draws its own key prompts. The page's line of keys then takes no
   * space from the picture, and only appears if there is a border to put it in.
   */
  public GameInfo showsOwnKeys() {
    listing.showsOwnKeys = true;
    return this;
  }

  /**
   * Hides the game's controls from the page's line of keys in some runs, such as a mode where they
   * do something else. The test is not called on every tick, so base it on the run's options.
   */
  public GameInfo hideKeysWhen(Predicate<World> hidden) {
    listing.hidesKeys = hidden;
    return this;
  }

  /** Keeps the ten best results of {@link Game#score} for each mode. */
  public GameInfo keepScores() {
    listing.keepsScores = true;
    return this;
  }

  /**
   * Saves a state record between runs, such as which levels are unlocked. Each run starts with the
   * player's record in its world, and the page saves it whenever the rules set it.
   *
   * @param <T> the type of the record
   * @param fresh the record for a new player. It also supplies the value of any field that you add
   *     later
   * @param merge combines the current run's record with the saved one, in that order, keeping
   *     everything that either has earned. The two differ when another tab has played in the
   *     meantime, or a file is imported
   */
  public <T extends State> GameInfo progress(T fresh, BinaryOperator<T> merge) {
    listing.progress = new ProgressKind<>(fresh, merge);
    return this;
  }

  /**
   * Keeps the {@link #progress} record out of the world, so that it does not affect hashes or
   * replays. Instead, the page regularly calls a function to see what the player has earned, and
   * merges the result into the saved record.
   *
   * @param earned returns a progress record, and must not change the world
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
   * Adds a list to the Help screen that depends on the player's {@link #progress}, such as the
   * enemies that they have met. The list is hidden while it is empty.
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
   * Starts new high-score tables, for when the rules have changed so much that old and new scores
   * cannot be compared. The old tables stay visible under this heading. Call it once for each such
   * change, oldest first.
   */
  public GameInfo retireScores(String heading) {
    listing.retiredScores.add(heading);
    return this;
  }

  /**
   * Turns on replays. Start the version at 1, and increase it whenever a change to the game would
   * make the same inputs play differently. That stops older replays from being played wrongly.
   */
  public GameInfo replays(int rulesVersion) {
    if (rulesVersion < 1) {
      throw new IllegalArgumentException("The rules of " + id + " need a version from 1 up");
    }
    listing.replays = new ReplayRules(rulesVersion);
    return this;
  }

  /**
   * Adds a button with this label, such as "Race it", to the replay viewer. It starts a run with
   * the same seed and options, in which {@code Ghost.rival} returns that replay.
   */
  public GameInfo race(String label) {
    replayRules().raceLabel = label;
    return this;
  }

  /** Labels a replay as assisted if the test is true on any of its ticks. */
  public GameInfo assistedWhen(Predicate<World> assisted) {
    replayRules().assisted = assisted;
    return this;
  }

  /**
   * Tells the page how to compare two {@link Excerpt}s that have the same options. It computes a
   * cost, such as a time, from each one's final world, and keeps the one with the lower cost as the
   * player's ghost. This also applies to ghosts from other tabs and imported files.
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
   * Shows the run's best moment in slow motion beside the end screen. The function is called on
   * every tick, must not change the world, and returns null while there is no such moment.
   */
  public GameInfo highlight(Function<World, @Nullable Highlight> best) {
    listing.highlights = simulation -> new HighlightRecorder(simulation, best);
    return this;
  }

  /**
   * Tells the rules about the player's game speed setting, for example to mark a record that was
   * set slowly. They receive a command with this name, whose value is the percentage, on the first
   * tick that the player plays and after each change.
   */
  public GameInfo speedCommand(String name) {
    listing.speedCommand = name;
    return this;
  }

  /**
   * Makes Restart in the pause menu send a command and resume, so that the rules can restart only
   * the current level. If the function returns null, the whole run restarts.
   */
  public GameInfo restartCommand(Function<World, @Nullable Command> command) {
    listing.restartCommand = command;
    return this;
  }

  /**
   * Adds a button to the pause card that sends a command and plays on, such as "Skip this level".
   * The button is left out where the function gives null, and in replays and online matches.
   */
  public GameInfo pauseCommand(String label, Function<World, @Nullable Command> command) {
    listing.pauseCommands.add(new Listing.PauseCommand(label, command));
    return this;
  }

  /**
   * Replaces the touch controls with buttons for each thumb. On a phone that is held sideways they
   * lie over the picture's lower corners, so the picture fills the screen. The function is asked on
   * every frame. Touches on the picture itself then do nothing. For two players who share a screen,
   * see {@link #seatsTouchButtons}.
   */
  public GameInfo touchButtons(Function<World, TouchButtons> buttons) {
    listing.touchButtons = buttons;
    return this;
  }

  /**
   * Replaces the touch controls for two players who share a screen. The left buttons are for one
   * player, and the right ones for the other, so give those {@link Action#otherHalf} actions. They
   * lie beside or below the picture.
   */
  public GameInfo seatsTouchButtons(TouchButtons buttons) {
    listing.seatsTouchButtons = buttons;
    return this;
  }

  /**
   * Changes the words on the usual touch controls, for a button that does something else just now.
   * On every frame, the function receives each control's usual label, and returns the one to show.
   */
  public GameInfo touchLabels(BiFunction<World, String, String> label) {
    listing.touchLabels = label;
    return this;
  }

  /**
   * Makes a click or a tap on the picture send a command, for buttons that the game draws itself.
   * The function receives the position in screen units, and returns null if there is no button
   * there. Replays then contain only the commands, instead of every movement of the pointer.
   */
  public GameInfo clickCommand(BiFunction<World, Position, @Nullable Command> command) {
    return clickCommand((world, at, screen) -> command.apply(world, at));
  }

  /** The same, for buttons whose places depend on the size of a {@link #flexibleScreen}. */
  public GameInfo clickCommand(ClickHandler command) {
    listing.clickCommand = command;
    return this;
  }

  /**
   * Makes Enter and a gamepad's A send a command, for the main button of a screen that the game
   * draws itself. The function returns null while there is none. If the player has lately played
   * with that input as one of the game's actions, it sends nothing.
   */
  public GameInfo confirmCommand(Function<World, @Nullable Command> command) {
    listing.confirmCommand = command;
    return this;
  }

  /**
   * Lets a click on the picture choose a {@link #layout}, for a button that the game draws itself.
   * The function receives the position in screen units, and returns the layout's name or null. The
   * rules are not told about the choice.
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
    return this;
  }

  /**
   * Sets the size of the screen in the game's own units, and the background colour as {@code
   * 0xRRGGBB}.
   */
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
   * Lets the screen take the shape of the window, so that there are no bars around it. A screen of
   * the {@code least} size is scaled to fit, and then grows in width or in height, up to the {@code
   * most}. Drawing reads the size from {@code Graphics.screenSize}. The rules are never told it.
   * Where there is no window to fill, as on a card of the menu, the size is that of {@link
   * #screen}.
   */
  public GameInfo flexibleScreen(ScreenSize least, ScreenSize most) {
    if (!(least.width() > 0
        && least.height() > 0
        && most.width() >= least.width()
        && most.height() >= least.height())) {
      throw new IllegalArgumentException(
          "The flexible screen of "
              + id
              + " needs a least size above 0, and a most that is no smaller");
    }
    listing.flexibleScreen = new FlexibleScreen(least, most);
    return this;
  }

  /**
   * Turns on pixel art mode. Images are drawn without smoothing, each screen unit is a whole number
   * of pixels, and the view moves by whole pixels. Pass {@link #screen} the size in the art's own
   * pixels, such as 320 by 180.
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

  /**
   * Sets the tick rate, and the most ticks that one frame may run. A machine that cannot keep up
   * with that slows the game down.
   */
  public GameInfo ticks(int perSecond, int maxPerFrame) {
    if (perSecond < 1 || maxPerFrame < 1) {
      throw new IllegalArgumentException(
          id + " needs a tick rate of at least 1 a second, and must allow at least 1 tick a frame");
    }
    ticksPerSecond = perSecond;
    listing.maxTicksPerFrame = maxPerFrame;
    return this;
  }

  /** Sets the number of seats in every run, from 1 to 4. A seat is one player's slot. */
  public GameInfo seats(int count) {
    requireSeats(count, count);
    seats = count;
    seatsOption = null;
    return this;
  }

  /**
   * Takes the number of seats from an option, so that each mode can have its own number of players.
   */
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
   * Adds a {@link #control} whose keys are shown under the game only in a run with one seat. Use it
   * for something that your rules ignore when several people play, on one screen or online.
   */
  public GameInfo soloControl(String label, Action... shown) {
    listing.soloActions.addAll(List.of(shown));
    return control(label, shown);
  }

  /**
   * Starts a layout, which is one of several control schemes that the player can choose between.
   * Controls that you add after this call belong to it, and those that you add before the first
   * layout belong to all layouts. Gamepads and touch can always use every action, and show the
   * hints of the last layout.
   */
  public GameInfo layout(String name) {
    listing.startLayout(name, null, false);
    return this;
  }

  /**
   * Starts a {@link #layout} in which the mouse aims. The page holds the given action down while
   * the player uses this layout, which tells the rules to read the pointer. That action needs no
   * keys.
   */
  public GameInfo mouseLayout(String name, Action pointing) {
    listing.startLayout(name, pointing, false);
    return unlisted(pointing);
  }

  /**
   * Starts the {@link #layout} that applies when two or more people play. It is never offered to a
   * single player, and does not include the controls that the other layouts share. Declare it after
   * them.
   */
  public GameInfo seatsLayout(String name) {
    listing.startLayout(name, null, true);
    return this;
  }

  /** Adds actions that are not listed under the game, such as those that a widget shows. */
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

  /**
   * Makes this game the level editor of another game. Its title becomes a button on that game's
   * card in the menu.
   */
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

  /** The background colour. */
  public int background() {
    return background;
  }

  /** The tick rate. */
  public int ticksPerSecond() {
    return ticksPerSecond;
  }

  /** All of the game's actions. */
  public List<Action> actions() {
    return List.copyOf(actions);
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
