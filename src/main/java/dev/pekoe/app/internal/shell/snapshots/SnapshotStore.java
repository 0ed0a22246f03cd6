package dev.pekoe.app.internal.shell.snapshots;

import java.util.function.Consumer;

/**
 * Room for snapshots, apart from all other saved data. In a browser it is IndexedDB. It may lose or
 * refuse anything, and never says so.
 */
public interface SnapshotStore {
  /** Gives the bytes some time later. There are none if the name is missing or cannot be read. */
  void get(String name, Consumer<byte[]> bytes);

  /** Stores bytes under a name, if that leaves plenty of room for other data. */
  void put(String name, byte[] bytes);

  void remove(String name);
}
