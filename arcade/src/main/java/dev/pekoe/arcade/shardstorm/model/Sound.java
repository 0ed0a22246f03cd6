package dev.pekoe.arcade.shardstorm.model;

import dev.pekoe.audio.AudioManager;
import dev.pekoe.audio.Song;
import dev.pekoe.ecs.World;
import dev.pekoe.motion.Position;

/** Each event's sound. */
public enum Sound {
  SHOT("shot"),
  GOLD_SHOT("gold_shot"),
  FOCUSED("focused"),
  THRUST("thrust"),
  CRACK("crack"),
  KNOCK("knock"),
  WALL("wall"),
  CHAIN("chain"),
  SHARD("shard"),
  HIT("hit"),
  DEATH("death"),
  REWIND("rewind"),
  DOOM("doom"),
  ARRIVAL("arrival"),
  DRIFTER("drifter"),
  HUNTER("hunter"),
  FUSE("fuse"),
  BLAST("blast"),
  SWARM("swarm"),
  MITE("mite"),
  CLANG("clang"),
  WOUND("wound"),
  ROAR("roar"),
  BEAM("beam"),
  ARC("arc"),
  BUMPER("bumper"),
  SPLINTER("splinter"),
  EMPTY("empty"),
  COLLAPSE("collapse"),
  CLEAR("clear"),
  UPGRADE("upgrade");

  /** Even at a wall, some of a sound stays in the far ear. */
  private static final double WIDEST_PAN = 0.8;

  private final String key;

  Sound(String name) {
    key = "assets/shardstorm/" + name + ".wav";
  }

  public void play(World world, Position at) {
    play(world, at, 1, 1);
  }

  public void play(World world, Position at, double volume, double pitch) {
    AudioManager.of(world).playVaried(key, volume, pitch, pan(at));
  }

  /** Plays it in tune with the music, on a degree of the scale. */
  public void note(World world, Position at, int degree) {
    AudioManager.of(world).play(key, 1, Song.pitch(degree), pan(at));
  }

  private static double pan(Position at) {
    return WIDEST_PAN * (2 * at.x() / Arena.WIDTH - 1);
  }
}
