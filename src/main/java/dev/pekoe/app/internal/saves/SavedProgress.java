package dev.pekoe.app.internal.saves;

import dev.pekoe.app.GameInfo;
import dev.pekoe.app.internal.progress.ProgressKind;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import org.jspecify.annotations.Nullable;

/**
 * A game's progress in the saved data. It is merged with what is stored at each write, so a tab
 * never undoes what another has earned.
 */
public final class SavedProgress {
  public static final String ITEM = "progress";

  /** A record that changes on every tick is not written on every one. */
  private static final double SECONDS_BETWEEN_WRITES = 0.5;

  private final @Nullable ProgressKind<?> kind;
  private final String name;
  private final Saves saves;
  private @Nullable State noted;
  private int dueOnTick;

  public SavedProgress(GameInfo info, Saves saves) {
    kind = info.listing().progress;
    name = info.id() + "/" + ITEM;
    this.saves = saves;
  }

  /** Null if there is none. */
  public @Nullable State read() {
    return kind == null ? null : saves.read(name, kind::read);
  }

  @Nullable State in(World world) {
    return kind == null ? null : kind.in(world);
  }

  /** Notes progress that needs no writing, as that which a run starts with. */
  void note(@Nullable State progress) {
    noted = kind == null ? null : kind.orFresh(progress);
  }

  /** Writes a world's progress if it has changed, and is either urgent or due. */
  void keep(World world, boolean urgent) {
    ProgressKind<?> known = kind;
    State now = in(world);
    if (known != null && now != null && (urgent || world.tick() >= dueOnTick)) {
      if (!now.equals(noted)) {
        String merged = saves.read(name, stored -> known.merge(now, stored));
        saves.write(name, merged != null ? merged : known.write(now), known::read);
        dueOnTick = world.tick() + Maths.round(SECONDS_BETWEEN_WRITES / world.dt());
      }
      noted = now;
    }
  }
}
