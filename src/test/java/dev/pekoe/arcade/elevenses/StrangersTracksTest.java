package dev.pekoe.arcade.elevenses;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.app.Session;
import dev.pekoe.arcade.elevenses.model.Contraption;
import dev.pekoe.arcade.elevenses.model.ContraptionKind;
import dev.pekoe.arcade.elevenses.model.Crowding;
import dev.pekoe.arcade.elevenses.model.GroundPoint;
import dev.pekoe.arcade.elevenses.model.Load;
import dev.pekoe.arcade.elevenses.model.Parameter;
import dev.pekoe.arcade.elevenses.model.Place;
import dev.pekoe.arcade.elevenses.model.Stage;
import dev.pekoe.arcade.elevenses.model.Surface;
import dev.pekoe.arcade.elevenses.model.Track;
import dev.pekoe.math.Rng;
import dev.pekoe.motion.Position;
import dev.pekoe.physics.internal.PhysicsWork;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Tracks that keep to the limits and are otherwise as bad as can be. */
class StrangersTracksTest {
  /** A tick's cost grows with the pairs of shapes that are near each other. */
  private static final int MOST_PAIRS_A_SEAT = 4000;

  /** As many of one kind as fit, at their largest or smallest, from on top of the trolley on. */
  static Track heapOf(ContraptionKind kind, boolean largest) {
    Contraption one = kind.at(0, 0);
    for (int i = 0; i < kind.parameters.size(); i++) {
      one = one.withValue(i, largest ? Integer.MAX_VALUE : Integer.MIN_VALUE);
    }
    Contraption heaped = one;
    int[] tries = {0};
    return filled(
        new Track("", Place.MANOR, Load.EGGS, teeth(1000, 0, 12), List.of()),
        () -> heaped.movedTo(840 + 200 * (tries[0]++ / 6), 0));
  }

  /** Clumps of ground as jagged and as dense as can be, one in each stretch. */
  private static List<GroundPoint> teeth(int x, int y, int clumps) {
    List<GroundPoint> teeth = new ArrayList<>();
    for (int i = 0; i < clumps * Crowding.MOST_POINTS; i++) {
      int along =
          Crowding.STRETCH * (i / Crowding.MOST_POINTS)
              + Track.LEAST_STEP * (i % Crowding.MOST_POINTS);
      teeth.add(new GroundPoint(x + along, y - 150 * (i % 2), false, Surface.values()[i % 4]));
    }
    return teeth;
  }

  /** Every ball rolls into one pit of teeth, bridges and loops, whatever the limits on a start. */
  static Track funnel(int ballSize) {
    List<GroundPoint> ground = new ArrayList<>();
    ground.add(new GroundPoint(0, -4000, false, Surface.POLISH));
    for (GroundPoint tooth : teeth(4000, 0, 1)) {
      ground.add(new GroundPoint(tooth.x(), tooth.y(), false, Surface.FLOOR));
    }
    ground.add(new GroundPoint(8200, -4000, false, Surface.FLOOR));
    List<Contraption> wanted = new ArrayList<>();
    for (int i = 0; i < 20; i++) {
      int x = 400 + 380 * i;
      wanted.add(
          new Contraption(
              ContraptionKind.BALLS, x, -Math.abs(x - 4000) - 700, List.of(4, ballSize, 0)));
    }
    for (int i = 0; i < 4; i++) {
      wanted.add(ContraptionKind.BRIDGE.at(3850, -170 - 60 * i));
      wanted.add(ContraptionKind.LAMP.at(3900 + 100 * i, -600));
    }
    wanted.add(ContraptionKind.LOOP.at(4100, 0));
    int[] tries = {0};
    return filled(
        new Track("", Place.MANOR, Load.EGGS, ground, List.of()),
        () -> wanted.get(Math.min(tries[0]++, wanted.size() - 1)));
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
    for (int x = 600;
        ground.size() < Crowding.MOST_POINTS;
        x += Track.LEAST_STEP + random.nextInt(80)) {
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
  void everyBallInOnePitPlays() {
    assertPlays(funnel(20), 1, 400);
    assertPlays(funnel(160), 1, 400);
  }

  @Test
  void aCrowdIsRefusedWithItsCauseAndItsPlace() {
    assertRefused(ContraptionKind.SHELF, 6, 0, "At most 5 things can overlap in one spot");
    assertRefused(ContraptionKind.LAMP, 5, 200, "4 lamps fit in 1,000 units");
    assertRefused(ContraptionKind.SPRINGBOARD, 17, 60, "16 contraptions fit");
    assertRefused(ContraptionKind.BALLS, 5, 20, "24 dominoes and balls fit");
    assertRefused(ContraptionKind.BRIDGE, 6, 20, "60 planks, steps and other parts fit");
    List<GroundPoint> ground = teeth(0, 0, 1);
    ground.add(new GroundPoint(999, 0, true, Surface.FLOOR));
    assertThatThrownBy(() -> TrackFormatTest.level(List.of()).withGround(ground))
        .hasMessage(
            "At most 50 points of the ground fit in 1,000 units, and there are more near x = 999");
  }

  /** One fewer is accepted. */
  private static void assertRefused(ContraptionKind kind, int count, int apart, String cause) {
    List<Contraption> row = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      row.add(kind.at(i * apart, 0));
    }
    assertThat(TrackFormatTest.level(row.subList(1, count)).contraptions()).hasSize(count - 1);
    assertThatThrownBy(() -> TrackFormatTest.level(row)).hasMessageContaining(cause);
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

    for (int tick = players > 1 ? -Stage.COUNTDOWN : 0; tick < ticks; tick++) {
      session.step(1);
      assertThat(PhysicsWork.pairs(session.world())).isLessThan(players * MOST_PAIRS_A_SEAT);
    }

    assertThat(session.world().entityCount()).isEqualTo(entities).isLessThan(3000);
    session
        .world()
        .query(Position.class)
        .forEach((entity, at) -> assertThat(Math.abs(at.x()) + Math.abs(at.y())).isLessThan(1e7));
  }
}
