package dev.pekoe.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Rewind;
import dev.pekoe.app.Session;
import dev.pekoe.collision.Collider;
import dev.pekoe.collision.Collisions;
import dev.pekoe.collision.Solid;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.GameSystem;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Action;
import dev.pekoe.maps.Cell;
import dev.pekoe.maps.LayerShapes;
import dev.pekoe.maps.MapLayer;
import dev.pekoe.maps.Terrain;
import dev.pekoe.maps.TileMap;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Timer;
import dev.pekoe.motion.Timers;
import dev.pekoe.platformer.Moved;
import dev.pekoe.platformer.Platformer;
import dev.pekoe.testkit.Playtest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Features in every order, with seeded timings. Each thing that happens must be heard once. */
class FeatureOrderTest {
  private static final int SEEDS = Integer.getInteger("soak.seeds", 4);
  private static final int BUSY_TICKS = 300;
  private static final Action TALK = new Action("Talk", "KeyT");
  private static final Scenes<Place> SCENES = new Scenes<>(Place.values());

  enum Place {
    HALL,
    CELLAR
  }

  /** The last is a system of the game's own that skips the rest of some ticks. */
  enum Feature {
    SCENES,
    SPEECH,
    PLATFORMER,
    TIMERS,
    TERRAIN,
    REWIND,
    OWN_PAUSE
  }

  record Furniture() implements Component {}

  /** Speaks, leaves and pauses at ticks that its seed picks, and notes what its systems hear. */
  private static final class House implements Game {
    final List<Feature> order;
    final int seed;
    final List<String> heard = new ArrayList<>();
    int said;
    int begun = 1;

    House(List<Feature> order, int seed) {
      this.order = order;
      this.seed = seed;
    }

    boolean has(Feature feature) {
      return order.contains(feature);
    }

    /** The same for a tick in every order. */
    boolean chance(World world, int salt, int oneIn) {
      return world.tick() < BUSY_TICKS
          && new Random(new Random(seed * 1_000_003L + world.tick() * 31L + salt).nextLong())
                  .nextInt(oneIn)
              == 0;
    }

    @Override
    public GameInfo info() {
      return new GameInfo("house", "House").control("Talk", TALK);
    }

    @Override
    public void setUp(World world, Schedule systems) {
      order.forEach(feature -> install(feature, world, systems));
      if (seed % 3 == 0) {
        say(world);
      }
      systems.add("listen", this::listen);
      if (has(Feature.SCENES)) {
        for (Place place : Place.values()) {
          GameSystem fill = SCENES.onEnter(place, this::fill);
          systems.add("fill " + place, now -> fill.run(now));
        }
      }
      systems.add("act", this::act);
    }

    void install(Feature feature, World world, Schedule systems) {
      switch (feature) {
        case SCENES -> SCENES.install(world, systems, Place.HALL);
        case SPEECH -> Speech.install(world, systems, TALK);
        case PLATFORMER -> {
          world.spawn(new Position(0, 400), new Collider(900, 20), new Solid(), new Lasting());
          for (int i = 0; i < 5; i++) {
            Platformer.spawn(world, new Position(20 * i, 370 - 70 * i), 10, 16, new Lasting());
          }
          Platformer.addTo(systems);
        }
        case TIMERS -> {
          for (int i = 0; i < 5; i++) {
            world.spawn(new Timer(0.1 + 0.7 * i), new Lasting());
          }
          systems.add("timers", Timers::run);
        }
        case TERRAIN -> {
          Terrain.install(
              world, TileMap.of(MapLayer.ofCells("ground", 16, 4, 1, (x, y) -> Cell.of(1))));
          Collisions.addTiles(world, LayerShapes.of(world, "ground"), new Solid(), new Lasting());
        }
        case REWIND -> {
          Rewind.install(world, 0.1, List.of());
          systems.add("record", now -> Rewind.of(now).record());
        }
        case OWN_PAUSE ->
            systems.add(
                "pause",
                now -> {
                  if (chance(now, 1, 2)) {
                    now.skipRestOfTick();
                  }
                });
      }
    }

    void say(World world) {
      if (has(Feature.SPEECH) && !Speech.isOpen(world)) {
        Speech.say(world, "Owl " + said++, "Mind the step.");
      }
    }

    void listen(World world) {
      world.events(Speech.Ended.class).forEach(ended -> heard.add("ended " + ended.speaker()));
      world.events(Timer.Rang.class).forEach(rang -> heard.add("rang " + rang.entity()));
      world.events(Moved.class).forEach(moved -> heard.add("landed " + moved.body()));
    }

    void fill(World world) {
      heard.add("entered " + SCENES.current(world));
      world.spawn(new Furniture());
      if (chance(world, 2, 2)) {
        say(world);
      }
    }

    void act(World world) {
      if (has(Feature.SCENES)) {
        assertThat(world.query(Furniture.class).count()).as("furniture").isEqualTo(1);
      }
      boolean leaves = has(Feature.SCENES) && chance(world, 3, 12);
      if (chance(world, 4, leaves ? 2 : 15)) {
        say(world);
      }
      if (leaves) {
        begun++;
        SCENES.go(world, Place.values()[world.tick() % 2], world.tick() % 3 * 0.2);
      }
    }

