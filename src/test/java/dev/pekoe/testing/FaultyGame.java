package dev.pekoe.testing;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.audio.AudioManager;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Appearance;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.graphics.Sprite;
import dev.pekoe.input.Action;
import dev.pekoe.input.InputState;
import dev.pekoe.motion.Position;
import dev.pekoe.motion.Rotation;
import java.util.List;

/** Does, on a key, each thing that a real game should not. */
final class FaultyGame implements Game {
  private static final Action THROW = new Action("Throw", "KeyT");
  private static final Action TRAP = new Action("Trap", "KeyN");
  private static final Action NOBODY = new Action("Nobody", "KeyE");
  private static final Action OVERRUN = new Action("Overrun", "KeyI");
  private static final Action DIN = new Action("Din", "KeyD");
  private static final Action BEEP = new Action("Beep", "KeyB");
  private static final Action STALL = new Action("Stall", "KeyS");
  private static final List<String> SOUNDS =
      List.of("laser", "boost", "crash", "paddle", "point", "wall", "rock_break");

  record Presses(int count) implements Component {}

  record Beeped(int tick) {}

  @Override
  public GameInfo info() {
    return new GameInfo("faulty", "Faulty")
        .screen(400, 400, 0x0000ff)
        .control("Faults", THROW, TRAP, NOBODY, OVERRUN, DIN, BEEP, STALL);
  }

  @Override
  public void setUp(World world, Schedule systems) {
    Entity counter = world.spawn(new Presses(0));
    world.spawn(new Position(50, 50), new Sprite("assets/nowhere.png", 40, 40));
    world.spawn(
        new Position(200, 200),
        new Sprite("assets/paddle_left.svg", 56, 152),
        new Rotation(Math.PI / 2),
        new Appearance(2, 0.5, 0));
    systems.add("misbehave", w -> misbehave(w, counter));
  }

  private static void misbehave(World world, Entity counter) {
    InputState input = InputState.of(world);
    AudioManager audio = AudioManager.of(world);
    if (input.pressed(THROW)) {
      world.spawn(new Presses(0));
      throw new IllegalStateException("<b>no</b> good");
    }
    if (input.pressed(TRAP)) {
      world.spawn(new Presses(world.entityAt(1000).index()));
    }
    if (input.pressed(NOBODY)) {
      world.despawn(world.entityAt(1000));
    }
    if (input.pressed(OVERRUN)) {
      int[] counts = new int[3];
      world.set(counter, new Presses(counts[world.tick()]));
    }
    for (int i = 0; input.pressed(DIN) && i < 500; i++) {
      audio.play("assets/" + SOUNDS.get(i % SOUNDS.size()) + ".wav", 2, 1);
    }
    if (input.pressed(BEEP)) {
      audio.play("assets/wall.wav", 0.5, 1);
      world.emit(new Beeped(world.tick()));
      world.set(counter, new Presses(world.get(counter, Presses.class).count() + 1));
    }
    if (input.held(STALL)) {
      long end = System.currentTimeMillis() + 40;
      while (System.currentTimeMillis() < end) {
        world.entityCount();
      }
    }
  }

  @Override
  public void draw(World world, Graphics graphics) {
    graphics.sprites();
    graphics.swarm(
        swarm -> {
          for (int i = 0; i < 2000; i++) {
            swarm.dot(350, 350, 10, 0x00ff00);
          }
        });
  }
}
