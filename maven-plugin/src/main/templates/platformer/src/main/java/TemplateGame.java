package games.template;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.GameOver;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.collision.Bounds;
import dev.pekoe.collision.Collider;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Confined;
import dev.pekoe.collision.OneWay;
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
import dev.pekoe.graphics.Mirror;
import dev.pekoe.graphics.Sprite;
import dev.pekoe.input.Action;
import dev.pekoe.input.InputState;
import dev.pekoe.input.Player;
import dev.pekoe.maps.LayerShapes;
import dev.pekoe.maps.MapObject;
import dev.pekoe.maps.Terrain;
import dev.pekoe.maps.TileMap;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Velocity;
import dev.pekoe.platformer.CornerCorrection;
import dev.pekoe.platformer.Dash;
import dev.pekoe.platformer.Intent;
import dev.pekoe.platformer.Jump;
import dev.pekoe.platformer.LiftMomentum;
import dev.pekoe.platformer.Moved;
import dev.pekoe.platformer.Platformer;
import dev.pekoe.platformer.Pushable;
import dev.pekoe.platformer.Run;
import dev.pekoe.platformer.Stance;
import dev.pekoe.platformer.WallJump;
import dev.pekoe.platformer.WallSlide;
import java.util.List;

/** Gather coins and reach the flag. The level is assets/level.tmx, which opens in Tiled. */
public final class TemplateGame implements Game {
  static final double WIDTH = 400;
  static final double HEIGHT = 208;
  static final double LIFT_SPEED = 50; // pixels a second
  static final int LIFT_TICKS = 130; // each way
  static final Burst DUST = new Burst(6, 50, 1.5, 0.3, 0xfff6e5);
  static final TileMap LEVEL = TileMap.load("assets/level.tmx");
  static final CameraRig RIG = new CameraRig(WIDTH, HEIGHT).deadZone(32, 64).within(LEVEL.bounds());

  static final Action LEFT = new Action("Left", "ArrowLeft", "KeyA");
  static final Action RIGHT = new Action("Right", "ArrowRight", "KeyD");
  static final Action DOWN = new Action("Down", "ArrowDown", "KeyS");
  static final Action JUMP = new Action("Jump", "Space", "ArrowUp");
  static final Action DASH = new Action("Dash", "KeyX");

  record Coin() implements Component {}

  record Flag() implements Component {}

  record Lift() implements Component {}

  record Spikes() implements Component {}

  record Purse(int coins) implements State {}

  @Override
  public GameInfo info() {
    return new GameInfo("@id@", "@title@")
        .screen(WIDTH, HEIGHT, 0x9fd8f5)
        .pixelArt()
        .control("Run", LEFT, RIGHT)
        .control("Jump", JUMP)
        .control("Dash", DASH)
        .control("Drop, with jump", DOWN);
  }

  @Override
  public void setUp(World world, Schedule systems) {
    Terrain terrain = Terrain.install(world, LEVEL);
    LayerShapes ground = LayerShapes.of(world, "ground");
    Collisions.addTiles(world, ground.withFlag("solid"), new Solid());
    Collisions.addTiles(world, ground.withFlag("deadly"), new Spikes());
    terrain.spawn("coin", new Coin(), new Collider(10, 10), new Sprite("assets/coin.png"));
    terrain.spawn("flag", new Flag(), new Collider(8, 32), new Sprite("assets/flag.png"));
    Sprite lift = new Sprite("assets/lift.png");
    terrain.spawn("lift", new Lift(), new Solid(), new OneWay(), new Collider(48, 8), lift);
    for (MapObject crate : LEVEL.objects("crate")) {
      Platformer.spawn(
          world,
          crate.position(),
          16,
          16,
          new Solid(),
          new Pushable(),
          new Sprite("assets/crate.png"));
    }
    Entity hero =
        Platformer.spawn(
            world, LEVEL.object("start").position(), 10, 16, new Player(), new Confined(0));
    // Each move has numbers to tune, as in new Run(140, 2000, 800, 0.65).
    List.of(
            new Run(),
            new Jump(),
            new WallSlide(),
            new WallJump(),
            new Dash(),
            new CornerCorrection(),
            new LiftMomentum())
        .forEach(move -> world.add(hero, move));
    world.setState(new Bounds(0, -HEIGHT, LEVEL.width(), LEVEL.height()));
    world.setState(new Purse(0));
    RIG.cutTo(world, hero);

    systems.add("steer", TemplateGame::steer).add("lifts", TemplateGame::driveLifts);
    Platformer.addTo(systems)
        .add("meet things", TemplateGame::meetThings)
        .add("animate", TemplateGame::animate)
        .add("camera", current -> RIG.follow(current, hero));
  }

  private static void steer(World world) {
    InputState keys = InputState.of(world);
    boolean jump = keys.held(JUMP) || keys.pressed(JUMP);
    Intent intent =
        new Intent(keys.axis(LEFT, RIGHT), keys.strength(DOWN), jump, keys.pressed(DASH));
    world.set(world.single(Player.class), intent);
  }

  private static void driveLifts(World world) {
    double dx = world.tick() / LIFT_TICKS % 2 == 0 ? LIFT_SPEED : -LIFT_SPEED;
    world.query(Lift.class).forEach((lift, tag) -> world.add(lift, new Velocity(dx, 0)));
  }

  private static void meetThings(World world) {
    CollisionEvents events = CollisionEvents.of(world);
    events.between(
        Player.class,
        Coin.class,
        (hero, coin) -> {
          Effects.of(world).burst(world.get(coin, Position.class), DUST);
          AudioManager.of(world).play("assets/point.wav");
          world.setState(new Purse(world.state(Purse.class).coins() + 1));
          world.despawn(coin);
        });
    events.between(
        Player.class,
        Flag.class,
        (hero, flag) -> world.setState(new GameOver("You made it", coins(world))));
    events.betweenTiles(
        Player.class,
        Spikes.class,
        (hero, tile) -> {
          AudioManager.of(world).play("assets/crash.wav");
          world.set(hero, LEVEL.object("start").position());
          world.set(hero, new Velocity(0, 0));
        });
  }

  private static void animate(World world) {
    Entity hero = world.single(Player.class);
    Stance stance = world.get(hero, Stance.class);
    String frames =
        switch (stance.pose()) {
          case STANDING -> "assets/hero.json#stand";
          case RUNNING -> "assets/hero.json#run";
          default -> "assets/hero.json#jump";
        };
    world.add(hero, new Sprite(frames));
    world.add(hero, new Mirror(stance.facing() < 0, false));
    for (Moved moved : world.events(Moved.class)) {
      Position at = world.get(moved.body(), Position.class);
      Effects.of(world).burst(new Position(at.x(), at.y() + 8), DUST);
    }
  }

  private static String coins(World world) {
    return "Coins: " + world.state(Purse.class).coins() + " of " + LEVEL.objects("coin").size();
  }

  @Override
  public void draw(World world, Graphics graphics) {
    Terrain.of(world).draw(graphics);
    graphics.sprites();
    graphics.onScreen();
    graphics.text(coins(world), 6, 10, 10, Align.LEFT, 0x2a2139);
  }
}
