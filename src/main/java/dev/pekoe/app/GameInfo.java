package dev.pekoe.app;

import dev.pekoe.app.internal.listing.FlexibleScreen;
import dev.pekoe.app.internal.listing.OnlineRules;
import dev.pekoe.ecs.World;
import dev.pekoe.editor.Workbench;
import dev.pekoe.graphics.ScreenSize;
import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.internal.Internal;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Describes a game to the page around it. By default the screen is 1280 by 720 and black, and there
 * are 60 ticks a second.
 */
public final class GameInfo extends ControlsInfo {
  private final String title;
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
    super(id);
    this.title = title;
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
}
