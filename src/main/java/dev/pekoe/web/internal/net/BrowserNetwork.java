package dev.pekoe.web.internal.net;

import dev.pekoe.app.internal.shell.lobby.Network;
import dev.pekoe.app.internal.shell.lobby.PeerConnection;
import dev.pekoe.app.internal.shell.lobby.Servers;
import dev.pekoe.web.internal.console.JsValues;
import dev.pekoe.web.internal.dom.Dom;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.websocket.WebSocket;

/** The browser's connections, to the servers that the site's manifest names and to no others. */
final class BrowserNetwork implements Network {
  /** Far more than an invite with its description. */
  private static final int LONGEST_MESSAGE = 20_000;

  private static final int OPEN = 1;
  private static final int CLOSING = 2;

  Runnable changed = () -> {};

  private boolean forbidden;

  BrowserNetwork() {
    Window.current()
        .addEventListener("securitypolicyviolation", event -> forbidden |= isAboutASocket(event));
  }

  @Override
  public String build() {
    return buildOfSite();
  }

  @Override
  public Servers servers() {
    return new Servers(nameOf("rooms"), nameOf("stun"), nameOf("relay"), isRelayOnly());
  }

  @Override
  public PeerConnection newPeer(boolean internet) {
    return new RtcPeer(configuration(internet), () -> changed.run());
  }

  @Override
  public boolean isOffline() {
    return !isOnLine();
  }

  @Override
  public boolean isForbidden() {
    return forbidden;
  }

  @Override
  public int randomBits() {
    return randomInt();
  }

  @Override
  public int minutes() {
    return minutesSince1970();
  }

  @Override
  public String query() {
    return search();
  }

  @Override
  public Socket register(String id, String token, Consumer<Map<?, ?>> receiver) {
    WebSocket socket = open(roomServer() + "&id=" + id + "&token=" + token);
    forbidden |= socket == null;
    if (socket != null) {
      socket.addEventListener("message", event -> receive(textIn(event), receiver));
      Dom.on(socket, "open", () -> changed.run());
      Dom.on(socket, "close", () -> changed.run());
    }
    return new Socket() {
      @Override
      public void send(Map<String, Object> message) {
        if (socket != null && isOpen()) {
          socket.send(JsValues.toJson(message));
        }
      }

      @Override
      public boolean isOpen() {
        return socket != null && socket.getReadyState() == OPEN;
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

  @JSBody(
      params = "internet",
      script = "return internet ? window.pekoeSite.manifest.online.rtc : {};")
  private static native JSObject configuration(boolean internet);

  @JSBody(params = "role", script = "return window.pekoeSite.manifest.online.names[role];")
  private static native String nameOf(String role);

  @JSBody(script = "return window.pekoeSite.manifest.online.rtc.iceTransportPolicy === 'relay';")
  private static native boolean isRelayOnly();

  @JSBody(params = "event", script = "return event.blockedURI.startsWith('ws');")
  private static native boolean isAboutASocket(Event event);

  @JSBody(script = "return navigator.onLine;")
  private static native boolean isOnLine();

  @JSBody(script = "return crypto.getRandomValues(new Int32Array(1))[0];")
  private static native int randomInt();

  @JSBody(script = "return Date.now() / 60000 | 0;")
  private static native int minutesSince1970();

  @JSBody(script = "return location.search;")
  private static native String search();
}
