package dev.pekoe.web.internal.snapshots;

import dev.pekoe.app.internal.shell.snapshots.SnapshotStore;
import dev.pekoe.web.internal.dom.Browser;
import dev.pekoe.web.internal.dom.IndexedDb;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.typedarrays.Int8Array;

/** Snapshots in a database of their own, so that they take no room from local storage. */
final class IndexedDbSnapshots implements SnapshotStore {
  /** Replays share the site's quota, so this much of it is always left to them. */
  private static final double SPARE_BYTES = 64 << 20;

  /** What may be stored while the browser has not said how much room there is. */
  private static final double SMALL_BYTES = 1 << 20;

  private final String site;
  private @Nullable JSObject database;
  private double room = SMALL_BYTES;

  IndexedDbSnapshots(String site) {
    this.site = site;
  }

  @Override
  public void get(String name, Consumer<byte[]> bytes) {
    Browser.<Int8Array>await(
        read(database(), name),
        found -> bytes.accept(found.copyToJavaArray()),
        cause -> bytes.accept(new byte[0]));
  }

  @Override
  public void put(String name, byte[] bytes) {
    Int8Array fitting = bytes.length <= room ? Int8Array.copyFromJavaArray(bytes) : null;
    Browser.await(write(database(), name, fitting), done -> measure(), cause -> measure());
  }

  @Override
  public void remove(String name) {
    Browser.await(write(database(), name, null), done -> {}, cause -> {});
  }

  private JSObject database() {
    if (database == null) {
      database = IndexedDb.open(site, "snapshots", "bytes");
      measure();
    }
    return database;
  }

  /** It is asked ahead, since a page that is closing cannot wait for the answer. */
  private void measure() {
    Browser.<JSNumber>await(
        freeBytes(), free -> room = free.doubleValue() - SPARE_BYTES, cause -> {});
  }

  @JSBody(
      script =
          "return Promise.resolve().then(function () { return navigator.storage.estimate(); })"
              + ".then(function (e) { return e.quota - e.usage; });")
  private static native JSObject freeBytes();

  @JSBody(
      params = {"database", "name"},
      script =
          "return database.then(function (db) { return new Promise(function (done, fail) {"
              + " var r = db.transaction('bytes').objectStore('bytes').get(name); r.onerror = fail;"
              + " r.onsuccess = function () { (r.result instanceof Int8Array ? done :"
              + " fail)(r.result); }; }); });")
  private static native JSObject read(JSObject database, String name);

  /** Null removes the name. Committing at once lets a write outlive a closing page. */
  @JSBody(
      params = {"database", "name", "bytes"},
      script =
          "return database.then(function (db) { return new Promise(function (done, fail) {"
              + " var t = db.transaction('bytes', 'readwrite'), all = t.objectStore('bytes');"
              + " if (bytes) all.put(bytes, name); else all.delete(name);"
              + " t.oncomplete = done; t.onabort = fail; if (t.commit) t.commit(); }); });")
  private static native JSObject write(JSObject database, String name, @Nullable Int8Array bytes);
}
