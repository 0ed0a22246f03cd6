package dev.pekoe.testing;

import dev.pekoe.app.internal.shell.snapshots.SnapshotStore;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Snapshots in a map. It answers at once, unless it is told to hold its answers. */
public final class MapSnapshotStore implements SnapshotStore {
  public final Map<String, byte[]> items = new TreeMap<>();
  public final List<Runnable> heldAnswers = new ArrayList<>();
  public boolean full;
  public boolean slow;

  @Override
  public void get(String name, Consumer<byte[]> bytes) {
    Runnable answer = () -> bytes.accept(items.getOrDefault(name, new byte[0]));
    if (slow) {
      heldAnswers.add(answer);
    } else {
      answer.run();
    }
  }

  @Override
  public void put(String name, byte[] bytes) {
    if (!full) {
      items.put(name, bytes);
    }
  }

  @Override
  public void remove(String name) {
    items.remove(name);
  }
}
