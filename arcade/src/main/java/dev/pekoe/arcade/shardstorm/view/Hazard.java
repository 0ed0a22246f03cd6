package dev.pekoe.arcade.shardstorm.view;

import dev.pekoe.arcade.shardstorm.model.run.Logbook;
import org.jspecify.annotations.Nullable;

/**
 * What a player is introduced to, the most urgent first. Saved data holds a bit for each, so a new
 * one goes last.
 */
enum Hazard {
  // Name, what to know of it, image.
  ANVIL("The Anvil", "It charges: lure it into a pillar", "anvil.svg"),
  HIVE("The Hive", "It breeds mites, and fires spirals", "hive.svg"),
  EYE("The Eye", "It gathers rocks: shoot them into it", "eye.svg"),
  LIGHTNING("Lightning", "Leave the circle before it fills", ""),
  COMET("Comet", "Keep out of its lane", "rocks.json#ore hot 4"),
  MINE("Mine", "It creeps up and blows: shoot it from afar", "foes.json#mine 0"),
  HUNTER("Sharpshooter", "It fires where you are going: change course", "foes.json#hunter 0"),
  ARMOURED("Ironclad", "Its armour stops plain shots: wait for gold", "things.json#warden"),
  WARDEN("Warden", "It closes in, and fires three bolts at once", "things.json#warden"),
  SWARM("Mites", "Eight quick bites are a hit", ""),
  DRIFTER("Saucer", "It fires at random. Rocks stop its bolts", "foes.json#drifter 0"),
  VOLATILE("Red rock", "It explodes, and cracks its neighbours", "rocks.json#volatile"),
  ICE("Clear ice", "Its splinters crack rocks, but not you", "rocks.json#ice 4"),
  CORE("Magnetic core", "It gathers rocks, and arcs to them all", "rocks.json#core"),
  BUMPER("Bumper", "It turns shots gold, and kicks fragments", "things.json#bumper"),
  FLOE("Moving wall", "Bank shots off it, or hide behind it", ""),
  TURBINE("Turbine", "It spins, and bats rocks about", ""),
  CURRENT("Current", "It carries everything round", "");

  final String title;
  final String advice;
  final String icon;

  Hazard(String title, String advice, String icon) {
    this.title = title;
    this.advice = advice;
    this.icon = icon.isEmpty() ? "" : "assets/shardstorm/" + icon;
  }

  int bit() {
    return 1 << ordinal();
  }

  boolean isIn(@Nullable Logbook logbook) {
    return logbook != null && (logbook.met() & bit()) != 0;
  }
}
