package dev.pekoe.app.internal.shell.flow;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.runtime.sim.InputSource;
import dev.pekoe.app.internal.runtime.sim.RecordedInput;
import dev.pekoe.app.internal.shell.saves.ItemFormat;
import dev.pekoe.input.Action;
import dev.pekoe.input.internal.InputFrame;
import dev.pekoe.input.internal.TapeReader;
import dev.pekoe.input.internal.TapeWriter;
import dev.pekoe.math.DeterminismExempt;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run's start and inputs, as scratch text that outlives a reload. The form is promised to no one.
 *
 * @param run how it started
 * @param paused whether the clock stood still at its end
 * @param ticks each tick's frames
 */
@DeterminismExempt("only development builds use it")
public record HotReloadState(RunConfig run, boolean paused, List<List<InputFrame>> ticks) {
  /** Half an hour at the usual rate. */
  public static final int MOST_TICKS = 108_000;

  public static String write(RunConfig run, boolean paused, TapeWriter tape) {
    GameInfo info = run.game().info();
    StringBuilder text = new StringBuilder();
    text.append(info.id()).append(';').append(run.seed()).append(';').append(paused).append(';');
    text.append(RunConfig.writeOptions(info, run.options()))
        .append(';')
        .append(tape.toText())
        .append(';')
        .append(run.writeProgress())
        .append(';');
    info.actions().forEach(action -> text.append(action.name()).append('\n'));
    return text.toString();
  }

  /**
   * Null if it is damaged, or no longer fits the game. Actions are matched by name, so they may
   * have been added or moved.
   */
  public static @Nullable HotReloadState read(String text, Game game) {
    GameInfo info = game.info();
    try {
      List<String> fields = ItemFormat.fields(text, 7);
      if (!fields.get(0).equals(info.id())) {
        return null;
      }
      RunConfig run =
          new RunConfig(
                  game,
                  RunConfig.parseSeed(fields.get(1)),
                  RunConfig.readOptions(info, fields.get(3)),
                  "")
              .afterWritten(fields.get(5));
      List<Integer> places = new ArrayList<>();
      for (String names = fields.get(6);
          names.contains("\n");
          names = names.substring(names.indexOf('\n') + 1)) {
        places.add(info.actions().indexOf(new Action(names.substring(0, names.indexOf('\n')))));
      }
      List<List<InputFrame>> ticks = new ArrayList<>();
      for (List<InputFrame> frames : TapeReader.read(fields.get(4), MOST_TICKS)) {
        List<InputFrame> moved = new ArrayList<>();
        frames.forEach(frame -> moved.add(moved(frame, places)));
        ticks.add(moved);
      }
      return new HotReloadState(run, fields.get(2).equals("true"), ticks);
    } catch (IllegalArgumentException e) {
      return null;
    }
  }

  /** Its inputs for a run that may now have more seats, or fewer. */
  public InputSource inputsFor(int seats) {
    RecordedInput recorded = new RecordedInput(ticks);
    return () -> {
      List<InputFrame> frames = new ArrayList<>(recorded.next());
      frames.addAll(Collections.nCopies(seats, InputFrame.IDLE));
      return new ArrayList<>(frames.subList(0, seats));
    };
  }

  private static InputFrame moved(InputFrame frame, List<Integer> places) {
    int held = 0;
    int pressed = 0;
    List<Integer> strengths = new ArrayList<>();
    for (int i = 0; i < places.size(); i++) {
      int place = places.get(i);
      if (place >= 0) {
        held |= (frame.held() >>> i & 1) << place;
        pressed |= (frame.pressed() >>> i & 1) << place;
      }
      if (place >= 0 && i < frame.strengths().size()) {
        strengths.addAll(
            Collections.nCopies(Math.max(0, place + 1 - strengths.size()), InputFrame.FULL));
        strengths.set(place, frame.strengths().get(i));
      }
    }
    return new InputFrame(
        held, pressed, strengths, frame.anyKey(), frame.pointer(), frame.commands());
  }
}
