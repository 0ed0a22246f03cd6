package dev.pekoe.arcade.shardstorm.model.run;

import static dev.pekoe.arcade.shardstorm.model.arena.Layout.BUNKERS;
import static dev.pekoe.arcade.shardstorm.model.arena.Layout.COLONNADE;
import static dev.pekoe.arcade.shardstorm.model.arena.Layout.DIAMOND;
import static dev.pekoe.arcade.shardstorm.model.arena.Layout.FLOES;
import static dev.pekoe.arcade.shardstorm.model.arena.Layout.GATEPOSTS;
import static dev.pekoe.arcade.shardstorm.model.arena.Layout.ORBIT;
import static dev.pekoe.arcade.shardstorm.model.arena.Layout.PINBALL;
import static dev.pekoe.arcade.shardstorm.model.arena.Layout.SHELVES;
import static dev.pekoe.arcade.shardstorm.model.arena.Layout.SLUICES;
import static dev.pekoe.arcade.shardstorm.model.arena.Layout.TURBINES;
import static dev.pekoe.arcade.shardstorm.model.arena.Layout.WHIRLPOOL;
import static dev.pekoe.arcade.shardstorm.model.arena.Sector.BELT;
import static dev.pekoe.arcade.shardstorm.model.arena.Sector.FROST;
import static dev.pekoe.arcade.shardstorm.model.arena.Sector.MAELSTROM;
import static dev.pekoe.arcade.shardstorm.model.hazards.Kind.ANVIL;
import static dev.pekoe.arcade.shardstorm.model.hazards.Kind.COMET;
import static dev.pekoe.arcade.shardstorm.model.hazards.Kind.DRIFTER;
import static dev.pekoe.arcade.shardstorm.model.hazards.Kind.EYE;
import static dev.pekoe.arcade.shardstorm.model.hazards.Kind.HIVE;
import static dev.pekoe.arcade.shardstorm.model.hazards.Kind.HUNTER;
import static dev.pekoe.arcade.shardstorm.model.hazards.Kind.MINE;
import static dev.pekoe.arcade.shardstorm.model.hazards.Kind.WARDEN;

import dev.pekoe.arcade.shardstorm.model.arena.Layout;
import dev.pekoe.arcade.shardstorm.model.arena.Sector;
import dev.pekoe.arcade.shardstorm.model.hazards.Kind;
import java.util.List;

