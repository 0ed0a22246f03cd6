package games.template;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.GameOver;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.collision.CircleCollider;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Response;
import dev.pekoe.collision.Slide;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.CameraRig;
import dev.pekoe.graphics.Effects;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Sprite;
import dev.pekoe.input.Action;
import dev.pekoe.input.InputState;
import dev.pekoe.input.Player;
import dev.pekoe.maps.Cell;
import dev.pekoe.maps.LayerShapes;
import dev.pekoe.maps.MapLayer;
import dev.pekoe.maps.PathFinder;
import dev.pekoe.maps.Terrain;
import dev.pekoe.maps.TileMap;
import dev.pekoe.math.Maths;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import dev.pekoe.scenes.Speech;
import java.util.List;

/** Find the key, dodge the slimes, and take the stairs. assets/level.tmx opens in Tiled. */
public final class TemplateGame implements Game {
  static final double WIDTH = 400;
  static final double HEIGHT = 208;
  static final double HERO_SPEED = 90; // pixels a second
  static final double SLIME_SPEED = 40;
  static final int SCENT = 9; // how many cells away a slime notices the hero
  static final Burst GLINT = new Burst(10, 90, 1.5, 0.4, 0xffd166);
  static final TileMap LEVEL = TileMap.load("assets/level.tmx");
  static final CameraRig RIG = new CameraRig(WIDTH, HEIGHT).deadZone(32, 24).within(LEVEL.bounds());

  static final Action LEFT = new Action("Left", "ArrowLeft", "KeyA");
  static final Action RIGHT = new Action("Right", "ArrowRight", "KeyD");
  static final Action UP = new Action("Up", "ArrowUp", "KeyW");
  static final Action DOWN = new Action("Down", "ArrowDown", "KeyS");
  static final Action TALK = new Action("Talk", "Space");

  record Loot(int coins, int keys) implements Component {}

  record Slime() implements Component {}

  record Purse(int coins, int keys) implements State {}

  @Override
  public GameInfo info() {
    return new GameInfo("@id@", "@title@")
        .screen(WIDTH, HEIGHT, 0x2a2139)
        .pixelArt()
        .control("Walk", UP, LEFT, DOWN, RIGHT)
        .control("Talk", TALK);
  }

  @Override
  public void setUp(World world, Schedule systems) {
    Terrain terrain = Terrain.install(world, LEVEL);
    LayerShapes walls = LayerShapes.of(world, "walls");
    Collisions.addTiles(world, walls, new Solid());
    terrain.spawn("coin", new Loot(1, 0), new CircleCollider(5), new Sprite("assets/coin.png"));
    terrain.spawn("key", new Loot(0, 1), new CircleCollider(6), new Sprite("assets/key.png"));
    terrain.spawn("slime", walker(new Slime(), "assets/slime.png"));
    Entity hero = terrain.spawn("start", walker(new Player(), "assets/hero.png")).get(0);
    world.setState(new Purse(0, 0));
    RIG.cutTo(world, hero);

    Speech.install(world, systems, TALK);
    PathFinder paths = PathFinder.of(walls).withDiagonals().within(SCENT);
    systems
        .add("steer", TemplateGame::steer)
        .add("talk", TemplateGame::talk)
        .add("chase", current -> chase(current, paths))
        .add("move", Motion::move)
        .add("collide", Collisions::detect)
        .add("stop at walls", Response::slide)
        .add("meet things", TemplateGame::meetThings)
        .add("use tiles", TemplateGame::useTiles)
        .add("camera", current -> RIG.follow(current, hero));
  }

  /** A round shape slips past corners and into doorways. */
  private static Component[] walker(Component tag, String picture) {
    return new Component[] {
      tag, new Sprite(picture), new CircleCollider(6), new Velocity(0, 0), new Slide()
    };
  }

  private static void steer(World world) {
    InputState keys = InputState.of(world);
    head(
        world, world.single(Player.class), keys.axis(LEFT, RIGHT), keys.axis(UP, DOWN), HERO_SPEED);
  }

  private static void talk(World world) {
    if (InputState.of(world).pressed(TALK)) {
      boolean hasKey = world.state(Purse.class).keys() > 0;
      Speech.say(world, "You", hasKey ? "Now for the door." : "There is a key to the east.");
    }
  }

  private static void chase(World world, PathFinder paths) {
    Position hero = world.get(world.single(Player.class), Position.class);
    for (Entity slime : world.query(Slime.class).entities()) {
      Position at = world.get(slime, Position.class);
      List<Position> way = paths.find(at, hero);
      Position next = way.isEmpty() ? at : way.size() == 1 ? hero : way.get(0);
      head(world, slime, next.x() - at.x(), next.y() - at.y(), SLIME_SPEED);
    }
  }

  private static void head(World world, Entity walker, double x, double y, double speed) {
    double scale = speed / Math.max(1, Maths.length(x, y));
    world.set(walker, new Velocity(x * scale, y * scale));
  }

  private static void meetThings(World world) {
    CollisionEvents events = CollisionEvents.of(world);
    events.between(
        Player.class,
        Loot.class,
        (hero, thing) -> {
          Loot loot = world.get(thing, Loot.class);
          gain(world, world.get(thing, Position.class), loot.coins(), loot.keys());
          world.despawn(thing);
        });
    events.between(
        Player.class,
        Slime.class,
        (hero, slime) -> {
          AudioManager.of(world).play("assets/crash.wav");
          world.setState(new GameOver("Slimed", purse(world)));
        });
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
    Position hero = world.get(world.single(Player.class), Position.class);
    if (terrain.cellAt("floor", hero.x(), hero.y()).properties().flag("exit")) {
      world.setState(new GameOver("You got out", purse(world)));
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
    Terrain.of(world).draw(graphics);
    graphics.sprites();
    graphics.onScreen();
    graphics.box(WIDTH / 2, 6, WIDTH, 12, 0x2a2139);
    graphics.text(purse(world), 4, 6, 8, Align.LEFT, 0xfff6e5);
  }
}
