package dev.pekoe.arcade.shardstorm.model.tricks;

import static dev.pekoe.arcade.shardstorm.model.arena.Piece.bumper;
import static dev.pekoe.arcade.shardstorm.model.arena.Piece.pillar;
import static dev.pekoe.arcade.shardstorm.model.arena.Piece.wall;
import static dev.pekoe.arcade.shardstorm.model.arena.Sector.BELT;
import static dev.pekoe.arcade.shardstorm.model.arena.Sector.FROST;
import static dev.pekoe.arcade.shardstorm.model.arena.Sector.MAELSTROM;

import dev.pekoe.arcade.shardstorm.model.arena.Material;
import dev.pekoe.arcade.shardstorm.model.arena.Sector;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock.Size;
import dev.pekoe.arcade.shardstorm.model.tricks.Trick.Ball;
import dev.pekoe.arcade.shardstorm.model.tricks.Trick.Rule;
import dev.pekoe.motion.Position;
import java.util.List;

/** The twelve tables. Links and saved stars go by their numbers, so the order must stay. */
public final class Tricks {
  // spotless:off
  private static final List<Trick> ALL = List.of(
      //  name, idea, sector, rule, ship
      //  obstacles
      //  rocks
      //  the aims of a solution, in half degrees clockwise from the right
      new Trick("The Split", "A rock splits in two, and each half cracks what it hits", BELT, Rule.NONE, at(260, 500),
          List.of(),
          List.of(large(BELT, 900, 500), red(1330, 295), red(1330, 705), small(BELT, 1480, 170), small(BELT, 1540, 320),
              small(BELT, 1480, 830), small(BELT, 1540, 680)),
          List.of(0)),
      new Trick("The Bank", "A shot comes off a wall at the angle that it went in", BELT, Rule.NONE, at(420, 760),
          List.of(wall(920, 710, 380, 90), wall(920, 210, 420, 0)),
          List.of(red(1420, 760), small(BELT, 1240, 860), small(BELT, 1580, 620), small(BELT, 1630, 780), medium(BELT, 1470, 560)),
          List.of(628)),
      new Trick("The Bumper", "A bumper is a round mirror: a small turn swings the shot far", BELT, Rule.NONE, at(830, 660),
          List.of(bumper(1010, 640), wall(690, 550, 320, 0)),
          List.of(red(790, 340), red(520, 330), small(BELT, 960, 190), small(BELT, 330, 220), small(BELT, 320, 430), small(BELT, 580, 130)),
          List.of(684)),
      new Trick("The Cut", "Clip a rock's edge, and its halves fly off to the other side", BELT, Rule.NONE, at(320, 720),
          List.of(pillar(1120, 900)),
          List.of(large(BELT, 820, 720), red(1130, 420), red(1330, 770), small(BELT, 1090, 220), small(BELT, 1290, 290),
              small(BELT, 1520, 680), small(BELT, 1530, 860)),
          List.of(14)),
      new Trick("Splinters", "Clear ice bursts into a fan of five splinters", FROST, Rule.NONE, at(560, 520),
          List.of(),
          List.of(ice(960, 520), medium(FROST, 1270, 520), medium(FROST, 1232, 371), medium(FROST, 1232, 669),
              medium(FROST, 1127, 259), medium(FROST, 1127, 781)),
          List.of(0)),
      new Trick("Zigzag", "Two banks make a Z: follow the guide to its end", FROST, Rule.NONE, at(300, 540),
          List.of(wall(640, 200, 300, 0), wall(1220, 850, 300, 0), wall(700, 700, 400, 90), wall(1230, 340, 480, 90)),
          List.of(red(1540, 510), small(FROST, 1420, 330), small(FROST, 1620, 300), medium(FROST, 1750, 480), small(FROST, 1680, 690)),
          List.of(632)),
      new Trick("Cold Gun", "Plain shots' splinters fall short, but a bumper turns a shot gold", FROST, Rule.COLD_GUN, at(560, 620),
          List.of(bumper(440, 510)),
          List.of(red(840, 520), ice(1080, 520), small(FROST, 1500, 520), small(FROST, 1449, 319), small(FROST, 1449, 721),
              small(FROST, 1307, 167), small(FROST, 1307, 873)),
          List.of(464)),
      new Trick("Running Order", "The blast would send the ice the wrong way, so choose what goes first", FROST, Rule.NONE, at(960, 800),
          List.of(),
          List.of(ice(960, 480), small(FROST, 816, 217), small(FROST, 960, 180), small(FROST, 1104, 217), small(FROST, 1212, 318),
              red(690, 560), small(FROST, 490, 450), small(FROST, 470, 620), small(FROST, 570, 770)),
          List.of(540, 443)),
      new Trick("Relay", "A core reaches further than a red rock. Find the head of the chain", MAELSTROM, Rule.NONE, at(760, 860),
          List.of(wall(570, 610, 280, 0), wall(130, 560, 340, 90)),
          List.of(core(480, 380), red(860, 500), core(1150, 420), red(1530, 480), small(MAELSTROM, 260, 180), small(MAELSTROM, 480, 110),
              small(MAELSTROM, 1260, 150), small(MAELSTROM, 1700, 360), small(MAELSTROM, 1660, 670)),
          List.of(415)),
      new Trick("The Well", "Each hit leaves a gravity well. Gather the rocks, and then break them", MAELSTROM, Rule.WELL, at(260, 520),
          List.of(),
          List.of(small(MAELSTROM, 1100, 520), red(890, 250), small(MAELSTROM, 1162, 196), small(MAELSTROM, 1349, 328),
              small(MAELSTROM, 1409, 549), small(MAELSTROM, 1312, 757), small(MAELSTROM, 1104, 854), small(MAELSTROM, 883, 794)),
          List.of(0, 716)),
      new Trick("Second Take", "A rewind gives back your shot and the ringed rock. All else stays broken", MAELSTROM, Rule.REWIND, at(260, 520),
          List.of(),
          List.of(large(MAELSTROM, 840, 520), red(1130, 220), red(1130, 820), small(MAELSTROM, 940, 130), small(MAELSTROM, 1330, 140),
              small(MAELSTROM, 940, 910), small(MAELSTROM, 1330, 900)),
          List.of(10, Attempt.REWIND, 711)),
      new Trick("Grand Tour", "A bank, a split, two blasts, a core and the ice, all with one shot", MAELSTROM, Rule.NONE, at(220, 830),
          List.of(wall(220, 430, 300, -45), wall(450, 770, 260, 90)),
          List.of(large(MAELSTROM, 660, 460), red(1010, 260), red(1010, 700), core(1290, 200), ice(1270, 700),
              small(MAELSTROM, 1600, 130), small(MAELSTROM, 1560, 370), small(MAELSTROM, 1650, 700), small(MAELSTROM, 1603, 882),
              small(MAELSTROM, 820, 120), small(MAELSTROM, 840, 870)),
          List.of(543)));
  // spotless:on

  public static final int COUNT = ALL.size();

  private Tricks() {}

  /** A table by its number, from 1. */
  public static Trick get(int table) {
    return ALL.get(table - 1);
  }

  private static Position at(double x, double y) {
    return new Position(x, y);
  }

  private static Ball large(Sector sector, double x, double y) {
    return new Ball(Size.LARGE, sector.plain, at(x, y));
  }

  private static Ball medium(Sector sector, double x, double y) {
    return new Ball(Size.MEDIUM, sector.plain, at(x, y));
  }

  private static Ball small(Sector sector, double x, double y) {
    return new Ball(Size.SMALL, sector.plain, at(x, y));
  }

  private static Ball red(double x, double y) {
    return new Ball(Size.LARGE, Material.VOLATILE, at(x, y));
  }

  private static Ball ice(double x, double y) {
    return new Ball(Size.MEDIUM, Material.ICE, at(x, y));
  }

  private static Ball core(double x, double y) {
    return new Ball(Size.LARGE, Material.CORE, at(x, y));
  }
}