/** The table of waves. {@link Wave} explains its columns. */
final class WaveTable {
  // spotless:off
  static final List<Wave> STORY = List.of(
      //  name
      //  sector    arena      rubble special quota pace mites
      //  the foes, in the order in which they come
      row("First Light",
          BELT,      GATEPOSTS,  28,   0.20,    70,  0.90,    0,
          DRIFTER, DRIFTER),
      row("Pinball",
          BELT,      PINBALL,    36,   0.20,   110,  1.00,    0,
          DRIFTER, DRIFTER, DRIFTER, DRIFTER),
      row("Minefield",
          BELT,      COLONNADE,  40,   0.22,   150,  1.00,    0,
          MINE, MINE, DRIFTER, MINE, MINE, DRIFTER, MINE, MINE),
      row("Sharpshooters",
          BELT,      DIAMOND,    48,   0.22,   190,  1.08,    0,
          HUNTER, MINE, DRIFTER, HUNTER, MINE, DRIFTER, HUNTER, DRIFTER, HUNTER),
      row("The Anvil",
          BELT,      COLONNADE,  24,   0.30,     0,  0.90,    0,
          ANVIL),

      row("Cold Snap",
          FROST,     SHELVES,    56,   0.40,   260,  1.35,    0,
          DRIFTER, MINE, HUNTER, DRIFTER, MINE, HUNTER, DRIFTER, HUNTER, MINE, DRIFTER, HUNTER,
          DRIFTER),
      row("Ironclads",
          FROST,     BUNKERS,    56,   0.40,   280,  1.25,    0,
          WARDEN, DRIFTER, MINE, WARDEN, HUNTER, DRIFTER, MINE, WARDEN),
      row("Floes",
          FROST,     FLOES,      60,   0.40,   340,  1.35,    0,
          DRIFTER, HUNTER, WARDEN, MINE, MINE, DRIFTER, WARDEN, HUNTER, HUNTER, DRIFTER, WARDEN,
          MINE, HUNTER, DRIFTER),
      row("The Swarm",
          FROST,     SLUICES,    60,   0.40,   360,  1.35,  900,
          MINE, DRIFTER, WARDEN, HUNTER, MINE, WARDEN, HUNTER, DRIFTER, WARDEN, HUNTER, DRIFTER,
          WARDEN),
      row("The Hive",
          FROST,     SHELVES,    44,   0.40,     0,  1.25,    0,
          HIVE),

      row("Lodestar",
          MAELSTROM, ORBIT,      76,   0.16,   520,  1.95,    0,
          HUNTER, DRIFTER, WARDEN, MINE, MINE, HUNTER, DRIFTER, WARDEN, MINE, HUNTER, HUNTER,
          DRIFTER, WARDEN, MINE, HUNTER, DRIFTER, WARDEN, HUNTER, MINE, WARDEN, DRIFTER, HUNTER),
      row("Turbines",
          MAELSTROM, TURBINES,   76,   0.16,   540,  1.95,  900,
          MINE, WARDEN, MINE, HUNTER, MINE, DRIFTER, WARDEN, HUNTER, MINE, HUNTER, WARDEN,
          DRIFTER, HUNTER, HUNTER, DRIFTER, WARDEN, HUNTER, DRIFTER, WARDEN, HUNTER),
      row("Undertow",
          MAELSTROM, WHIRLPOOL,  80,   0.16,   560,  2.00,    0,
          DRIFTER, HUNTER, WARDEN, MINE, HUNTER, DRIFTER, WARDEN, HUNTER, MINE, HUNTER, DRIFTER,
          WARDEN, HUNTER, MINE, HUNTER, WARDEN, HUNTER, DRIFTER, HUNTER, WARDEN, DRIFTER, HUNTER),
      row("Firefall",
          MAELSTROM, TURBINES,   76,   0.16,   600,  1.90, 2000,
          COMET, MINE, COMET, HUNTER, COMET, WARDEN, COMET, DRIFTER, COMET, HUNTER, COMET,
          WARDEN, COMET, MINE, COMET, HUNTER, COMET, WARDEN, COMET, DRIFTER, HUNTER, WARDEN),
      row("The Eye",
          MAELSTROM, ORBIT,      48,   0.16,     0,  1.60,    0,
          EYE, HUNTER, HUNTER));

  /** After the last wave these come round and round, ever faster and with ever more enemies. */
  static final List<Wave> ENDLESS = List.of(
      row("Afterglow",
          BELT,      PINBALL,    76,   0.16,   480,  1.90,    0,
          HUNTER, DRIFTER, WARDEN, MINE, COMET, HUNTER, DRIFTER, WARDEN, MINE, HUNTER, COMET,
          HUNTER, DRIFTER, WARDEN, MINE, HUNTER, COMET),
      row("The Anvil",
          BELT,      COLONNADE,  48,   0.20,     0,  1.30,    0,
          ANVIL, HUNTER, HUNTER),
      row("Whiteout",
          FROST,     SLUICES,    76,   0.30,   480,  1.90,  900,
          COMET, HUNTER, WARDEN, DRIFTER, COMET, HUNTER, MINE, WARDEN, COMET, HUNTER, DRIFTER,
          COMET, HUNTER, WARDEN),
      row("The Hive",
          FROST,     FLOES,      52,   0.30,     0,  1.30,    0,
          HIVE, HUNTER, COMET),
      row("Riptide",
          MAELSTROM, WHIRLPOOL,  76,   0.16,   480,  1.90, 1400,
          HUNTER, WARDEN, MINE, DRIFTER, COMET, HUNTER, HUNTER, WARDEN, MINE, DRIFTER, COMET,
          HUNTER, WARDEN, COMET),
      row("The Eye",
          MAELSTROM, ORBIT,      52,   0.12,     0,  1.50,    0,
          EYE, HUNTER, HUNTER));
  // spotless:on

  private WaveTable() {}

  private static Wave row(
      String name,
      Sector sector,
      Layout layout,
      int rubble,
      double special,
      int quota,
      double pace,
      int mites,
      Kind... foes) {
    return new Wave(name, sector, layout, rubble, special, quota, pace, mites, List.of(foes));
  }
}
