package dev.pekoe.arcade.encore.model;

import java.util.ArrayList;
import java.util.List;

/** The rooms, in order. */
public final class Rooms {
  public static final int CHAPTERS = 3;
  public static final int IN_A_CHAPTER = 8;

  /** The files in {@code assets/encore/rooms/}. */
  private static final List<String> IDS =
      List.of(
          "stage-door",
          "mind-the-tacks",
          "understudy",
          "quick-change",
          "bounce-back",
          "double-act",
          "walk-through",
          "dress-rehearsal",
          "dry-rot",
          "counterweight",
          "stagehand",
          "heavy-props",
          "leg-up",
          "freeze-frame",
          "one-night-only",
          "fly-tower",
          "on-the-tiles",
          "the-critics",
          "scene-stealer",
          "key-grip",
          "hand-off",
          "tall-story",
          "crossfire",
          "curtain-call");

  public static final int COUNT = IDS.size();

  private Rooms() {}

  /** A room by its number, from 1. */
  public static Room numbered(int number) {
    return new Room(number, IDS.get(number - 1));
  }

  public static List<Room> all() {
    List<Room> all = new ArrayList<>();
    for (int number = 1; number <= COUNT; number++) {
      all.add(numbered(number));
    }
    return all;
  }
}
