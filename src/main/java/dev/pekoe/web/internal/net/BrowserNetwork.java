package dev.pekoe.web.internal.net;

import dev.pekoe.app.internal.shell.lobby.Network;
import dev.pekoe.app.internal.shell.lobby.PeerConnection;
import dev.pekoe.web.internal.console.JsValues;
import dev.pekoe.web.internal.dom.Browser;
import java.net.Socket;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.websocket.WebSocket;

/** The browser's connections, to the servers that the site's manifest names and to no others. */
final class BrowserNetwork implements Network {
  /** Far more than an invite with its description. */
  private static final int LONGEST_MESSAGE = 20_000;

  private static final int CLOSING = 2;

  Runnable changed = () -> {};

  @Override
  public String build() {
    return buildOfSite();
  }

  @Override
  public boolean crossesRouters() {
    return hasIceServers();
  }

  @Override
  public boolean hasRooms() {
    return !roomServer().isEmpty();
  }

  @Override
  public PeerConnection newPeer() {
    return new RtcPeer(configuration(), () -> changed.run());
  }

  @Override
  public Socket register(String id, Consumer<Map<?, ?>> receiver) {
    WebSocket socket = open(roomServer() + "&id=" + id + "&token=" + Browser.freshId());
    if (socket != null) {
      socket.addEventListener("message", event -> receive(textIn(event), receiver));
    }
    return new Socket() {
      @Override
      public void send(Map<String, Object> message) {
        if (socket != null && !isClosed()) {
          socket.send(JsValues.toJson(message));
        }
      }

      @Override
      public boolean isClosed() {
        return socket == null || socket.getReadyState() >= CLOSING;
      }

      @Override
      public void close() {
        if (socket != null) {
          socket.close();
        }
      }
    };
  }

  private void receive(String text, Consumer<Map<?, ?>> receiver) {
    Object message;
    try {
      message = text.length() > LONGEST_MESSAGE ? null : JsValues.fromJson(text, "The message");
    } catch (IllegalArgumentException e) {
      // Anyone may write to a room, and nonsense must not close it.
      return;
    }
    if (message instanceof Map<?, ?> fields) {
      receiver.accept(fields);
      changed.run();
    }
  }

  /** A page on https may not open ws:, and is told so by an exception. */
  @JSBody(
      params = "address",
      script = "try { return new WebSocket(address); } catch (e) { return null; }")
  private static native @Nullable WebSocket open(String address);

  @JSBody(params = "event", script = "return String(event.data);")
  private static native String textIn(Event event);

  @JSBody(script = "return window.pekoeSite.manifest.online.build;")
  private static native String buildOfSite();

  @JSBody(script = "return window.pekoeSite.manifest.online.rooms;")
  private static native String roomServer();

  @JSBody(script = "return window.pekoeSite.manifest.online.rtc;")
  private static native JSObject configuration();

  @JSBody(script = "return window.pekoeSite.manifest.online.rtc.iceServers.length > 0;")
  private static native boolean hasIceServers();
}
