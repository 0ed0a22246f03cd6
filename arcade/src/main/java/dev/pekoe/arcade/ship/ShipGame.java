package dev.pekoe.arcade.ship;

import dev.pekoe.app.Bot;
import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.collision.Collider;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Fast;
import dev.pekoe.collision.Response;
import dev.pekoe.collision.Slide;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Appearance;
import dev.pekoe.graphics.Burst;
import dev.pekoe.graphics.Effects;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Sprite;
import dev.pekoe.input.Action;
import dev.pekoe.input.InputState;
import dev.pekoe.input.Player;
import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Motion;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import dev.pekoe.motion.Spin;
import dev.pekoe.motion.Velocity;
import dev.pekoe.ui.Numerals;

/** Fly, shoot rocks, and find the hidden zone. Read it from the top: numbers, set-up, systems. */
public final class ShipGame implements Game {
  static final double WIDTH = 1280;
  static final double HEIGHT = 720;
  static final double SHIP_SPEED = 420; // pixels a second
  static final double LASER_SPEED = 1100;
  static final int RELOAD_TICKS = 11;
  static final int TICKS_BETWEEN_ROCKS = 45;
  static final int POINTS_PER_ROCK = 10;
  static final int GOLD = 0xffd166;
  static final Burst RUBBLE = new Burst(26, 380, 5, 0.7, 0xffa36b);
  static final Burst SPARKS = new Burst(30, 420, 4, 0.6, GOLD);

  static final Action LEFT = new Action("Left", "ArrowLeft", "KeyA");
  static final Action RIGHT = new Action("Right", "ArrowRight", "KeyD");
  static final Action UP = new Action("Up", "ArrowUp", "KeyW");
  static final Action DOWN = new Action("Down", "ArrowDown", "KeyS");
  static final Action FIRE = new Action("Fire", "Space").autoFire();

  record Gun(int readyOnTick, boolean boosted) implements Component {}

  record Laser() implements Component {}

  record Rock() implements Component {}

  record BoostZone() implements Component {}

  record Score(int points) implements State {}

  /** The game. */
  public ShipGame() {}

  @Override
  public GameInfo info() {
    return new GameInfo("ship", "Ship")
        .summary("Fly, shoot the rocks, and find the hidden zone.")
        .picture("assets/player_ship.png")
        .keepScores()
        .replays(1)
        .screen(WIDTH, HEIGHT, 0x333333)
        .control("Fly", UP, LEFT, DOWN, RIGHT)
        .control("Fire", FIRE);
  }

  @Override
  public void setUp(World world, Schedule systems) {
    world.setState(new Score(0));
    world.spawn(
        new Player(),
        new Position(WIDTH / 2, HEIGHT / 2),
        new Velocity(0, 0),
        new Sprite("assets/player_ship.png", 64, 64),
        new Appearance(1, 1, 1),
        new Collider(58, 58),
        new Slide(),
        new Gun(0, false));
    // A collider without a sprite is invisible: one trigger zone, and four walls just off screen.
    world.spawn(new BoostZone(), new Position(300, 560), new Collider(240, 200));
    world.spawn(new Solid(), new Position(-50, HEIGHT / 2), new Collider(100, HEIGHT));
    world.spawn(new Solid(), new Position(WIDTH + 50, HEIGHT / 2), new Collider(100, HEIGHT));
    world.spawn(new Solid(), new Position(WIDTH / 2, -50), new Collider(WIDTH, 100));
    world.spawn(new Solid(), new Position(WIDTH / 2, HEIGHT + 50), new Collider(WIDTH, 100));
    for (double x : new double[] {150, 370, 910, 1130}) {
      spawnRock(world, new Position(x, world.random().between(100, 260)), 0);
    }
    systems
        .add("steer", ShipGame::steer)
        .add("fire", ShipGame::fire)
        .add("send rocks", ShipGame::sendRocks)
        .add("move", Motion::move)
        .add("collide", Collisions::detect)
        .add("stop at walls", Response::slide)
        .add("break shot rocks", ShipGame::breakShotRocks)
        .add("crash", ShipGame::crash)
        .add("boost", ShipGame::boost)
        .add("clear away", ShipGame::clearAway);
  }

  private static void steer(World world) {
    InputState input = InputState.of(world);
    double x = input.axis(LEFT, RIGHT);
    double y = input.axis(UP, DOWN);
    double speed = SHIP_SPEED / Math.max(1, Maths.length(x, y));
    world
        .query(Player.class, Velocity.class)
        .forEach((ship, player, old) -> world.set(ship, new Velocity(x * speed, y * speed)));
  }

