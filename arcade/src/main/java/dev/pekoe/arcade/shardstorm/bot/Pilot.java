package dev.pekoe.arcade.shardstorm.bot;

import dev.pekoe.app.Bot;
import dev.pekoe.arcade.shardstorm.model.Keys;
import dev.pekoe.arcade.shardstorm.model.run.Chooser;
import dev.pekoe.arcade.shardstorm.model.run.Phase;
import dev.pekoe.arcade.shardstorm.model.run.Run;
import dev.pekoe.arcade.shardstorm.model.ship.Charge;
import dev.pekoe.arcade.shardstorm.model.ship.Doom;
import dev.pekoe.arcade.shardstorm.model.ship.Rewinding;
import dev.pekoe.arcade.shardstorm.model.ship.Ship;
import dev.pekoe.arcade.shardstorm.model.ship.Upgrade;
import dev.pekoe.arcade.shardstorm.model.ship.UpgradeTuning;
import dev.pekoe.arcade.shardstorm.view.Dialogs;
import dev.pekoe.ecs.World;
import dev.pekoe.input.Command;
import dev.pekoe.input.Controls;
import dev.pekoe.math.Maths;
import dev.pekoe.math.Rng;
import dev.pekoe.ui.Dialog;
import java.util.ArrayList;
import java.util.List;

/** A bot that flies with the keyboard's controls, and sees the world a moment late. */
public final class Pilot implements Bot {
  private static final int TICKS_PER_THOUGHT = 4;
  private static final int TICKS_PER_MOOD = 10 * TICKS_PER_THOUGHT;
  private static final int TICKS_TO_CHOOSE = 70;
  private static final int REWOUND_TICKS = 64;

  /** Radians off its target within which it fires. */
  private static final double FIRES_WITHIN = 0.06;

  private final Skill skill;
  private final int seat;
  private final Rng random;

  /** The oldest is the one that it acts on. */
  private final List<Sighting> memory = new ArrayList<>();

  private Plan plan = new Plan(0, false, false, false);
  private int ticks;
  private int rewindTicks;
  private int shieldSeen;
  private boolean distracted;
  private double aimError;

  public Pilot(Skill skill, int seat, Rng random) {
    this.seat = seat;
    this.skill = skill;
    this.random = random;
  }

  @Override
  public void play(World world, Controls controls) {
    ticks++;
    answerDialog(world, controls);
    workRewind(world, controls);
    if (world.hasState(Rewinding.class)) {
      // It has just watched what comes next.
      memory.clear();
      distracted = false;
    } else if (ticks % TICKS_PER_THOUGHT == 0 && !world.hasState(Doom.class)) {
      think(world, Ship.of(world, seat));
    }
    workShip(world, controls);
  }

  private void answerDialog(World world, Controls controls) {
    Dialog dialog = Chooser.seatIn(world) == seat ? Dialogs.of(world) : null;
    if (dialog != null && world.state(Run.class).ticks() >= TICKS_TO_CHOOSE) {
      // After the ending it goes home, so that a run of it has an end.
      int choice =
          Phase.in(world) == Phase.ENDING ? Phase.GO_HOME : random.nextInt(dialog.choices().size());
      controls.send(new Command(dialog.title(), choice));
    }
  }

  private void workRewind(World world, Controls controls) {
    if (world.hasState(Doom.class)) {
      int ticksDoomed = Doom.TICKS - world.state(Doom.class).ticksLeft();
      if (ticksDoomed > 2 * skill.reactionTicks()) {
        rewindTicks = REWOUND_TICKS;
      }
    }
    controls.hold(Keys.REWIND, rewindTicks > 0);
    rewindTicks = Math.max(0, rewindTicks - 1);
  }

  private void think(World world, Ship ship) {
    List<Seen> things = look(world, ship);
    if (ticks % TICKS_PER_MOOD == 0) {
      distracted = random.chance(skill.lapses());
      aimError = random.between(-1, 1) * skill.aimError();
    }
    Gunnery gunnery = new Gunnery(world, ship, things, skill.chains());
    considerRewinding(world, ship, gunnery);
    boolean greedy = world.state(Charge.class).ticks() < Charge.FULL - 20;
    double escape =
        distracted || ship.isDown()
            ? Double.NaN
            : new Evasion(world, ship, things, skill.attention(), greedy).bestHeading();
    if (Double.isNaN(escape)) {
      Plan aimed = gunnery.aim();
      plan = new Plan(aimed.heading() + aimError, false, aimed.fires(), aimed.hurries());
    } else {
      plan = new Plan(escape, true, gunnery.hasClearShot(), gunnery.isPressed());
    }
  }

  /** What it saw a reaction time ago, moved on to where it expects it now. */
  private List<Seen> look(World world, Ship ship) {
    memory.add(Sighting.of(world, ship));
    if (ticksBehind() > skill.reactionTicks()) {
      memory.remove(0);
    }
    List<Seen> things = new ArrayList<>();
    for (Seen seen : memory.get(0).things()) {
      things.add(seen.after(ticksBehind() * world.dt()));
    }
    return things;
  }

  private int ticksBehind() {
    return TICKS_PER_THOUGHT * (memory.size() - 1);
  }

  /** It may undo a hit, or rewind for Echo's blast, but keeps enough charge for a fatal hit. */
  private void considerRewinding(World world, Ship ship, Gunnery gunnery) {
    int spare = world.state(Charge.class).ticks() - Charge.LEAST_ESCAPE;
    int shield = memory.get(0).shield();
    if (skill.rewindsHits() && shield < shieldSeen && spare >= REWOUND_TICKS) {
      rewindTicks = REWOUND_TICKS;
    }
    shieldSeen = shield;
    boolean hasEcho = ship.rank(Upgrade.ECHO) > 0;
    if (hasEcho && spare >= 2 * UpgradeTuning.ECHO_LEAST_TICKS && gunnery.isCrowded()) {
      rewindTicks = Math.max(rewindTicks, UpgradeTuning.ECHO_LEAST_TICKS + 2);
    }
  }

  private void workShip(World world, Controls controls) {
    Ship ship = Ship.of(world, seat);
    double turn = Maths.wrapAngle(plan.heading() - ship.heading());
    double step = 0.7 * ship.helm().turnStep(world.dt());
    controls.hold(Keys.TURN_LEFT, turn < -step);
    controls.hold(Keys.TURN_RIGHT, turn > step);
    controls.hold(Keys.THRUST, plan.flees() && Math.abs(turn) < Evasion.THRUSTS_WITHIN);
    controls.hold(Keys.BRAKE, !plan.flees());
    controls.hold(Keys.FIRE, Phase.in(world) == Phase.FIGHT && wantsToFire(ship, turn));
  }

  private boolean wantsToFire(Ship ship, double turn) {
    if (!skill.chains() || ship.isDown()) {
      return true;
    }
    boolean loaded = plan.hurries() || ship.cannon().focus() == 1;
    boolean onTarget = plan.flees() || Math.abs(turn) < FIRES_WITHIN;
    return plan.fires() && loaded && onTarget;
  }
}
