package dev.pekoe.arcade.shardstorm;

import dev.pekoe.app.Bot;
import dev.pekoe.arcade.shardstorm.Director.Phase;
import dev.pekoe.arcade.shardstorm.Director.Run;
import dev.pekoe.arcade.shardstorm.Flight.Helm;
import dev.pekoe.arcade.shardstorm.Guns.Cannon;
import dev.pekoe.arcade.shardstorm.Sighting.Seen;
import dev.pekoe.arcade.shardstorm.TimeTravel.Charge;
import dev.pekoe.arcade.shardstorm.TimeTravel.Doom;
import dev.pekoe.arcade.shardstorm.TimeTravel.Rewinding;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Command;
import dev.pekoe.input.Controls;
import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import dev.pekoe.ui.Dialog;
import java.util.ArrayList;
import java.util.List;

/** A bot that flies with the keyboard's controls, and sees the world a moment late. */
final class Pilot implements Bot {
  private static final int TICKS_PER_THOUGHT = 4;
  private static final int TICKS_TO_CHOOSE = 70;
  private static final int REWOUND_TICKS = 64;

  private final Skill skill;
  private final Rng random;
  private final List<Sighting> memory = new ArrayList<>();
  private Plan plan = new Plan(0, false, false, false);
  private int ticks;
  private int rewindTicks;
  private int shieldSeen;
  private boolean distracted;
  private double aimError;

  /**
   * What to do until the next thought.
   *
   * @param flees whether to thrust along the heading, rather than to brake and aim along it
   * @param fires whether something is there to be hit
   * @param hurries whether to fire without waiting for a heavy shot
   */
  record Plan(double heading, boolean flees, boolean fires, boolean hurries) {}

  Pilot(Skill skill, Rng random) {
    this.skill = skill;
    this.random = random;
  }

  @Override
  public void play(World world, Controls controls) {
    ticks++;
    Dialog dialog = Director.dialog(world);
    if (dialog != null && world.state(Run.class).ticks() >= TICKS_TO_CHOOSE) {
      // After the ending it goes home, so that a run of it has an end.
      controls.send(
          new Command(
              dialog.title(),
              Director.phase(world) == Phase.ENDING ? 1 : random.nextInt(dialog.choices().size())));
    }
    if (world.hasState(Doom.class)
        && world.state(Doom.class).ticksLeft()
            < TimeTravel.DOOM_TICKS - 2 * skill.reactionTicks()) {
      rewindTicks = REWOUND_TICKS;
    }
    controls.hold(Keys.REWIND, rewindTicks > 0);
    rewindTicks = Math.max(0, rewindTicks - 1);
    if (world.hasState(Rewinding.class)) {
      // It has just watched what comes next.
      memory.clear();
      distracted = false;
    } else if (ticks % TICKS_PER_THOUGHT == 0 && !world.hasState(Doom.class)) {
      think(world);
    }
    work(world, controls);
  }

  private void think(World world) {
    memory.add(Sighting.of(world));
    if (TICKS_PER_THOUGHT * (memory.size() - 1) > skill.reactionTicks()) {
      memory.remove(0);
    }
    Sighting sighting = memory.get(0);
    int charge = world.state(Charge.class).ticks();
    if (skill.rewindsHits()
        && sighting.shield() < shieldSeen
        && charge >= TimeTravel.LEAST_ESCAPE + REWOUND_TICKS) {
      rewindTicks = REWOUND_TICKS;
    }
    shieldSeen = sighting.shield();
    if (ticks % (10 * TICKS_PER_THOUGHT) == 0) {
      distracted = random.chance(skill.lapses());
      aimError = random.between(-1, 1) * skill.aimError();
    }
    List<Seen> things = new ArrayList<>();
    sighting
        .things()
        .forEach(
            seen -> things.add(seen.after(TICKS_PER_THOUGHT * (memory.size() - 1) * world.dt())));
    double escape =
        distracted
            ? Double.NaN
            : new Evasion(world, things, skill.attention(), charge < TimeTravel.FULL_CHARGE - 20)
                .bestHeading();
    Gunnery gunnery = new Gunnery(world, things, skill.chains());
    if (Upgrade.ECHO.rank(world) > 0
        && charge >= TimeTravel.LEAST_ESCAPE + 2 * TimeTravel.LEAST_ECHO
        && gunnery.isCrowded()) {
      rewindTicks = Math.max(rewindTicks, TimeTravel.LEAST_ECHO + 2);
    }
    if (Double.isNaN(escape)) {
      Plan aimed = gunnery.aim();
      plan = new Plan(aimed.heading() + aimError, false, aimed.fires(), aimed.hurries());
    } else {
      plan = new Plan(escape, true, gunnery.hasClearShot(), gunnery.isPressed());
    }
  }

  private void work(World world, Controls controls) {
    Entity ship = Flight.ship(world);
    double turn = Maths.wrapAngle(plan.heading() - Flight.heading(world));
    double step = 0.7 * Flight.turnStep(world.get(ship, Helm.class).turnTicks(), world.dt());
    boolean loaded =
        !skill.chains() || plan.hurries() || world.get(ship, Cannon.class).focus() == 1;
    controls.hold(Keys.TURN_LEFT, turn < -step);
    controls.hold(Keys.TURN_RIGHT, turn > step);
    controls.hold(Keys.THRUST, plan.flees() && Math.abs(turn) < Evasion.THRUSTS_WITHIN);
    controls.hold(Keys.BRAKE, !plan.flees());
    controls.hold(
        Keys.FIRE,
        Director.phase(world) == Phase.FIGHT
            && (!skill.chains()
                || (loaded && plan.fires() && (plan.flees() || Math.abs(turn) < 0.06))));
  }
}