  private static void fire(World world) {
    boolean wanted = InputState.of(world).held(FIRE);
    world
        .query(Gun.class, Position.class)
        .forEach(
            (ship, gun, at) -> {
              if (wanted && world.tick() >= gun.readyOnTick()) {
                world.set(ship, new Gun(world.tick() + RELOAD_TICKS, gun.boosted()));
                AudioManager.of(world).play("assets/laser.wav", 1, gun.boosted() ? 0.8 : 1);
                spawnLaser(world, at, 0);
                if (gun.boosted()) {
                  spawnLaser(world, at, -0.2);
                  spawnLaser(world, at, 0.2);
                }
              }
            });
  }

  private static void spawnLaser(World world, Position ship, double angle) {
    world.spawn(
        new Laser(),
        new Position(ship.x(), ship.y() - 30),
        Velocity.towards(angle - Math.PI / 2, LASER_SPEED),
        new Rotation(angle),
        new Sprite("assets/laser.svg", 16, 44),
        new Collider(8, 32),
        new Fast());
  }

  private static void sendRocks(World world) {
    if (world.tick() % TICKS_BETWEEN_ROCKS == 0) {
      Rng random = world.random();
      spawnRock(world, new Position(random.between(60, WIDTH - 60), -60), random.between(-30, 30));
    }
  }

  private static void spawnRock(World world, Position at, double drift) {
    Rng random = world.random();
    double size = random.between(52, 96);
    world.spawn(
        new Rock(),
        at,
        new Velocity(drift, random.between(45, 110)),
        new Rotation(random.between(0, Maths.TAU)),
        new Spin(random.between(-1, 1)),
        new Sprite(random.chance(0.5) ? "assets/rock_a.svg" : "assets/rock_b.svg", size, size),
        new Collider(size * 0.7, size * 0.7));
  }

  private static void breakShotRocks(World world) {
    CollisionEvents.of(world)
        .between(
            Laser.class,
            Rock.class,
            (laser, rock) -> {
              world.despawn(laser);
              shatter(world, rock, "assets/rock_break.wav");
              world.setState(new Score(world.state(Score.class).points() + POINTS_PER_ROCK));
            });
  }

  private static void crash(World world) {
    CollisionEvents.of(world)
        .between(
            Player.class,
            Rock.class,
            (ship, rock) -> {
              shatter(world, rock, "assets/crash.wav");
              Effects.of(world).shake(12);
            });
  }

  private static void shatter(World world, Entity rock, String sound) {
    Effects.of(world).burst(world.get(rock, Position.class), RUBBLE);
    AudioManager.of(world).play(sound, 1, world.random().between(0.85, 1.2));
    world.despawn(rock);
  }

  private static void boost(World world) {
    CollisionEvents collisions = CollisionEvents.of(world);
    collisions.endedBetween(
        Gun.class, BoostZone.class, (ship, zone) -> world.set(ship, new Gun(0, false)));
    collisions.beganBetween(
        Gun.class,
        BoostZone.class,
        (ship, zone) -> {
          world.set(ship, new Gun(0, true));
          Effects.of(world).burst(world.get(ship, Position.class), SPARKS);
          AudioManager.of(world).play("assets/boost.wav");
        });
  }

  private static void clearAway(World world) {
    world
        .query(Position.class)
        .with(Laser.class)
        .forEach(
            (laser, at) -> {
              if (at.y() < -20) {
                world.despawn(laser);
              }
            });
    world
        .query(Position.class)
        .with(Rock.class)
        .forEach(
            (rock, at) -> {
              if (at.y() > HEIGHT + 60 || at.x() < -60 || at.x() > WIDTH + 60) {
                world.despawn(rock);
              }
            });
  }

  @Override
  public void draw(World world, Graphics graphics) {
    graphics.sprites();
    world
        .query(Gun.class)
        .with(Position.class)
        .forEach(
            (ship, gun) -> {
              if (gun.boosted()) {
                Position at = graphics.at(ship);
                graphics.ring(at.x(), at.y(), 48, 3, GOLD);
                graphics.text("TRIPLE SHOT", at.x(), at.y() + 68, 18, Align.CENTER, GOLD);
              }
            });
    graphics.onScreen();
    graphics.text("SCORE", 28, 30, 16, Align.LEFT, 0xb8c0cc);
    graphics.text(
        Numerals.grouped(world.state(Score.class).points()), 28, 62, 38, Align.LEFT, 0xffffff);
  }

  @Override
  public int score(World world) {
    return world.state(Score.class).points();
  }

  @Override
  public Bot bot(Rng random) {
    return new ShipBot(random);
  }
}
