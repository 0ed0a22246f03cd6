package dev.pekoe.app.internal.shell.flow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.GameOver;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Action;
import dev.pekoe.input.InputState;
import dev.pekoe.testing.MapStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HotReloaderTest {
  private static final Action PUSH = new Action("Push", "KeyA");

  enum Edit {
    SOUND,
    THROWS_ON_TICK_100,
    ENDS_ON_TICK_100,
    THROWS_IN_SET_UP
  }

  record Pushed(int ticks) implements State {}

  private record Build(Edit edit) implements Game {
    @Override
    public GameInfo info() {
      return new GameInfo("build", "Build").control("Push", PUSH);
    }

    @Override
    public void setUp(World world, Schedule systems) {
      if (edit == Edit.THROWS_IN_SET_UP) {
        throw new IllegalArgumentException("on purpose");
      }
      world.setState(new Pushed(0));
      systems.add("push", this::push);
    }

    private void push(World world) {
      if (world.tick() == 100 && edit == Edit.THROWS_ON_TICK_100) {
        throw new IllegalStateException("on purpose");
      } else if (world.tick() == 100 && edit == Edit.ENDS_ON_TICK_100) {
        world.setState(new GameOver("Over", ""));
      } else if (InputState.of(world).held(PUSH)) {
        world.setState(new Pushed(world.state(Pushed.class).ticks() + world.tick()));
      }
    }
  }

  private Tab tab;
  private HotReloader reloader;

  private String reload(Edit edit) {
    String saved = reloader == null ? null : reloader.save();
    tab = new Tab(new MapStore(), "", new Build(edit));
    reloader = new HotReloader(tab.flow);
    tab.flow.onBegin(reloader::record);
    if (saved == null) {
      tab.navigation.restart();
      return "";
    }
    return reloader.restore(saved, tab.navigation.address());
  }

  private String playTo219AndPause() {
    reload(Edit.SOUND);
    tab.flow.drive(
        play -> {
          play.step(150);
          play.session.controls().hold(PUSH, true);
          play.step(69);
        });
    tab.flow.togglePause();
    assertThat(tab.world().state(Pushed.class).ticks()).isPositive();
    return tab.world().hash();
  }

  @ParameterizedTest
  @CsvSource({"THROWS_ON_TICK_100, 100", "ENDS_ON_TICK_100, 100", "THROWS_IN_SET_UP, 0"})
  void theInputsOutliveEditsThatStopShortOfThem(Edit edit, int tick) {
    String hash = playTo219AndPause();
    for (int tries = 0; tries < 2; tries++) {
      assertThat(reload(edit)).startsWith("Stopped on tick " + tick + " of 219.");
      tab.frames(5);
    }
    assertThat(reload(Edit.SOUND)).isEqualTo("Back at tick 219. Any key goes on.");
    tab.frames(5);
    assertThat(tab.world().hash()).isEqualTo(hash);
  }

  @Test
  void lookingIntoTheFailureLosesNothing() {
    String hash = playTo219AndPause();
    reload(Edit.THROWS_ON_TICK_100);
    tab.flow.inspectFailure();
    tab.flow.seek(40);
    reload(Edit.SOUND);
    assertThat(tab.world().hash()).isEqualTo(hash);
  }

  @Test
  void aNewRunTakesThePlaceOfTheKeptInputs() {
    playTo219AndPause();
    reload(Edit.THROWS_ON_TICK_100);
    tab.navigation.restart();
    tab.flow.drive(play -> play.step(30));
    assertThat(reload(Edit.SOUND)).isEqualTo("Back at tick 30.");
  }
}
