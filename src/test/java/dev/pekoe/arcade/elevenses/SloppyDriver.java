package dev.pekoe.arcade.elevenses;

import dev.pekoe.app.Bot;
import dev.pekoe.arcade.elevenses.bot.Driver;
import dev.pekoe.arcade.elevenses.model.Button;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Controls;
import dev.pekoe.math.Rng;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The bot's driving, a fifth of a second late, with keys that stick, slip and are hit by mistake.
 */
final class SloppyDriver implements Bot {
  private static final int LATE_TICKS = 12;

  private final Rng random;
  private final List<Integer> meant = new ArrayList<>(Collections.nCopies(LATE_TICKS, 0));
  private double speed = 450;
  private int slip;
  private int slipTicks;

  SloppyDriver(int seed) {
    random = new Rng(seed);
  }

  @Override
  public void play(World world, Controls controls) {
    if (random.chance(1 / 120.0)) {
      speed = random.between(280, 720);
    }
    if (slipTicks-- <= 0) {
      // About once a second, one of the four keys is wrong for up to a third of a second.
      slip = random.chance(0.2) ? 1 << random.nextInt(4) : 0;
      slipTicks = 4 + random.nextInt(17);
    }
    meant.add(Driver.buttons(world, 0, x -> speed));
    Button.hold(controls, meant.remove(0) ^ slip);
  }
}