    /** The player reads at a seeded pace. Returns what the player saw on each tick. */
    List<String> play(Playtest game) {
      Random player = new Random(seed);
      List<String> seen = new ArrayList<>();
      int openFor = 0;
      for (int tick = 0; tick < 2 * BUSY_TICKS; tick++) {
        if (player.nextInt(tick < BUSY_TICKS ? 12 : 3) == 0) {
          game.tap(TALK);
        }
        World world = game.run(1).world();
        openFor = Speech.isOpen(world) ? openFor + 1 : 0;
        Scene scene = has(Feature.SCENES) ? world.state(Scene.class) : null;
        if (scene != null && openFor > 13 && !has(Feature.OWN_PAUSE)) {
          assertThat(scene.veil()).as("the fade over the box").isZero();
        }
        seen.add(scene + Speech.page(world) + heard.size());
      }
      return seen;
    }

    long count(String what) {
      return heard.stream().filter(line -> line.startsWith(what)).count();
    }
  }

  static Stream<List<Feature>> pairs() {
    return Stream.of(Feature.values())
        .flatMap(a -> Stream.of(Feature.values()).filter(b -> a != b).map(b -> List.of(a, b)));
  }

  private static void assertNothingIsLost(List<Feature> order, int seed) {
    House house = new House(order, seed);
    house.play(Playtest.start(house));
    String run = order + ", seed " + seed;
    assertThat(house.count("entered"))
        .as(run)
        .isEqualTo(house.has(Feature.SCENES) ? house.begun : 0);
    assertThat(house.count("ended")).as(run).isEqualTo(house.said);
    assertThat(house.heard.stream().filter(line -> !line.startsWith("entered")))
        .as(run)
        .doesNotHaveDuplicates();
    // A pause of the game's own keeps only what scenes and speech have to say.
    for (Feature source : List.of(Feature.TIMERS, Feature.PLATFORMER)) {
      if (house.has(source) && order.indexOf(source) > order.indexOf(Feature.OWN_PAUSE)) {
        assertThat(house.count(source == Feature.TIMERS ? "rang" : "landed")).as(run).isEqualTo(5);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("pairs")
  void noPairLosesAnEventOrRepeatsOne(List<Feature> pair) {
    for (int seed = 0; seed < SEEDS; seed++) {
      assertNothingIsLost(pair, seed);
    }
  }

  @Test
  void norDoAllOfThemInAnyOrder() {
    for (int seed = 0; seed < 5 * SEEDS; seed++) {
      List<Feature> order = new ArrayList<>(List.of(Feature.values()));
      Collections.shuffle(order, new Random(seed));
      assertNothingIsLost(order.subList(0, order.size() - seed % 2), seed);
    }
  }

  @Test
  void scenesAndSpeechGiveTheSameTicksInEitherOrder() {
    for (int seed = 0; seed < 5 * SEEDS; seed++) {
      House one = new House(List.of(Feature.SCENES, Feature.SPEECH), seed);
      House other = new House(List.of(Feature.SPEECH, Feature.SCENES), seed);
      Playtest first = Playtest.start(one);
      Playtest second = Playtest.start(other);
      assertThat(one.play(first)).isEqualTo(other.play(second));
      assertThat(first.world().hash()).isEqualTo(second.world().hash());
      assertThat(first.events(Speech.Ended.class))
          .hasSize(one.said)
          .isEqualTo(second.events(Speech.Ended.class));
      assertThat(Math.min(one.said, one.begun)).isGreaterThan(1);
    }
  }

  /** Adds a system that fills the hall before, between and after two features. */
  private static Game filledThrice(List<Feature> order, GameSystem between) {
    House house = new House(order, BUSY_TICKS + 1);
    return new Game() {
      @Override
      public GameInfo info() {
        return house.info();
      }

      @Override
      public void setUp(World world, Schedule systems) {
        for (int i = 0; i <= order.size(); i++) {
          systems.add("fill " + i, SCENES.onEnter(Place.HALL, now -> now.spawn(new Furniture())));
          if (i == 1) {
            systems.add("between", between);
          }
          if (i < order.size()) {
            house.install(order.get(i), world, systems);
          }
        }
      }
    };
  }

  @Test
  void eachOnEnterRunsOnceWhereverItWasAdded() {
    for (List<Feature> order :
        List.of(List.of(Feature.SCENES, Feature.SPEECH), List.of(Feature.SPEECH, Feature.SCENES))) {
      Playtest game = Playtest.start(filledThrice(order, now -> {}));
      Speech.say(game.world(), "Owl", "Once upon a time.");
      game.run(60).tap(TALK).run(5);
      assertThat(game.world().query(Furniture.class).count()).isEqualTo(3);
    }
  }

  @Test
  void aRewindIntoTheMiddleOfAScenesFirstTickStillFillsIt() {
    GameSystem travel =
        world -> {
          if (world.tick() < 4) {
            Rewind.of(world).record();
          } else if (Rewind.of(world).stepBack()) {
            world.skipRestOfTick();
          }
        };
    Playtest game = Playtest.start(filledThrice(List.of(Feature.SCENES, Feature.SPEECH), travel));
    Rewind.install(game.world(), 1, List.of());
    assertThat(game.run(6).world().query(Furniture.class).count()).isEqualTo(1);
    assertThat(game.run(5).world().query(Furniture.class).count()).isEqualTo(3);
  }

  @Test
  void whatIsQueuedIsRolledBackWithTheWorld() {
    House house = new House(List.of(Feature.TIMERS, Feature.SCENES), 0);
    Session session = new Session(house, 0);
    SCENES.go(session.world(), Place.CELLAR, 1);
    session.step(20);
    Snapshot fading = session.world().snapshot();
    session.step(11);
    assertThat(house.count("rang")).isEqualTo(1);
    session.world().restore(fading);
    for (int tick = 0; tick < 11; tick++) {
      session.simulation().systems.tick(session.world());
    }
    assertThat(house.count("rang")).isEqualTo(2);
  }
}
