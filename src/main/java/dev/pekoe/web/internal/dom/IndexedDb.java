package dev.pekoe.web.internal.dom;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Opens a site's IndexedDB databases. */
public final class IndexedDb {
  private IndexedDb() {}

  /**
   * A promise of the database, which is created with its object stores if it is new. Where the
   * browser forbids databases, it rejects and logs nothing.
   *
   * @param stores their names, with spaces between them
   */
  public static JSObject open(String site, String database, String stores) {
    return openNamed("pekoe/" + site + "/" + database, stores);
  }

  @JSBody(
      params = {"name", "stores"},
      script =
          "var opened = new Promise(function (done, fail) { var r = indexedDB.open(name, 1);"
              + " r.onupgradeneeded = function () {"
              + " stores.split(' ').forEach(function (store) {"
              + " r.result.createObjectStore(store); }); };"
              + " r.onsuccess = function () { done(r.result); }; r.onerror = fail; });"
              + " opened.catch(function () {}); return opened;")
  private static native JSObject openNamed(String name, String stores);
}
