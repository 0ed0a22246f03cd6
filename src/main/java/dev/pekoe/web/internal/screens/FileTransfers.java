package dev.pekoe.web.internal.screens;

import dev.pekoe.app.Game;
import dev.pekoe.app.internal.shell.backup.Backup;
import dev.pekoe.app.internal.shell.flow.Flow;
import dev.pekoe.app.internal.shell.flow.Host;
import dev.pekoe.app.internal.shell.flow.SavedDataSync;
import dev.pekoe.app.internal.shell.flow.Screen;
import dev.pekoe.app.internal.shell.saves.PlayerData;
import dev.pekoe.web.internal.dom.Browser;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.events.Event;

/** Exports the saved data, and takes each file that the player drops or chooses to its reader. */
public final class FileTransfers {
  private final Flow flow;
  private final List<Game> games;
  private final PlayerData data;
  private final Host host;
  private @Nullable Consumer<JSObject> otherReader;

  public FileTransfers(Flow flow, List<Game> games, PlayerData data, Host host) {
    this.flow = flow;
    this.games = games;
    this.data = data;
    this.host = host;
    for (String type : List.of("dragover", "drop")) {
      Window.current().addEventListener(type, this::drag);
    }
  }

  /** Gives a feature the files that are not JSON, such as replays. */
  public void passOthersTo(Consumer<JSObject> reader) {
    otherReader = reader;
  }

  public void export() {
    Backup.export(
        games,
        data,
        (backup, message) -> {
          BackupFile.save(backup);
          report(message);
        });
  }

  /** Lets the player choose a file of any kind that the page reads. */
  public void choose() {
    Browser.chooseFile(this::open);
  }

  private void open(JSObject file) {
    Browser.<JSString>await(
        startOf(file),
        start -> {
          Consumer<JSObject> other = otherReader;
          String text = start.stringValue();
          // By its contents, since people rename files. One in doubt goes by the card that is up.
          if (other == null || text.contains("{") || (isInSettings() && !text.contains("PKR"))) {
            importFrom(file);
          } else {
            other.accept(file);
          }
        },
        cause -> report("That file cannot be read."));
  }

  private void importFrom(JSObject file) {
    BackupFile.open(
        file,
        backup -> {
          // So that the file is compared with the run as it stands.
          flow.interrupt();
          backup.mergeInto(
              data,
              games,
              message -> {
                SavedDataSync.reload(flow, data);
                report(message);
              });
        },
        this::report);
  }

  private void report(String message) {
    if (isInSettings()) {
      flow.screens.say(message);
    } else {
      host.notice(message);
    }
  }

  private boolean isInSettings() {
    return flow.screens.top().kind() == Screen.Kind.SETTINGS;
  }

  /** Without this the browser would leave the game to show the file. */
  private void drag(Event event) {
    if (hasFiles(event)) {
      event.preventDefault();
      if (event.getType().equals("drop")) {
        open(firstFile(event));
      }
    }
  }

  @JSBody(params = "file", script = "return file.slice(0, 200).text();")
  private static native JSObject startOf(JSObject file);

  @JSBody(params = "event", script = "return event.dataTransfer.types.includes('Files');")
  private static native boolean hasFiles(Event event);

  @JSBody(params = "event", script = "return event.dataTransfer.files[0];")
  private static native JSObject firstFile(Event event);
}
