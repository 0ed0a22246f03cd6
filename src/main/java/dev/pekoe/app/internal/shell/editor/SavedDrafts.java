package dev.pekoe.app.internal.shell.editor;

import dev.pekoe.app.internal.shell.saves.ItemFormat;
import dev.pekoe.app.internal.shell.saves.PlayerData;
import dev.pekoe.app.internal.shell.saves.Saves;
import dev.pekoe.editor.Draft;
import dev.pekoe.editor.DraftStore;
import dev.pekoe.input.internal.TapeReader;
import dev.pekoe.math.DeterminismExempt;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game's drafts among the saved data. A stored item is never changed: each save writes a new one
 * and then removes the old. So two tabs cannot overwrite each other, and an import only adds.
 */
@DeterminismExempt("drafts reach only an editor, which is not replayed")
final class SavedDrafts implements DraftStore {
  private static final ItemFormat<byte[]> FORMAT = TapeReader::bytesOf;

  private static final ItemFormat<String> ID = text -> text;

  private final String prefix;
  private final PlayerData data;
  private final Saves saves;

  SavedDrafts(String game, PlayerData data) {
    prefix = game + "/draft/";
    this.data = data;
    saves = data.saves();
  }

  @Override
  public List<Draft> list() {
    List<Draft> drafts = new ArrayList<>();
    for (String name : saves.namesUnder(prefix)) {
      byte[] bytes = saves.read(name, FORMAT);
      if (bytes != null) {
        drafts.add(new Draft(name.substring(prefix.length()), bytes));
      }
    }
    drafts.sort((a, b) -> b.id().compareTo(a.id()));
    return drafts;
  }

  @Override
  public Draft save(@Nullable Draft earlier, byte[] bytes) {
    // The last stored version waits for the one that storage refused, so that one keeps its name.
    boolean refused = earlier != null && !saves.isStored(prefix + earlier.id());
    String id = earlier != null && refused ? earlier.id() : data.freshIds().get();
    saves.write(prefix + id, Base64.getUrlEncoder().withoutPadding().encodeToString(bytes), FORMAT);
    if (earlier != null && !refused) {
      saves.removeFor(prefix + id, prefix + earlier.id(), FORMAT);
    }
    saves.retry();
    return new Draft(id, bytes);
  }

  @Override
  public void delete(Draft draft) {
    saves.remove(prefix + draft.id(), FORMAT);
    saves.retry();
  }

  @Override
  public boolean isStored(Draft draft) {
    return saves.isStored(prefix + draft.id());
  }

  @Override
  public String remembered() {
    String id = data.tab().read(prefix + "open", ID);
    return id == null ? "" : id;
  }

  @Override
  public void remember(String id) {
    data.tab().write(prefix + "open", id, ID);
  }
}
