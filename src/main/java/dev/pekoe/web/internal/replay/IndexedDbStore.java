package dev.pekoe.web.internal.replay;

import dev.pekoe.app.internal.shell.viewer.AsyncTextStore;
import dev.pekoe.web.internal.dom.Browser;
import dev.pekoe.web.internal.dom.IndexedDb;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/**
 * Texts in IndexedDB. One object store has the texts, and another their lengths, so that a list
 * reads no text. Requests are answered in the order that they were made.
 */
final class IndexedDbStore implements AsyncTextStore {
  private final JSObject database;

  IndexedDbStore(String site) {
    database = IndexedDb.open(site, "replays", "texts lengths");
  }

  @Override
  public void list(Consumer<Map<String, Integer>> lengths) {
    Browser.<JSMapLike<JSNumber>>await(
        lengthsIn(database),
        found -> {
          Map<String, Integer> byName = new HashMap<>();
          for (String name : JSObjects.keys(found)) {
            byName.put(name, found.get(name).intValue());
          }
          lengths.accept(byName);
        },
        cause -> lengths.accept(Map.of()));
  }

  @Override
  public void get(String name, Consumer<String> text) {
    Browser.<JSString>await(
        read(database, name), found -> text.accept(found.stringValue()), cause -> text.accept(""));
  }

  @Override
  public void put(String name, String text, Consumer<Boolean> stored) {
    Browser.await(
        write(database, name, text), done -> stored.accept(true), cause -> stored.accept(false));
  }

  @Override
  public void remove(String name) {
    Browser.await(write(database, name, ""), done -> {}, cause -> {});
  }

  @JSBody(
      params = "database",
      script =
          "return database.then(function (db) { return new Promise(function (done, fail) { var"
              + " found = {}, r = db.transaction('lengths').objectStore('lengths').openCursor();"
              + " r.onerror = fail; r.onsuccess = function () { var at = r.result; if (at) {"
              + " found[at.key] = at.value; at.continue(); } else done(found); }; }); });")
  private static native JSObject lengthsIn(JSObject database);

  @JSBody(
      params = {"database", "name"},
      script =
          "return database.then(function (db) { return new Promise(function (done, fail) {"
              + " var r = db.transaction('texts').objectStore('texts').get(name); r.onerror = fail;"
              + " r.onsuccess = function () { done(String(r.result || '')); }; }); });")
  private static native JSObject read(JSObject database, String name);

  /** An empty text removes it. Committing at once lets a write outlive a closing page. */
  @JSBody(
      params = {"database", "name", "text"},
      script =
          "return database.then(function (db) { return new Promise(function (done, fail) {"
              + " var t = db.transaction(['texts', 'lengths'], 'readwrite'),"
              + " texts = t.objectStore('texts'), lengths = t.objectStore('lengths');"
              + " if (text) { texts.put(text, name); lengths.put(text.length, name); }"
              + " else { texts.delete(name); lengths.delete(name); }"
              + " t.oncomplete = done; t.onabort = fail; if (t.commit) t.commit(); }); });")
  private static native JSObject write(JSObject database, String name, String text);
}
