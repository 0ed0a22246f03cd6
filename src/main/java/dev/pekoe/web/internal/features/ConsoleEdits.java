package dev.pekoe.web.internal.features;

import dev.pekoe.app.internal.runtime.edit.Editor;
import dev.pekoe.app.internal.shell.flow.Play;
import dev.pekoe.internal.InstalledBy;
import dev.pekoe.web.internal.console.ConsoleApi;
import dev.pekoe.web.internal.console.JsValues;
import org.teavm.jso.core.JSNumber;

/** The members of {@code window.pekoe} that edit a run, or go back in its history. */
@InstalledBy(InstalledBy.ConsoleEditsSetting.class)
public final class ConsoleEdits implements PageFeature {
  @Override
  public void install(PageParts page) {
    ConsoleApi console = page.console();
    console.command(
        "seek",
        (target, unused) -> {
          int tick = JsValues.count(target, "The tick");
          console.play().driver().requireReachable(tick);
          page.flow().seek(tick);
        });
    console.method(
        "spawn",
        (components, unused) ->
            JSNumber.valueOf(editor(page).spawn(JsValues.components(components)).id()));
    console.command(
        "set",
        (id, components) ->
            editor(page).set(JsValues.number(id, "The id"), JsValues.components(components)));
    console.command("despawn", (id, unused) -> editor(page).despawn(JsValues.number(id, "The id")));
  }

  private static Editor editor(PageParts page) {
    Play play = page.console().play();
    if (page.flow().isReplayOrMatch()) {
      throw new IllegalStateException(
          play.isShared() ? "An online match cannot be edited" : "A replay cannot be edited");
    }
    return new Editor(play.session);
  }
}
