package dev.pekoe.arcade.shardstorm.model.run;

import static dev.pekoe.arcade.shardstorm.model.arena.Layout.COLONNADE;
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

import dev.pekoe.arcade.shardstorm.model.arena.Layout;
import dev.pekoe.arcade.shardstorm.model.arena.Sector;
import dev.pekoe.arcade.shardstorm.model.hazards.Kind;
import java.util.ArrayList;
import java.util.List;

/**
 * The table of waves. {@link Wave} explains its columns. Each letter of the last one is an enemy: d
 * a large saucer, h a small one, w an armoured one, m a mine, c a comet, and A, H and E the three
 * bosses.
 */
final class WaveTable {
  // spotless:off
  static final List<Wave> STORY = List.of(
      //  name            what is new
      //  sector    arena      rubble special quota pace mites foes
      row("First Light",  "Red rocks explode, and crack their neighbours",
          BELT,      GATEPOSTS,  28,   0.20,    70,  0.90,    0, "dd"),
      row("Pinball",      "Bumpers turn shots gold, and kick fragments",
          BELT,      PINBALL,    36,   0.20,   110,  1.00,    0, "dddd"),
      row("Minefield",    "Mines creep up and blow: shoot them from afar",
          BELT,      COLONNADE,  40,   0.22,   150,  1.00,    0, "mmdmmdmm"),
      row("Sharpshooters", "Small saucers fire where you are going: change course",
          BELT,      PINBALL,    44,   0.22,   190,  1.05,    0, "hmdhmdhd"),
      row("The Anvil",    "It charges: lure it into a pillar",
          BELT,      COLONNADE,  24,   0.30,     0,  0.90,    0, "A"),

      row("Cold Snap",    "Clear ice shatters into splinters that crack more",
          FROST,     SHELVES,    56,   0.40,   260,  1.30,    0, "dmhdmhdhmdhd"),
      row("Ironclads",    "Armoured saucers shrug off plain shots: wait for gold",
          FROST,     SHELVES,    56,   0.40,   300,  1.30,    0, "wdmwhwdmww"),
      row("Floes",        "The walls move: bank shots off them, or hide behind them",
          FROST,     FLOES,      60,   0.40,   340,  1.35,    0, "dhwmmdwhhdwmhdw"),
      row("The Swarm",    "Eight quick bites are a hit: plough through with fragments",
          FROST,     SLUICES,    60,   0.40,   360,  1.35,  900, "mdwhmwhdwhdw"),
      row("The Hive",     "It breeds mites, and fires spirals: keep your distance",
          FROST,     SHELVES,    44,   0.40,     0,  1.25,    0, "H"),

      row("Lodestar",     "Magnetic cores gather rocks, and arc to them all",
          MAELSTROM, ORBIT,      76,   0.16,   500,  1.60,    0, "hdwmmhdwmhhdwmhdwhmw"),
      row("Turbines",     "The walls spin, and bat rocks about",
          MAELSTROM, TURBINES,   76,   0.16,   520,  1.60,  900, "mwmhmdwhmhwdhhdwhd"),
      row("Undertow",     "A current carries everything round",
          MAELSTROM, WHIRLPOOL,  80,   0.16,   560,  1.65,    0, "dhwmhdwhmhdwhmhwhdhwdh"),
      row("Firefall",     "Comets fall along the marked lanes",
          MAELSTROM, TURBINES,   72,   0.16,   580,  1.55, 2000, "cmchcwcdchcwcmchcwcd"),
      row("The Eye",      "It gathers the rocks: shoot them into it",
          MAELSTROM, ORBIT,      48,   0.16,     0,  1.35,    0, "E"));

  /** After the last wave these come round and round, ever faster and with ever more enemies. */
  static final List<Wave> ENDLESS = List.of(
      row("Afterglow",    "",
          BELT,      PINBALL,    76,   0.16,   480,  1.60,    0, "hdwmchdwmhchdwmhc"),
      row("The Anvil",    "",
          BELT,      COLONNADE,  48,   0.20,     0,  1.30,    0, "Ahh"),
      row("Whiteout",     "",
          FROST,     SLUICES,    76,   0.30,   480,  1.60,  900, "chwdchmwchdchw"),
      row("The Hive",     "",
          FROST,     FLOES,      52,   0.30,     0,  1.30,    0, "Hhc"),
      row("Riptide",      "",
          MAELSTROM, WHIRLPOOL,  76,   0.16,   480,  1.60, 1400, "hwmdchhwmdchwc"),
      row("The Eye",      "",
          MAELSTROM, ORBIT,      52,   0.12,     0,  1.30,    0, "Ehh"));
  // spotless:on

  private WaveTable() {}

  private static Wave row(
      String name,
      String news,
      Sector sector,
      Layout layout,
      int rubble,
      double special,
      int quota,
      double pace,
      int mites,
      String letters) {
    List<Kind> foes = new ArrayList<>();
    for (char letter : letters.toCharArray()) {
      foes.add(foe(letter));
    }
    return new Wave(name, news, sector, layout, rubble, special, quota, pace, mites, foes);
  }

  private static Kind foe(char letter) {
    return switch (letter) {
      case 'd' -> Kind.DRIFTER;
      case 'h' -> Kind.HUNTER;
      case 'w' -> Kind.WARDEN;
      case 'm' -> Kind.MINE;
      case 'c' -> Kind.COMET;
      case 'A' -> Kind.ANVIL;
      case 'H' -> Kind.HIVE;
      case 'E' -> Kind.EYE;
      default -> throw new IllegalArgumentException("No enemy has the letter " + letter);
    };
  }
}
