package dev.pekoe.web.internal.net;

import dev.pekoe.app.internal.shell.lobby.Lobby;
import dev.pekoe.app.internal.shell.lobby.OnlineController;
import dev.pekoe.web.internal.console.ConsoleApi;
import dev.pekoe.web.internal.console.JsPromise;
import dev.pekoe.web.internal.console.JsValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSString;
import org.teavm.jso.core.JSUndefined;

/** {@code window.pekoe.online}. */
final class OnlineConsole {
  /**
   * A promise that is resolved once {@code result} gives text, and rejected if the try ends first.
   */
  private record Wait(Lobby lobby, Function<Lobby, @Nullable String> result, JsPromise promise) {}

  private final OnlineController controller;
  private final List<Wait> waits = new ArrayList<>();

  OnlineConsole(ConsoleApi parent, OnlineController controller) {
    this.controller = controller;
    ConsoleApi online = parent.group("online");
    online.promise(
        "host",
        (game, options) -> {
          controller.host(controller.runOf(JsValues.text(game, "The game")), isInternet(options));
          return promise(this::textToSend);
        });
    online.promise(
        "join",
        (invite, options) -> {
          controller.join(JsValues.text(invite, "The invite"), isInternet(options));
          return promise(this::textToSend);
        });
    online.promise(
        "accept",
        (reply, b) -> {
          controller.accept(JsValues.text(reply, "The reply"));
          return promise(lobby -> controller.report().state().equals("playing") ? "" : null);
        });
    online.method("status", (a, b) -> JsValues.fromJava(controller.report().status()));
    online.method(
        "hashAt",
        (tick, b) ->
            JSString.valueOf(controller.report().hashAt(JsValues.count(tick, "The tick"))));
    online.method(
        "leave",
        (a, b) -> {
          controller.leave();
          return JSUndefined.instance();
        });
  }

  /** Through a room there is no reply, so the guest's is empty, and comes once it has connected. */
  private @Nullable String textToSend(Lobby lobby) {
    return lobby.text().isEmpty() && lobby.step() != Lobby.Step.CONNECTED ? null : lobby.text();
  }

  @JSBody(params = "options", script = "return !!options && options.internet === true;")
  private static native boolean isInternet(JSObject options);

  private JSObject promise(Function<Lobby, @Nullable String> result) {
    JsPromise promise = new JsPromise();
    waits.add(new Wait(Objects.requireNonNull(controller.lobby()), result, promise));
    return promise.promise;
  }

  void refresh() {
    for (int i = waits.size() - 1; i >= 0; i--) {
      Wait wait = waits.get(i);
      String failure = controller.failureOf(wait.lobby());
      String result = failure.isEmpty() ? wait.result().apply(wait.lobby()) : null;
      if (!failure.isEmpty()) {
        waits.remove(i).promise().fail(failure);
      } else if (result != null) {
        waits.remove(i).promise().keep(result);
      }
    }
  }
}
