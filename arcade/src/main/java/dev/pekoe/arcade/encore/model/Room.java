package dev.pekoe.arcade.encore.model;

import dev.pekoe.maps.TileMap;
import dev.pekoe.math.Maths;

/**
 * One room, as its map describes it.
 *
 * @param number its place in the game, from 1
 * @param id the name of its file, by which the records know it
 */
public record Room(int number, String id) {
  public TileMap map() {
    return TileMap.load("assets/encore/rooms/" + id + ".tmx");
  }

  public String name() {
    return map().properties().text("name", id);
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
