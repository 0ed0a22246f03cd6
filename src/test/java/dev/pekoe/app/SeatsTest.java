package dev.pekoe.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pekoe.app.internal.runtime.sim.RecordedInput;
import dev.pekoe.app.internal.runtime.sim.TickMode;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.audio.SoundCue;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Action;
import dev.pekoe.input.Command;
import dev.pekoe.input.InputState;
import dev.pekoe.input.internal.TapeReader;
import dev.pekoe.input.internal.TapeWriter;
import dev.pekoe.testkit.Playtest;
import dev.pekoe.ui.Dialog;
import dev.pekoe.ui.Widget;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SeatsTest {
  private static final Action GO = new Action("Go", "KeyG");

  record Counted(int first, int last, String command) implements State {}

  /** Counts presses, and beeps at each. Its wording is a parameter. */
  private record Party(int seats, String wording) implements Game {
    @Override
    public GameInfo info() {
      return new GameInfo("party", "Party").seats(seats).control("Go", GO);
    }

    @Override
    public void setUp(World world, Schedule systems) {
      world.setState(new Counted(0, 0, ""));
      systems.add("count", this::count);
    }

    private void count(World world) {
      Counted old = world.state(Counted.class);
      List<Command> commands = InputState.of(world).commands();
      world.setState(
          new Counted(
              old.first() + (InputState.of(world).pressed(GO) ? 1 : 0),
              old.last() + (InputState.of(world, seats - 1).pressed(GO) ? 1 : 0),
              commands.isEmpty() ? old.command() : commands.toString()));
      if (InputState.of(world).pressed(GO)) {
        AudioManager.of(world).play("beep");
      }
    }

    @Override
    public Dialog dialog(World world) {
      return new Dialog(wording + "?", List.of(), List.of(new Dialog.Choice("Yes", "", "")));
    }

    @Override
    public List<Widget> widgets(World world, Stats stats) {
      return List.of(new Widget.Readout("Other", ""), new Widget.NumberField(wording, 0, 0, 9));
    }
  }

  @Test
  void eachOfFourSeatsHasItsOwnInputFromAPlayerOrABot() {
    Playtest game = Playtest.start(new Party(4, "")).seat(3).tap(GO).run(1).seat(1).tap(GO).run(1);
    assertThat(game.world().state(Counted.class)).isEqualTo(new Counted(0, 1, ""));
    Session session =
        new Session(new Party(4, ""), 1).playedBy(3, (world, controls) -> controls.tap(GO));
    session.controls().tap(GO);
    session.step(5);
    assertThat(session.world().state(Counted.class)).isEqualTo(new Counted(1, 5, ""));
  }

  @Test
  void aSeatThatARunLacksIsNamed() {
    assertThatThrownBy(() -> new Party(5, "").info()).hasMessageContaining("from 1 to 4 seats");
    assertThatThrownBy(() -> InputState.of(new Session(new Party(2, ""), 1).world(), 2))
        .hasMessageContaining("no seat 2");
  }

  @Test
  void recordedCommandsSurviveAChangeOfWording() {
    Session played = new Session(new Party(1, "Old"), 1);
    TapeWriter tape = new TapeWriter(1);
    played.simulation().onInput(tape::add);
    List.of("Old?", "Old", "own").forEach(name -> played.controls().send(new Command(name, 0)));
    played.step(1);
    Session replayed = new Session(new Party(1, "New"), 1);
    replayed
        .simulation()
        .run(1, new RecordedInput(TapeReader.read(tape.toBytes(), 1)), TickMode.PLAY);
    assertThat(replayed.world().state(Counted.class).command())
        .isEqualTo(
            Stream.of("New?", "New", "own").map(name -> new Command(name, 0)).toList().toString());
  }

  @Test
  void cuesCarryTheirTick() {
    Session session = new Session(new Party(1, ""), 1);
    for (int ticks : new int[] {4, 3}) {
      session.controls().tap(GO);
      session.step(ticks);
    }
    assertThat(AudioManager.of(session.world()).drain())
        .extracting(SoundCue::tick)
        .containsExactly(1, 5);
  }
}
