package dev.pekoe.arcade.encore.rules;

import dev.pekoe.arcade.encore.model.Looking;
import dev.pekoe.arcade.encore.model.Place;
import dev.pekoe.arcade.encore.model.Stage;
import dev.pekoe.ecs.GameSystem;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.platformer.Platformer;
import dev.pekoe.scenes.Scenes;

/** Sets a run up, and lists the systems in the order that they run. */
public final class Rules {
  private Rules() {}

  public static void install(World world, Schedule systems) {
    Place first = Tour.start(world);
    Scenery.install(world);
    Scenes<Place> scenes = Place.SCENES;
    systems.add("speed", Tour::hearSpeed);
    scenes.install(world, systems, first);
    systems
        .add("enter", scenes.onEnter(Place.ROOM, Director::enter))
        .add("usher", Usher::admit)
        .add("page", Tour::obeyPage)
        .add("intermission", Tour::intermit)
        .add("look", scenes.only(Place.ROOM, Lookout::look))
        .add("map", scenes.only(Place.MAP, unlessWaiting(Tour::browse)))
        .add("ending", scenes.only(Place.ENDING, Tour::end))
        .add("direct", scenes.only(Place.ROOM, unlessWaiting(Director::direct)))
        .add("perform", rolling(Cast::perform))
        .add("lifts", rolling(Machinery::driveLifts));
    Platformer.addTo(systems, Rules::isRolling)
        .add("note moves", rolling(Cast::noteMoves))
        .add("springs", rolling(Props::spring))
        .add("crumbles", rolling(Props::crumble))
        .add("keys", rolling(Props::carryKeys))
        .add("switches", rolling(Machinery::pressSwitches))
        .add("doors", rolling(Machinery::workDoors))
        .add("turrets", rolling(Hazards::aimTurrets))
        .add("hazards", rolling(Hazards::harm))
        .add("finish", rolling(Director::finish));
  }

  private static boolean isRolling(World world) {
    return Stage.of(world).isRolling() && Place.of(world) == Place.ROOM && !isWaiting(world);
  }

  private static boolean isWaiting(World world) {
    return Looking.orInMenu(world) || Place.SCENES.isChanging(world);
  }

  private static GameSystem rolling(GameSystem system) {
    return world -> {
      if (isRolling(world)) {
        system.run(world);
      }
    };
  }

  private static GameSystem unlessWaiting(GameSystem system) {
    return world -> {
      if (!isWaiting(world)) {
        system.run(world);
      }
    };
  }
}
