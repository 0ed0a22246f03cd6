package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Layers;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.arena.Material;
import dev.pekoe.arcade.shardstorm.model.hazards.Blow;
import dev.pekoe.arcade.shardstorm.model.hazards.Flare;
import dev.pekoe.arcade.shardstorm.model.hazards.FoeTuning;
import dev.pekoe.arcade.shardstorm.model.hazards.Hostile;
import dev.pekoe.arcade.shardstorm.model.hazards.Hot;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock;
import dev.pekoe.arcade.shardstorm.model.hazards.Rock.Size;
import dev.pekoe.arcade.shardstorm.model.hazards.Splinter;
import dev.pekoe.arcade.shardstorm.model.run.Chain;
import dev.pekoe.arcade.shardstorm.model.run.Twist;
import dev.pekoe.arcade.shardstorm.model.run.Wave;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.arcade.shardstorm.model.ship.Shard;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.ship.Upgrade;
import dev.pekoe.arcade.shardstorm.model.ship.UpgradeTuning;
import dev.pekoe.collision.Bounce;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.Confined;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.graphics.Sprite;
import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Spin;
import dev.pekoe.motion.Timer;
import dev.pekoe.motion.Velocity;

/** Makes rocks, flings them and cracks them. */
final class Rocks {
  private Rocks() {}

  static void arrive(World world, Position at) {
    double direction = world.random().between(0, Maths.TAU);
    double speed = Rock.DRIFT * world.random().between(0.6, 1.2) * Waves.pace(world);
    Entity rock =
        spawn(world, Size.LARGE, nextMaterial(world), at, Velocity.towards(direction, speed));
    Looks.grow(world, rock, 0);
  }

  /** A comet is a fragment that nobody flung. What it breaks still scores. */
  static void comet(World world, Position at, double direction) {
    Velocity velocity = Velocity.towards(direction, FoeTuning.COMET_SPEED * Waves.pace(world));
    Entity rock = spawn(world, Size.LARGE, Waves.in(world).sector().plain, at, velocity);
    fling(world, rock, velocity, Scoring.startChain(world, Chain.NOBODY, false));
    Sound.GOLD_SHOT.play(world, at, 1, 0.45);
  }

  static Entity spawn(World world, Size size, Material material, Position at, Velocity velocity) {
    Rng random = world.random();
    Rock rock = new Rock(size, random.nextInt(Rock.SHAPES), material);
    return world.spawn(
        rock,
        new Hostile(),
        at,
        velocity,
        new Rotation(random.between(0, Maths.TAU)),
        new Spin(random.between(-50, 50) / size.radius),
        look(rock, false),
        new CircleCollider(size.radius),
        layers(false),
        new Bounce(size.radius * size.radius, 1),
        new Confined(1));
  }

  /** Whether it is a fragment that has only just been flung. */
  static boolean isFresh(World world, Entity entity) {
    return world.has(entity, Hot.class) && world.get(entity, Hot.class).ticks() < Hot.FRESH_TICKS;
  }

  static void fling(World world, Entity rock, Velocity velocity, Entity chain) {
    world.set(rock, velocity);
    boolean players = world.isAlive(chain) && world.get(chain, Chain.class).seat() != Chain.NOBODY;
    world.add(rock, new Hot(chain, velocity.speed(), 0, players));
    world.set(rock, look(world.get(rock, Rock.class), true));
    world.set(rock, layers(true));
  }

  static void cool(World world, Entity rock) {
    world.remove(rock, Hot.class);
    world.set(rock, look(world.get(rock, Rock.class), false));
    world.set(rock, layers(false));
  }

  static void crack(World world, Entity entity, Blow blow) {
    Rock rock = world.get(entity, Rock.class);
    Size size = rock.size();
    Position at = Geometry.at(world, entity);
    world.despawn(entity);
    int links = Scoring.link(world, blow.chain(), at, size.points, 1);
    if (rock.material().goesOff()) {
      world.spawn(new Flare(rock.material(), blow.chain()), at, new Timer(Flare.SECONDS));
    } else if (rock.splits()) {
      splitOff(world, rock, at, blow, -1);
      if (blow.shatters()) {
        splitOff(world, rock, at, blow, 0);
      }
      splitOff(world, rock, at, blow, 1);
    }
    Splinters.fan(world, at, blow.heading(), splinters(world, rock, blow), blow.chain());
    // Long chains are what pay for the rewind.
    boolean lucky = !rock.splits() && world.random().chance(Shard.CHANCE);
    Shards.spill(world, at, lucky || links > Chain.PLAIN_LIMIT ? 1 : 0);
    showCrack(world, rock, at, blow, links);
  }

  /** Smaller rocks sound higher. */
  static double pitch(Size size) {
    return Math.sqrt(Size.MEDIUM.radius / size.radius);
  }

  private static Material nextMaterial(World world) {
    Wave wave = Waves.in(world);
    Material ofTwist = Twist.in(world).material;
    if (ofTwist != null && world.random().chance(Twist.SHARE)) {
      return ofTwist;
    }
    return world.random().chance(wave.special()) ? wave.sector().special : wave.sector().plain;
  }

  private static int splinters(World world, Rock rock, Blow blow) {
    if (rock.material() == Material.ICE) {
      return rock.splits() ? Splinter.FROM_LARGE_ICE : Splinter.FROM_MEDIUM_ICE;
    }
    boolean bursts =
        rock.size() == Size.SMALL
            && Scoring.isGold(world, blow.chain())
            && Ship.bestRank(world, Upgrade.SHATTER) > 1;
    return bursts ? UpgradeTuning.SHATTER_SPLINTERS : 0;
  }

  /** The side is -1 or 1, or 0 for a third fragment, which starts ahead of the other two. */
  private static void splitOff(World world, Rock whole, Position at, Blow blow, int side) {
    Size size = Size.values()[whole.size().ordinal() - 1];
    double offset = size.radius * (side == 0 ? 1.8 : 1.02);
    Position start = Geometry.ahead(at, blow.heading() + side * Math.PI / 2, offset);
    Velocity velocity = Velocity.towards(blow.heading() + side * Hot.SPLAY, blow.speed());
    fling(world, spawn(world, size, whole.material(), start, velocity), velocity, blow.chain());
  }

  private static void showCrack(World world, Rock rock, Position at, Blow blow, int links) {
    Size size = rock.size();
    int color = rock.material().color;
    Burst dust = new Burst(8 + 5 * size.rubble, 200 + 3 * size.radius, 7, 0.8, color);
    Burst sparks = new Burst(8, 1.3 * blow.speed(), 4, 0.4, Palette.GOLD);
    Effects effects = Effects.of(world);
    effects.burst(at, dust);
    effects.spray(at, sparks, blow.heading(), 0.6);
    effects.ring(at, 1.5 * size.radius, links > 1 ? Palette.GOLD : color);
    effects.shake(size.rubble + Math.min(links, 10) / 2.0);
    Sound.CRACK.play(world, at, 0.55 + size.rubble / 9.0, pitch(size));
  }

  /** Only a fragment meets mites. */
  private static CollisionLayers layers(boolean hot) {
    return new CollisionLayers(Layers.ROCKS, hot ? CollisionLayers.ALL : ~Layers.MITES);
  }

  private static Sprite look(Rock rock, boolean hot) {
    Material material = rock.material();
    int frame = Rock.SHAPES * rock.size().ordinal() + rock.shape();
    String name =
        "rocks.json#" + material.look + (material.goesOff() ? "" : (hot ? " hot " : " ") + frame);
    return Looks.sprite(name, 2 * rock.size().radius + 28);
  }
}
