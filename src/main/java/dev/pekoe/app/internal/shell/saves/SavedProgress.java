package dev.pekoe.app.internal.shell.saves;

import dev.pekoe.app.GameInfo;
import dev.pekoe.app.internal.progress.ProgressKind;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.math.Maths;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A game's progress in the saved data. It is merged with what is stored at each write, so a tab
 * never undoes what another has earned.
 */
public final class SavedProgress implements ItemFormat<State> {
  public static final String ITEM = "progress";

  /** A record that changes on every tick is not written on every one. */
  private static final double SECONDS_BETWEEN_WRITES = 0.5;

  private final @Nullable ProgressKind<?> kind;
  private final String name;
  private final Saves saves;
  private @Nullable State noted;
  private int dueOnTick;

  /** The saved text as this run last read or wrote it. */
  private @Nullable String seen;

  private @Nullable State elsewhere;

  public SavedProgress(GameInfo info, Saves saves) {
    kind = info.listing().progress;
    name = info.id() + "/" + ITEM;
    this.saves = saves;
  }

  /** Null if there is none. */
  public @Nullable State read() {
    if (kind == null) {
      return null;
    }
    recoverCopies();
    return saves.read(name, this);
  }

  /**
   * The progress as it was saved before this run, or since then by another tab or an import. Null
   * if none was.
   */
  @Nullable State elsewhere() {
    return elsewhere;
  }

  /** Adds progress from outside a run. Returns whether any of it was new. */
  public boolean add(String text) {
    String here = saves.readText(name, this);
    // What is here goes first, so that an old file does not win a field in which the latest should.
    String both = here == null ? text : kind().merge(here, text);
    boolean isNew = here == null || !both.equals(kind().merge(here, here));
    if (isNew) {
      saves.merge(name, both, this, kind()::merge);
    }
    return isNew;
  }

  @Override
  public State parse(String text) {
    return kind().read(text);
  }

  @Override
  public String repair(String text) {
    return kind().repair(text);
  }

  @Nullable State in(World world) {
    return kind == null ? null : kind.in(world);
  }

  /** Notes progress that needs no writing, as that which a run starts with. */
  void note(@Nullable State progress) {
    noted = kind == null ? null : kind.orFresh(progress);
  }

  /** Looks for what others have saved since this run last did. */
  void reload() {
    String text = kind == null ? null : saves.readText(name, this);
    if (text != null && !text.equals(seen)) {
      seen = text;
      elsewhere = parse(text);
    }
  }

  /** Writes a world's progress if it has changed, and is either urgent or due. */
  void keep(World world, boolean urgent) {
    State now = kind == null ? null : kind.earned(world, noted);
    if (now != null && (urgent || world.tick() >= dueOnTick)) {
      if (!now.equals(noted)) {
        reload();
        saves.merge(name, kind().write(now), this, kind()::merge);
        seen = saves.readText(name, this);
        dueOnTick = world.tick() + Maths.round(SECONDS_BETWEEN_WRITES / world.dt());
      }
      noted = now;
    }
  }

  /** A copy that was set aside may read again, as when an author takes a rename back. */
  private void recoverCopies() {
    for (String copy : saves.namesUnder(Saves.DAMAGED + name + "/")) {
      String original = Objects.requireNonNullElse(saves.readText(copy, text -> text), "");
      if (original.startsWith(Saves.FORMAT) && accepts(original.substring(Saves.FORMAT.length()))) {
        add(original.substring(Saves.FORMAT.length()));
        if (saves.isStored(name)) {
          saves.remove(copy, text -> text);
        }
      }
    }
  }

  private ProgressKind<?> kind() {
    return Objects.requireNonNull(kind);
  }
}
