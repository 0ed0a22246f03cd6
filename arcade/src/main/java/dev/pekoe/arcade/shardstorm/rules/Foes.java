package dev.pekoe.arcade.shardstorm.rules;

import dev.pekoe.arcade.shardstorm.model.Geometry;
import dev.pekoe.arcade.shardstorm.model.Layers;
import dev.pekoe.arcade.shardstorm.model.Palette;
import dev.pekoe.arcade.shardstorm.model.Sound;
import dev.pekoe.arcade.shardstorm.model.hazards.Aim;
import dev.pekoe.arcade.shardstorm.model.hazards.Blow;
import dev.pekoe.arcade.shardstorm.model.hazards.Boss;
import dev.pekoe.arcade.shardstorm.model.hazards.Foe;
import dev.pekoe.arcade.shardstorm.model.hazards.Fuse;
import dev.pekoe.arcade.shardstorm.model.hazards.Hostile;
import dev.pekoe.arcade.shardstorm.model.hazards.Hulk;
import dev.pekoe.arcade.shardstorm.model.hazards.Kind;
import dev.pekoe.arcade.shardstorm.model.hazards.Move;
import dev.pekoe.arcade.shardstorm.model.run.Difficulty;
import dev.pekoe.arcade.shardstorm.model.run.Progress;
import dev.pekoe.arcade.shardstorm.model.run.Waves;
import dev.pekoe.arcade.shardstorm.model.ship.Shot;
import dev.pekoe.collision.Bounce;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.Confined;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Appearance;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.graphics.Sprite;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Velocity;

/** Makes enemies, wounds them and destroys them. {@link Enemies} has them act. */
final class Foes {
  private static final Burst DEFLECTED = new Burst(6, 500, 4, 0.3, 0xc8d2e8);

  private Foes() {}

  static Entity spawn(World world, Kind kind, Position at) {
    double mass = kind.radius * kind.radius * (kind.isBoss() ? 100 : 3);
    Entity foe =
        world.spawn(
            new Foe(kind, Waves.fullHealth(world, kind), 0, 0),
            new Hostile(),
            new Aim(0),
            at,
            Velocity.towards(world.random().between(0, Maths.TAU), 60),
            new Rotation(0),
            Looks.sprite(kind.image, kind.drawnSize),
            new CircleCollider(kind.radius),
            new CollisionLayers(Layers.FOES, ~(Layers.BOLTS | Layers.MITES)),
            new Bounce(mass, 1),
            new Confined(1));
    Looks.grow(world, foe, 1);
    if (kind.isBoss()) {
      world.add(foe, new Boss(0, 0));
    }
    return foe;
  }

  static void wound(World world, Entity entity, Blow blow) {
    Foe foe = world.get(entity, Foe.class);
    if (foe.kind() == Kind.MINE) {
      lightFuse(world, entity, Fuse.TICKS_WHEN_HIT, blow.chain());
      return;
    }
    Position at = Geometry.at(world, entity);
    Position spot = Geometry.ahead(at, blow.heading(), -foe.kind().radius);
    if (deflects(world, entity, foe.kind(), blow)) {
      Effects.of(world).spray(spot, DEFLECTED, blow.heading() + Math.PI, 1);
      Sound.CLANG.play(world, at);
      return;
    }
    int damage = blow.damage() * (isStunned(world, entity) ? Boss.DAMAGE_WHEN_STUNNED : 1);
    world.set(entity, foe.wounded(damage));
    Effects.of(world).burst(spot, new Burst(4 + 2 * blow.damage(), 380, 5, 0.4, Palette.PINK));
    Sound.WOUND.play(world, at, 1, blow.damage() > Shot.PLAIN_DAMAGE ? 0.75 : 1);
    if (foe.health() <= damage) {
      destroy(world, entity, foe.kind(), blow.chain());
    }
  }

  /** Lights a mine, or shortens its fuse. */
  static void lightFuse(World world, Entity mine, int ticks, Entity chain) {
    if (!world.has(mine, Fuse.class) || world.get(mine, Fuse.class).ticksLeft() > ticks) {
      world.add(mine, new Fuse(ticks, chain));
      world.set(mine, Looks.sprite("foes.json#armed", Kind.MINE.drawnSize));
    }
  }

  /** Armour stops plain shots, except while its boss is stunned. */
  private static boolean deflects(World world, Entity foe, Kind kind, Blow blow) {
    return Difficulty.in(world).armours(kind)
        && blow.damage() == Shot.PLAIN_DAMAGE
        && !isStunned(world, foe);
  }

  private static boolean isStunned(World world, Entity foe) {
    return world.has(foe, Boss.class) && Move.of(world, foe) == Move.STUNNED;
  }

  private static void destroy(World world, Entity entity, Kind kind, Entity chain) {
    Position at = Geometry.at(world, entity);
    Rotation rotation = world.get(entity, Rotation.class);
    world.despawn(entity);
    if (kind.isBoss()) {
      // No chain multiplies a boss's points.
      Scoring.add(world, kind.points);
      world.setState(new Progress(1, false));
      Sprite look = Looks.sprite(kind.image, kind.drawnSize);
      world.spawn(new Hulk(kind), at, rotation, look, new Appearance(1, 1, 1));
      return;
    }
    Scoring.link(world, chain, at, kind.points, Foe.BREAKS);
    Shards.spill(world, at, Foe.SHARDS);
    int pieces = Maths.round(1.6 * kind.radius);
    Effects effects = Effects.of(world);
    effects.burst(at, new Burst(pieces, 300 + 8 * kind.radius, 8, 1, Palette.PINK));
    effects.ring(at, 4 * kind.radius, Palette.PINK);
    effects.shake(kind.radius / 4);
    Sound.BLAST.play(world, at, 0.7, 1.5);
  }
}
