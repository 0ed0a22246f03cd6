package games.template;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.GameOver;
import dev.pekoe.app.Option;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Response;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.CameraRig;
import dev.pekoe.graphics.Effects;
import dev.pekoe.graphics.Flash;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.View;
import dev.pekoe.input.InputState;
import dev.pekoe.input.Player;
import dev.pekoe.maps.Cell;
import dev.pekoe.maps.LayerShapes;
import dev.pekoe.maps.MapLayer;
import dev.pekoe.maps.PathFinder;
import dev.pekoe.maps.Terrain;
import dev.pekoe.maps.TileMap;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Position;
import dev.pekoe.scenes.Speech;
import games.template.Things.Hero;
import games.template.Things.Loot;
import games.template.Things.Slime;

/** Find the key, dodge the slimes, and take the stairs. assets/level.tmx opens in Tiled. */
public final class TemplateGame implements Game {
  static final int SCENT = 9; // how many cells away a slime notices the hero
  static final int SAFE_TICKS = 75; // after a hit
  static final Burst GLINT = new Burst(10, 90, 1.5, 0.4, 0xffd166);
  static final TileMap LEVEL = TileMap.load("assets/level.tmx");
  static final Option PLAYERS = new Option("players", 1, 2, 1);

  record Purse(int coins, int keys) implements State {}

  @Override
  public GameInfo info() {
    return Keys.addTo(
        new GameInfo("@id@", "@title@")
            .screen(Look.WIDTH, Look.HEIGHT, Look.INK)
            .pixelArt()
            .option(PLAYERS)
            .seats(PLAYERS)
            .mode("One player", PLAYERS, 1)
            .mode("Two players", PLAYERS, 2));
  }

  @Override
  public void setUp(World world, Schedule systems) {
    Terrain terrain = Terrain.install(world, LEVEL);
    LayerShapes walls = LayerShapes.of(world, "walls");
    Collisions.addTiles(world, walls, new Solid());
    Things.spawn(world, terrain);
    world.setState(new Purse(0, 0));

    Speech.install(world, systems, Keys.TALK);
    PathFinder paths = PathFinder.of(walls).withDiagonals().within(SCENT);
    systems
        .add("steer", Walking::steer)
        .add("talk", TemplateGame::talk)
        .add("chase", current -> Walking.chase(current, paths))
        .add("move", Motion::move)
        .add("collide", Collisions::detect)
        .add("stop at walls", Response::slide)
        .add("meet things", TemplateGame::meetThings)
        .add("use tiles", TemplateGame::useTiles);
    for (View view : Look.views(world)) {
      CameraRig rig = new CameraRig(view).deadZone(32, 24).within(LEVEL.bounds());
      Entity hero = Things.hero(world, view.id());
      rig.cutTo(world, hero);
      systems.add("camera " + view.id(), current -> rig.follow(current, hero));
    }
  }

  private static void talk(World world) {
    if (InputState.of(world).pressed(Keys.TALK)) {
      boolean hasKey = world.state(Purse.class).keys() > 0;
      Speech.say(world, "You", hasKey ? "Now for the door." : "There is a key to the east.");
    }
  }

  private static void meetThings(World world) {
    CollisionEvents events = CollisionEvents.of(world);
    events.between(Player.class, Loot.class, (hero, thing) -> take(world, thing));
    events.between(Player.class, Slime.class, (hero, slime) -> hurt(world, hero));
  }

  private static void take(World world, Entity thing) {
    Loot loot = world.get(thing, Loot.class);
    gain(world, world.get(thing, Position.class), loot.coins(), loot.keys());
    world.despawn(thing);
  }

  private static void hurt(World world, Entity entity) {
    if (Things.isSafe(world, entity)) {
      return;
    }
    Hero hero = world.get(entity, Hero.class);
    world.set(entity, new Hero(hero.seat(), hero.hearts() - 1, world.tick() + SAFE_TICKS));
    world.add(entity, new Flash(world.tick(), 0.4));
    // Only the view of the player who was hit shakes.
    Effects own = Effects.of(world).in(Look.views(world).get(hero.seat()));
    own.shake(4);
    own.flash(0xff3040);
    AudioManager.of(world).play("assets/crash.wav");
    if (hero.hearts() == 1) {
      world.setState(new GameOver("Slimed", purse(world)));
    }
  }

  private static void useTiles(World world) {
    Terrain terrain = Terrain.of(world);
    MapLayer walls = LEVEL.layer("walls");
    CollisionEvents.of(world)
        .betweenTiles(
            Player.class,
            Solid.class,
            (hero, tile) -> {
              boolean door =
                  terrain.cell(walls, tile.column(), tile.row()).properties().flag("door");
              if (door && world.state(Purse.class).keys() > 0) {
                terrain.set(walls, tile.column(), tile.row(), Cell.EMPTY);
                gain(world, walls.middleOf(tile.column(), tile.row()), 0, -1);
              }
            });
    for (Entity hero : world.query(Hero.class).entities()) {
      Position at = world.get(hero, Position.class);
      if (terrain.cellAt("floor", at.x(), at.y()).properties().flag("exit")) {
        world.setState(new GameOver("You got out", purse(world)));
      }
    }
  }

  private static void gain(World world, Position at, int coins, int keys) {
    Purse purse = world.state(Purse.class);
    world.setState(new Purse(purse.coins() + coins, purse.keys() + keys));
    Effects.of(world).burst(at, GLINT);
    AudioManager.of(world).play("assets/point.wav");
  }

  private static String purse(World world) {
    Purse purse = world.state(Purse.class);
    return "Coins: " + purse.coins() + "   Keys: " + purse.keys();
  }

  @Override
  public void draw(World world, Graphics graphics) {
    Look.draw(world, graphics);
  }
}
