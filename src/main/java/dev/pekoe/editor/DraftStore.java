package dev.pekoe.editor;

import dev.pekoe.internal.Internal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where drafts are kept.
 *
 * @hidden
 */
@Internal("the page keeps drafts with the player's saved data")
public interface DraftStore {
  /** The latest first. */
  List<Draft> list();

  /** Saves a new version, in place of an earlier one if that is given. */
  Draft save(@Nullable Draft earlier, byte[] bytes);

  /** Removes one. */
  void delete(Draft draft);

  /** Whether it would outlast the page. */
  boolean isStored(Draft draft);

  /** The id that {@link #remember} was last given in this tab, or nothing. */
  String remembered();

  /** Notes which draft this tab is working on. */
  void remember(String id);
}
