package dev.pekoe.testkit.faulty;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.math.DeterminismExempt;
import dev.pekoe.motion.Position;

/** Keeps state in a field, or draws from the world's random numbers while drawing. */
public final class Forgetful implements Game {
  private final boolean whileDrawing;
  private int ticks;

  public Forgetful(boolean whileDrawing) {
    this.whileDrawing = whileDrawing;
  }

  @Override
  public GameInfo info() {
    return new GameInfo("forgetful", "Forgetful");
  }

  @Override
  public void setUp(World world, Schedule systems) {
    Entity entity = world.spawn(new Position(0, 0));
    systems.add("count", w -> w.set(entity, new Position(ticks++, 0)));
  }

  @Override
  @DeterminismExempt("so that only playing finds the fault")
  public void draw(World world, Graphics graphics) {
    graphics.circle(0, 0, whileDrawing ? world.random().nextDouble() : 1, 0);
  }
}
