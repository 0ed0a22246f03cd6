package dev.pekoe.app.internal;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.app.Option;
import dev.pekoe.input.Action;
import dev.pekoe.input.Command;
import dev.pekoe.input.InputFrame;
import dev.pekoe.input.Pointer;
import dev.pekoe.math.DeterminismExempt;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * A run's inputs, as scratch text that outlives a reload. The form is promised to no one.
 *
 * @param run how it started
 * @param paused whether the clock stood still at its end
 * @param frames each tick's input
 */
@DeterminismExempt("only development builds use it, and doubles pass as their bits")
public record Recording(Run run, boolean paused, List<InputFrame> frames) {
  /** One value a line. Equal frames in a row are written once. */
  public String write() {
    GameInfo info = run.game().info();
    List<Object> lines =
        new ArrayList<>(List.of(info.id(), run.seed(), paused, run.options().size()));
    run.options().forEach((name, value) -> lines.addAll(List.of(name, value)));
    lines.add(info.actions().size());
    info.actions().forEach(action -> lines.add(action.name()));
    for (int at = 0, count; at < frames.size(); at += count) {
      InputFrame frame = frames.get(at);
      count = 1;
      while (at + count < frames.size() && frames.get(at + count).equals(frame)) {
        count++;
      }
      Pointer pointer = frame.pointer();
      lines.addAll(
          List.of(
              count, frame.held(), frame.pressed(), frame.released(), frame.strengths().size()));
      lines.addAll(frame.strengths());
      lines.addAll(
          List.of(
              frame.anyKey(),
              bits(pointer.x()),
              bits(pointer.y()),
              pointer.held(),
              pointer.pressed(),
              bits(pointer.wheel()),
              frame.commands().size()));
      frame.commands().forEach(command -> lines.addAll(List.of(command.name(), command.value())));
    }
    StringBuilder text = new StringBuilder();
    lines.forEach(line -> text.append(line).append('\n'));
    return text.toString();
  }

  /**
   * Null if it is damaged, or no longer fits the game. Actions are matched by name, so they may
   * have been added or moved.
   */
  public static @Nullable Recording read(String text, Game game) {
    try {
      return read(List.of(text.split("\n", -1)).iterator(), game);
    } catch (IllegalArgumentException | IndexOutOfBoundsException | NoSuchElementException e) {
      return null;
    }
  }

  private static @Nullable Recording read(Iterator<String> lines, Game game) {
    GameInfo info = game.info();
    if (!lines.next().equals(info.id())) {
      return null;
    }
    int seed = number(lines);
    boolean paused = flag(lines);
    Map<String, Integer> options = new HashMap<>();
    for (int left = number(lines); left > 0; left--) {
      Option option = info.option(lines.next());
      options.put(option.name(), option.parse(lines.next()));
    }
    List<Integer> places = new ArrayList<>();
    for (int left = number(lines); left > 0; left--) {
      places.add(info.actions().indexOf(new Action(lines.next())));
    }
    List<InputFrame> frames = new ArrayList<>();
    for (String count = lines.next(); !count.isEmpty(); count = lines.next()) {
      frames.addAll(
          Collections.nCopies(
              Integer.parseInt(count), frame(lines, places, info.actions().size())));
    }
    return new Recording(new Run(game, seed, options, ""), paused, frames);
  }

  private static InputFrame frame(Iterator<String> lines, List<Integer> places, int actions) {
    int held = moved(number(lines), places);
    int pressed = moved(number(lines), places);
    int released = moved(number(lines), places);
    int analogue = number(lines);
    List<Integer> strengths =
        new ArrayList<>(Collections.nCopies(analogue == 0 ? 0 : actions, InputFrame.FULL));
    for (int i = 0; i < analogue; i++) {
      int strength = number(lines);
      if (places.get(i) >= 0) {
        strengths.set(places.get(i), strength);
      }
    }
    boolean anyKey = flag(lines);
    Pointer pointer = new Pointer(real(lines), real(lines), flag(lines), flag(lines), real(lines));
    List<Command> commands = new ArrayList<>();
    for (int left = number(lines); left > 0; left--) {
      commands.add(new Command(lines.next(), number(lines)));
    }
    return new InputFrame(held, pressed, released, strengths, anyKey, pointer, commands);
  }

  private static int moved(int bits, List<Integer> places) {
    int moved = 0;
    for (int i = 0; i < places.size(); i++) {
      moved |= places.get(i) < 0 ? 0 : (bits >>> i & 1) << places.get(i);
    }
    return moved;
  }

  private static long bits(double value) {
    return Double.doubleToLongBits(value);
  }

  private static double real(Iterator<String> lines) {
    return Double.longBitsToDouble(Long.parseLong(lines.next()));
  }

  private static int number(Iterator<String> lines) {
    return Integer.parseInt(lines.next());
  }

  private static boolean flag(Iterator<String> lines) {
    return lines.next().equals("true");
  }
}
