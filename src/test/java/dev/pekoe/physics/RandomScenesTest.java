package dev.pekoe.physics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.collision.CollisionEvent;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.collision.CollisionLayers;
import dev.pekoe.collision.Space;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Snapshot;
import dev.pekoe.ecs.internal.state.StateBuffer;
import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RandomScenesTest {
  private static final int SEEDS = Integer.getInteger("soak.seeds", 6);

  @Test
  void noSceneGainsEnergyOrLeaksFromItsRoom() {
    // In these two, a blow spins a jointed body faster than its joint can follow.
    int[] violent = {39, 75};
    for (int i = -violent.length; i < 2 * SEEDS; i++) {
      int seed = i < 0 ? violent[-1 - i] : i;
      Lab lab = RandomScene.of(seed, seed % 4 == 3 ? 20_000 : 400);
      double floor = 0;
      for (Entity body : lab.bodies()) {
        floor -= lab.physics.weight(body) * RandomScene.HALF;
      }
      double start = lab.energy() - floor;
      double least = start;
      for (int tick = 0; tick < 300; tick += 3) {
        double energy = lab.run(3).energy() - floor;
        assertThat(energy).as("seed %d, tick %d", seed, tick).isLessThan(least + start * 0.01);
        least = Math.min(least, energy);
        for (Entity body : lab.bodies()) {
          Position centre = lab.physics.centreOfMass(body);
          assertThat(Math.max(Math.abs(centre.x()), Math.abs(centre.y())))
              .as("seed %d, tick %d", seed, tick)
              .isLessThan(RandomScene.HALF);
        }
      }
    }
  }

  @Test
  void aRestoredRunHasTheHashesOfTheFirstInTheSameWorldOrANewOne() {
    for (int seed = 0; seed < SEEDS; seed++) {
      Lab first = meddled(seed);
      List<Snapshot> snapshots = new ArrayList<>();
      List<String> hashes = new ArrayList<>();
      for (int tick = 0; tick < 420; tick++) {
        snapshots.add(first.world.snapshot());
        hashes.add(first.world.hash());
        first.run(1);
      }
      Rng random = new Rng(seed);
      Lab other = meddled(seed);
      for (int attempt = 0; attempt < 24; attempt++) {
        Lab lab = attempt % 2 == 0 ? first : attempt % 6 == 1 ? meddled(seed) : other;
        int from = Maths.floor(random.between(0, 400));
        lab.world.restore(snapshots.get(from));
        for (int tick = from; tick < from + 20; tick++) {
          if (attempt % 3 == 0) {
            // Drawing and bots make queries between ticks.
            Space.of(lab.world).ray(-200, -200, 200, 200, CollisionLayers.ALL);
          }
          if (!lab.world.hash().equals(hashes.get(tick))) {
            Lab wanted = meddled(seed);
            wanted.world.restore(snapshots.get(tick));
            assertThat(lab.world.dump())
                .as("seed %d, from %d to %d", seed, from, tick)
                .isEqualTo(wanted.world.dump());
          }
          lab.run(1);
        }
      }
    }
  }

  @Test
  void aRewindInPlayComesBackToTheSameRun() {
    Lab lab = RandomScene.of(1, 100);
    lab.run(40);
    Snapshot moment = lab.world.snapshot(StateBuffer.Scope.MOMENT);
    List<Position> first = lab.run(60).bodies().stream().map(lab::at).toList();
    lab.world.rewindTo(moment, List.of());
    assertThat(lab.run(60).bodies().stream().map(lab::at)).containsExactlyElementsOf(first);
  }

  private static Lab meddled(int seed) {
    Lab lab = RandomScene.of(seed, 100);
    lab.systems.add("meddle", RandomScene::meddle);
    return lab;
  }

  @Test
  void eachContactThatBeginsEndsOnce() {
    for (int seed = 0; seed < SEEDS; seed++) {
      Lab lab = meddled(seed);
      CollisionEvents events = CollisionEvents.of(lab.world);
      Set<CollisionEvent> open = new HashSet<>();
      for (int tick = 0; tick < 400; tick++) {
        lab.run(1);
        for (int i = 0; i < events.endedCount(); i++) {
          assertThat(open.remove(events.ended(i))).isTrue();
        }
        for (int i = 0; i < events.size(); i++) {
          assertThat(open.add(events.get(i))).isEqualTo(events.began(i));
        }
        assertThat(open).hasSize(events.size());
      }
    }
  }
}
