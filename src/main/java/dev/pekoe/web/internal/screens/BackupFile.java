package dev.pekoe.web.internal.screens;

import dev.pekoe.app.internal.backup.Backup;
import dev.pekoe.web.internal.dom.Browser;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSString;

/** A backup as a JSON file: {@code {"pekoeSaves": 1, "site": "arcade", "items": {name: text}}}. */
final class BackupFile {
  private BackupFile() {}

  static void save(Backup backup) {
    JSObject items = emptyObject();
    backup.items().forEach((name, stored) -> put(items, name, stored));
    download(backup.site() + "-saved-data.json", backup.version(), backup.site(), items);
  }

  /** Lets the player choose a file. {@code refused} gets the message for one that is no backup. */
  static void open(Consumer<Backup> opened, Consumer<String> refused) {
    Browser.chooseFile(
        file -> {
          if (Browser.sizeOf(file) > Backup.MOST_BYTES) {
            refused.accept(
                Backup.refusal("the file is larger than " + (Backup.MOST_BYTES >> 20) + " MB"));
          } else {
            Browser.await(
                parse(file),
                json -> opened.accept(read(json)),
                cause ->
                    refused.accept(
                        Backup.refusal("the file is cut short, or is not JSON in UTF-8")));
          }
        });
  }

  private static Backup read(JSObject json) {
    Map<String, String> items = new LinkedHashMap<>();
    Browser.toList(names(json)).forEach(name -> items.put(name, item(json, name)));
    return new Backup(version(json), site(json), items);
  }

  @JSBody(script = "return Object.create(null);")
  private static native JSObject emptyObject();

  @JSBody(
      params = {"items", "name", "text"},
      script = "items[name] = text;")
  private static native void put(JSObject items, String name, String text);

  @JSBody(
      params = {"name", "version", "site", "items"},
      script =
          "Object.assign(document.createElement('a'), {download: name, href:"
              + " URL.createObjectURL(new Blob([JSON.stringify({pekoeSaves: version, site: site,"
              + " items: items}, null, 1)], {type: 'application/json'}))}).click();")
  private static native void download(String name, int version, String site, JSObject items);

  @JSBody(params = "file", script = "return new Response(file).json().then(Object);")
  private static native JSObject parse(JSObject file);

  @JSBody(
      params = "json",
      script = "return json.items instanceof Object ? json.pekoeSaves | 0 : 0;")
  private static native int version(JSObject json);

  @JSBody(params = "json", script = "return typeof json.site === 'string' ? json.site : '';")
  private static native String site(JSObject json);

  @JSBody(params = "json", script = "return Object.keys(json.items || {});")
  private static native JSArray<JSString> names(JSObject json);

  @JSBody(
      params = {"json", "name"},
      script = "return typeof json.items[name] === 'string' ? json.items[name] : '';")
  private static native String item(JSObject json, String name);
}
