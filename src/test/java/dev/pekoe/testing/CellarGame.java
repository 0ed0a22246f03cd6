package dev.pekoe.testing;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.audio.Music;
import dev.pekoe.audio.Song;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Align;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.input.Action;
import dev.pekoe.input.Command;
import dev.pekoe.input.InputState;
import dev.pekoe.input.Player;
import dev.pekoe.motion.Position;
import dev.pekoe.scenes.Lasting;
import dev.pekoe.scenes.Scenes;
import dev.pekoe.scenes.Speech;
import dev.pekoe.ui.Dialog;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A game with levels: a grid to pick one from, a word from an owl, and progress that lasts. */
public final class CellarGame implements Game {
  public static final int LEVELS = 12;
  public static final Action DIG = new Action("Dig", "Space", "MouseLeft");
  public static final Action TALK = new Action("Talk", "KeyT", "MouseRight");
  public static final Scenes<Place> SCENES = new Scenes<>(Place.values());

  private static final Song THEME = Song.recorded("assets/boost.wav");

  public enum Place {
    MAP,
    LEVEL
  }

  /** The fewest ticks in which each level was dug out. */
  public record Unlocks(List<Integer> bestTicks) implements State {
    public static final Unlocks NONE = new Unlocks(List.of());

    Unlocks merge(Unlocks other) {
      List<Integer> best = new ArrayList<>();
      for (int i = 0; i < Math.max(bestTicks.size(), other.bestTicks.size()); i++) {
        best.add(Math.min(ticksOf(i), other.ticksOf(i)));
      }
      return new Unlocks(best);
    }

    int ticksOf(int level) {
      return level < bestTicks.size() ? bestTicks.get(level) : Integer.MAX_VALUE;
    }
  }

  public record Level(int number) implements State {}

  public record Heap() implements Component {}

  @Override
  public GameInfo info() {
    return new GameInfo("cellar", "The Cellar")
        .summary("Dig out twelve rooms.")
        .screen(640, 360, 0x2a2139)
        .keepScores()
        .progress(Unlocks.NONE, Unlocks::merge)
        .control("Dig", DIG)
        .control("Talk", TALK);
  }

  @Override
  public void setUp(World world, Schedule systems) {
    world.spawn(new Player(), new Lasting());
    SCENES.install(world, systems, Place.MAP);
    Speech.install(world, systems, TALK);
    systems
        .add("pick", SCENES.only(Place.MAP, CellarGame::pick))
        .add("fill", SCENES.onEnter(Place.LEVEL, CellarGame::fill))
        .add("dig", SCENES.only(Place.LEVEL, CellarGame::dig));
  }

  private static void pick(World world) {
    for (Command answer : InputState.of(world).commands()) {
      world.setState(new Level(answer.value()));
      SCENES.go(world, Place.LEVEL);
    }
  }

  private static void fill(World world) {
    world.spawn(new Heap(), new Position(200, 120));
    world.spawn(new Heap(), new Position(440, 120));
  }

  private static void dig(World world) {
    InputState input = InputState.of(world);
    List<Entity> heaps = world.query(Heap.class).entities();
    if (input.pressed(TALK)) {
      Speech.say(
          world,
          "Owl",
          "There are two heaps in every room of this cellar, and nobody has ever found a third,"
              + " though many have stayed up all night to look for one.",
          "<b>Dig</b> & go.");
    } else if (input.pressed(DIG) && heaps.size() > 1) {
      world.despawn(heaps.get(0));
    } else if (input.pressed(DIG)) {
      List<Integer> ticks =
          new ArrayList<>(
              Collections.nCopies(world.state(Level.class).number(), Integer.MAX_VALUE));
      ticks.add(SCENES.age(world));
      world.setState(world.state(Unlocks.class).merge(new Unlocks(ticks)));
      SCENES.go(world, Place.MAP);
    }
  }

  @Override
  public Dialog dialog(World world) {
    if (SCENES.current(world) != Place.MAP || SCENES.isChanging(world)) {
      return null;
    }
    int done = score(world);
    List<Dialog.Choice> choices = new ArrayList<>();
    for (int i = 0; i < LEVELS; i++) {
      String detail = i < done ? world.state(Unlocks.class).ticksOf(i) + " ticks" : "";
      choices.add(new Dialog.Choice(Integer.toString(i + 1), detail, "").locked(i > done));
    }
    return new Dialog("Pick a room", List.of(), choices)
        .withBody("Each room opens the next.")
        .inColumns(4)
        .startingAt(done);
  }

  @Override
  public void draw(World world, Graphics graphics) {
    for (Entity heap : world.query(Heap.class).entities()) {
      graphics.circle(graphics.at(heap).x(), graphics.at(heap).y(), 30, 0xc08040);
    }
    graphics.paragraph(
        "Dig both heaps away, as quickly as you can.", 320, 10, 160, 14, Align.CENTER, 0xffffff);
  }

  @Override
  public Music music(World world) {
    return new Music(THEME, 1);
  }

  @Override
  public int score(World world) {
    return world.state(Unlocks.class).bestTicks().size();
  }
}
