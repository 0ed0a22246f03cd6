package dev.pekoe.arcade.encore.model;

import dev.pekoe.maps.TileMap;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;

/**
 * One room, as its map describes it.
 *
 * @param number its place in the game, from 1
 * @param id the name of its file, by which the records know it
 */
public record Room(int number, String id) {
  /** The size of the screen. */
  public static final int VIEW_WIDTH = 320;

  public static final int VIEW_HEIGHT = 180;

  /** A room of one screen is 23 rows high, which is this much more than the view. */
  public static final int HIDDEN_BELOW = 4;

  public TileMap map() {
    return TileMap.load("assets/encore/rooms/" + id + ".tmx");
  }

  public String name() {
    return map().properties().text("name", id);
  }

  public boolean scrolls() {
    return map().width() > VIEW_WIDTH || map().height() > VIEW_HEIGHT + HIDDEN_BELOW;
  }

  /** The middle of the view that is nearest to a place and shows nothing outside the room. */
  public Position viewNear(Position place) {
    return new Position(
        Math.max(VIEW_WIDTH / 2.0, Math.min(map().width() - VIEW_WIDTH / 2.0, place.x())),
        Math.max(
            VIEW_HEIGHT / 2.0,
            Math.min(map().height() - HIDDEN_BELOW - VIEW_HEIGHT / 2.0, place.y())));
  }

  /** From 1 to 3. */
  public int chapter() {
    return Math.min(Rooms.CHAPTERS, (number - 1) / Rooms.IN_A_CHAPTER + 1);
  }

  /** How many echoes its plain solution has. With any, the room is meant to need one. */
  public int echoes() {
    return map().properties().integer("echoes", 0);
  }

  /** The most ticks that the last take may last for gold. */
  public int goldTicks() {
    return ticksOf("gold");
  }

  public int silverTicks() {
    return ticksOf("silver");
  }

  public Medal medalFor(int ticks) {
    return ticks <= goldTicks() ? Medal.GOLD : ticks <= silverTicks() ? Medal.SILVER : Medal.BRONZE;
  }

  private int ticksOf(String seconds) {
    return Maths.round(60 * map().properties().number(seconds, 0));
  }
}
