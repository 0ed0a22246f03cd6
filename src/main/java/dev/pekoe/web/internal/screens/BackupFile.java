package dev.pekoe.web.internal.screens;

import dev.pekoe.app.internal.shell.backup.Backup;
import dev.pekoe.web.internal.dom.Browser;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSString;

/**
 * A backup as a JSON file: {@code {"pekoeSaves": 2, "site": "arcade", "items": {name: text},
 * "replays": {name: text}}}.
 */
final class BackupFile {
  private BackupFile() {}

  static void save(Backup backup) {
    download(
        backup.site() + "-saved-data.json",
        backup.version(),
        backup.site(),
        toObject(backup.items()),
        toObject(backup.replays()));
  }

  /** {@code refused} gets the message for a file that is no backup. */
  static void open(JSObject file, Consumer<Backup> opened, Consumer<String> refused) {
    if (Browser.sizeOf(file) > Backup.MOST_BYTES) {
      refused.accept(
          Backup.refusal("the file is larger than " + (Backup.MOST_BYTES >> 20) + " MB"));
    } else {
      Browser.await(
          parse(file),
          json ->
              opened.accept(
                  new Backup(
                      version(json),
                      textIn(json, "site"),
                      toMap(objectIn(json, "items")),
                      toMap(objectIn(json, "replays")))),
          cause ->
              refused.accept(Backup.refusal("the file is cut short, or is not JSON in UTF-8")));
    }
  }

  private static JSObject toObject(Map<String, String> texts) {
    JSObject object = emptyObject();
    texts.forEach((name, text) -> put(object, name, text));
    return object;
  }

  private static Map<String, String> toMap(JSObject object) {
    Map<String, String> texts = new LinkedHashMap<>();
    Browser.toList(names(object)).forEach(name -> texts.put(name, textIn(object, name)));
    return texts;
  }

  @JSBody(script = "return Object.create(null);")
  private static native JSObject emptyObject();

  @JSBody(
      params = {"object", "name", "text"},
      script = "object[name] = text;")
  private static native void put(JSObject object, String name, String text);

  @JSBody(
      params = {"name", "version", "site", "items", "replays"},
      script =
          "Object.assign(document.createElement('a'), {download: name, href:"
              + " URL.createObjectURL(new Blob([JSON.stringify({pekoeSaves: version, site: site,"
              + " items: items, replays: replays}, null, 1)], {type:"
              + " 'application/json'}))}).click();")
  private static native void download(
      String name, int version, String site, JSObject items, JSObject replays);

  @JSBody(params = "file", script = "return new Response(file).json().then(Object);")
  private static native JSObject parse(JSObject file);

  @JSBody(
      params = "json",
      script = "return json.items instanceof Object ? json.pekoeSaves | 0 : 0;")
  private static native int version(JSObject json);

  @JSBody(
      params = {"json", "name"},
      script = "return json[name] instanceof Object ? json[name] : {};")
  private static native JSObject objectIn(JSObject json, String name);

  @JSBody(params = "object", script = "return Object.keys(object);")
  private static native JSArray<JSString> names(JSObject object);

  @JSBody(
      params = {"object", "name"},
      script = "return typeof object[name] === 'string' ? object[name] : '';")
  private static native String textIn(JSObject object, String name);
}
