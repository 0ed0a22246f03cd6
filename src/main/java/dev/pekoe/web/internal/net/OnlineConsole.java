package dev.pekoe.web.internal.net;

import dev.pekoe.app.internal.lobby.Lobby;
import dev.pekoe.app.internal.lobby.OnlineDesk;
import dev.pekoe.web.internal.console.ConsoleApi;
import dev.pekoe.web.internal.console.JsValues;
import dev.pekoe.web.internal.console.Pledge;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSString;
import org.teavm.jso.core.JSUndefined;

/** {@code window.pekoe.online}. */
final class OnlineConsole {
  /** A promise that is kept once {@code result} gives text, and broken if the try ends first. */
  private record Wait(Lobby lobby, Function<Lobby, @Nullable String> result, Pledge pledge) {}

  private final OnlineDesk desk;
  private final List<Wait> waits = new ArrayList<>();

  OnlineConsole(ConsoleApi parent, OnlineDesk desk) {
    this.desk = desk;
    ConsoleApi online = parent.group("online");
    online.promise(
        "host",
        (game, b) -> {
          desk.host(JsValues.text(game, "The game"));
          return promise(this::textToSend);
        });
    online.promise(
        "join",
        (invite, b) -> {
          desk.join(JsValues.text(invite, "The invite"));
          return promise(this::textToSend);
        });
    online.promise(
        "accept",
        (reply, b) -> {
          desk.accept(JsValues.text(reply, "The reply"));
          return promise(lobby -> desk.state().equals("playing") ? "" : null);
        });
    online.method("status", (a, b) -> JsValues.fromJava(desk.status()));
    online.method(
        "hashAt", (tick, b) -> JSString.valueOf(desk.hashAt(JsValues.count(tick, "The tick"))));
    online.method(
        "leave",
        (a, b) -> {
          desk.leave();
          return JSUndefined.instance();
        });
  }

  /** Through a room there is no reply, so the guest's is empty, and comes once it has connected. */
  private @Nullable String textToSend(Lobby lobby) {
    return lobby.text().isEmpty() && lobby.step() != Lobby.Step.CONNECTED ? null : lobby.text();
  }

  private JSObject promise(Function<Lobby, @Nullable String> result) {
    Pledge pledge = new Pledge();
    waits.add(new Wait(Objects.requireNonNull(desk.lobby()), result, pledge));
    return pledge.promise;
  }

  void refresh() {
    for (int i = waits.size() - 1; i >= 0; i--) {
      Wait wait = waits.get(i);
      String failure = desk.failureOf(wait.lobby());
      String result = failure.isEmpty() ? wait.result().apply(wait.lobby()) : null;
      if (!failure.isEmpty()) {
        waits.remove(i).pledge().fail(failure);
      } else if (result != null) {
        waits.remove(i).pledge().keep(result);
      }
    }
  }
}
