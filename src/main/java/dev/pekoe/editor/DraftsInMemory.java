package dev.pekoe.editor;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The drafts of an editor that has no page, as in a test. */
final class DraftsInMemory implements DraftStore {
  private final List<Draft> drafts = new ArrayList<>();
  private int nextId = 1_000_000;
  private String remembered = "";

  @Override
  public List<Draft> list() {
    return new ArrayList<>(drafts);
  }

  @Override
  public Draft save(@Nullable Draft earlier, byte[] bytes) {
    if (earlier != null) {
      delete(earlier);
    }
    drafts.add(0, new Draft(Integer.toString(nextId++), bytes));
    return drafts.get(0);
  }

  @Override
  public void delete(Draft draft) {
    drafts.removeIf(other -> other.id().equals(draft.id()));
  }

  @Override
  public boolean isStored(Draft draft) {
    return true;
  }

  @Override
  public String remembered() {
    return remembered;
  }

  @Override
  public void remember(String id) {
    remembered = id;
  }
}
