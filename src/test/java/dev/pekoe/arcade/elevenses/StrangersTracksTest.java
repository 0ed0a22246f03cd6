package dev.pekoe.arcade.elevenses;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Session;
import dev.pekoe.arcade.elevenses.model.Contraption;
import dev.pekoe.arcade.elevenses.model.ContraptionKind;
import dev.pekoe.arcade.elevenses.model.GroundPoint;
import dev.pekoe.arcade.elevenses.model.Load;
import dev.pekoe.arcade.elevenses.model.Parameter;
import dev.pekoe.arcade.elevenses.model.Place;
import dev.pekoe.arcade.elevenses.model.Stage;
import dev.pekoe.arcade.elevenses.model.Surface;
import dev.pekoe.arcade.elevenses.model.Track;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Tracks that keep to the limits and are otherwise as bad as can be. */
class StrangersTracksTest {
  /** As many of one kind as fit, at their largest or smallest, all on top of the trolley. */
  static Track heapOf(ContraptionKind kind, boolean largest) {
    Contraption one = kind.at(840, 0);
    for (int i = 0; i < kind.parameters.size(); i++) {
      one = one.withValue(i, largest ? Integer.MAX_VALUE : Integer.MIN_VALUE);
    }
    List<GroundPoint> teeth = new ArrayList<>();
    for (int i = 0; i < Track.MOST_POINTS; i++) {
      teeth.add(
          new GroundPoint(
              1000 + Track.LEAST_STEP * i, -150 * (i % 2), false, Surface.values()[i % 4]));
    }
    Contraption heaped = one;
    return filled(TrackFormatTest.level(List.of()).withGround(teeth), () -> heaped);
  }

  private static Track filled(Track empty, Supplier<Contraption> next) {
    Track track = empty;
    for (int i = 0; i < Track.MOST_CONTRAPTIONS; i++) {
      List<Contraption> more = new ArrayList<>(track.contraptions());
      more.add(next.get());
      try {
        track = track.withContraptions(more);
      } catch (IllegalArgumentException full) {
        // A smaller one may still fit.
      }
    }
    return track;
  }

  static Track jumble(int seed) {
    Rng random = new Rng(seed);
    List<GroundPoint> ground = new ArrayList<>();
    int rough = 1 << random.nextInt(13);
    for (int x = 600; ground.size() < 60; x += Track.LEAST_STEP + random.nextInt(80)) {
      Surface surface = Surface.values()[random.nextInt(4)];
      ground.add(
          new GroundPoint(
              x,
              ground.isEmpty() ? 0 : random.nextInt(rough) - rough / 2,
              random.chance(0.5),
              surface));
    }
    return filled(
        new Track("", Place.MANOR, Load.values()[seed % Load.values().length], ground, List.of()),
        () -> {
          ContraptionKind kind =
              ContraptionKind.values()[random.nextInt(ContraptionKind.values().length)];
          Contraption it = kind.at(random.nextInt(1400), random.nextInt(400) - 300);
          for (int i = 0; i < kind.parameters.size(); i++) {
            Parameter range = kind.parameters.get(i);
            it =
                it.withValue(
                    i,
                    (int) random.between(range.min() - range.step(), range.max() + range.step()));
          }
          return it;
        });
  }

  @ParameterizedTest
  @EnumSource
  void aHeapOfOneKindPlays(ContraptionKind kind) {
    assertPlays(heapOf(kind, kind != ContraptionKind.DOMINOES), 1, 20);
  }

  @Test
  void aJumblePlaysAloneAndInARace() {
    for (int seed = 0; seed < Integer.getInteger("soak.seeds", 2); seed++) {
      assertPlays(jumble(seed), 1 + seed % 2, 240);
    }
  }

  private static void assertPlays(Track track, int players, int ticks) {
    Session session =
        Session.withData(new ElevensesGame(), 0, Map.of("players", players), track.toBytes())
            .autoplay();
    int entities = session.world().entityCount();

    session.step(ticks + (players > 1 ? Stage.COUNTDOWN : 0));

    assertThat(session.world().entityCount()).isEqualTo(entities).isLessThan(3000);
    session
        .world()
        .query(Position.class)
        .forEach((entity, at) -> assertThat(Math.abs(at.x()) + Math.abs(at.y())).isLessThan(1e7));
  }
}
