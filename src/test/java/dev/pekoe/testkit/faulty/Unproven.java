package dev.pekoe.testkit.faulty;

import dev.pekoe.app.Game;
import dev.pekoe.app.GameInfo;
import dev.pekoe.ecs.Schedule;
import dev.pekoe.ecs.World;
import dev.pekoe.graphics.Graphics;
import dev.pekoe.motion.Position;
import java.math.BigInteger;

/** Plays the same every time, with a part of the JDK that no test covers. */
public final class Unproven implements Game {
  @Override
  public GameInfo info() {
    return new GameInfo("unproven", "Unproven");
  }

  @Override
  public void setUp(World world, Schedule systems) {
    world.spawn(new Position(BigInteger.valueOf(7).bitCount(), 0));
  }

  @Override
  public void draw(World world, Graphics graphics) {}
}
