package dev.pekoe.web.internal.net;

import dev.pekoe.app.internal.shell.lobby.PeerConnection;
import dev.pekoe.web.internal.dom.Browser;
import dev.pekoe.web.internal.dom.Dom;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.typedarrays.Int8Array;

/** A WebRTC connection with one data channel, which behaves like datagrams. */
final class RtcPeer implements PeerConnection {
  /** While this much is queued, newer packets would only wait behind older ones. */
  private static final int MOST_QUEUED_BYTES = 4000;

  /** A longer message is cut to this, which is still over the limit and so is refused. */
  private static final int MOST_COPIED_BYTES = 2000;

  private interface Connection extends EventTarget {
    @JSProperty
    String getIceConnectionState();

    @JSProperty
    String getIceGatheringState();

    @JSProperty
    String getConnectionState();

    void close();
  }

  private interface Channel extends EventTarget {
    @JSProperty
    String getReadyState();

    @JSProperty
    int getBufferedAmount();
  }

  private final Connection connection;
  private final Channel channel;
  private Consumer<byte[]> receiver = packet -> {};
  private String refusal = "";
  private boolean closed;

  /** Until then Chromium's "failed" is not final, since a late check from the other revives it. */
  private boolean hadPath;

  /** Runs {@code changed} whenever there is news, since a hidden tab is slow to look. */
  RtcPeer(JSObject configuration, Runnable changed) {
    if (!exists()) {
      throw new IllegalStateException("This browser has no WebRTC, or it is turned off.");
    }
    connection = connect(configuration);
    channel = channelOf(connection);
    Dom.on(connection, "icegatheringstatechange", changed);
    Dom.on(connection, "iceconnectionstatechange", () -> hadPath |= hasPath());
    Dom.on(connection, "connectionstatechange", changed);
    Dom.on(channel, "open", changed);
    Dom.on(channel, "close", changed);
    channel.addEventListener(
        "message", event -> receiver.accept(bytesIn(event, MOST_COPIED_BYTES).copyToJavaArray()));
  }

  @Override
  public void offer() {
    await(describe(connection));
  }

  @Override
  public void answer(String offer) {
    Browser.await(
        hear(connection, "offer", offer), done -> await(describe(connection)), this::refuse);
  }

  @Override
  public void accept(String answer) {
    await(hear(connection, "answer", answer));
  }

  private void await(JSObject promise) {
    Browser.await(promise, done -> {}, this::refuse);
  }

  private void refuse(String cause) {
    refusal = cause;
  }

  @Override
  public String refusal() {
    return refusal;
  }

  @Override
  public String description() {
    return descriptionOf(connection);
  }

  @Override
  public boolean hasGathered() {
    return connection.getIceGatheringState().equals("complete");
  }

  @Override
  public boolean hasPath() {
    return connection.getIceConnectionState().equals("connected");
  }

  /**
   * Firefox gives up for good 5 s after the last address that it was told of, so it is told of its
   * own. Other browsers wait as they are.
   */
  @Override
  public void keepSearching() {
    if (isFirefox()) {
      Browser.await(addOwnCandidate(connection), done -> {}, cause -> {});
    }
  }

  @Override
  public boolean isOpen() {
    return channel.getReadyState().equals("open");
  }

  @Override
  public boolean isClosed() {
    return closed
        || channel.getReadyState().equals("closed")
        || (hadPath && connection.getConnectionState().equals("failed"));
  }

  @Override
  public void send(byte[] packet) {
    if (isOpen() && channel.getBufferedAmount() < MOST_QUEUED_BYTES) {
      post(channel, Int8Array.copyFromJavaArray(packet));
    }
  }

  @Override
  public void listen(Consumer<byte[]> next) {
    receiver = next;
  }

  @Override
  public void close() {
    if (!closed) {
      closed = true;
      connection.close();
    }
  }

  @JSBody(script = "return !!window.RTCPeerConnection;")
  private static native boolean exists();

  @JSBody(script = "return navigator.userAgent.includes('Firefox/');")
  private static native boolean isFirefox();

  @JSBody(
      params = "connection",
      script =
          "return connection.addIceCandidate({sdpMid: '0',"
              + " candidate: /candidate:.*/.exec(connection.localDescription.sdp)[0]});")
  private static native JSObject addOwnCandidate(Connection connection);

  @JSBody(params = "configuration", script = "return new RTCPeerConnection(configuration);")
  private static native Connection connect(JSObject configuration);

  @JSBody(
      params = "connection",
      script =
          "return Object.assign(connection.createDataChannel('pekoe', {negotiated: true, id: 0,"
              + " ordered: false, maxRetransmits: 0}), {binaryType: 'arraybuffer'});")
  private static native Channel channelOf(Connection connection);

  @JSBody(params = "connection", script = "return connection.setLocalDescription();")
  private static native JSObject describe(Connection connection);

  @JSBody(
      params = {"connection", "type", "sdp"},
      script = "return connection.setRemoteDescription({type: type, sdp: sdp});")
  private static native JSObject hear(Connection connection, String type, String sdp);

  @JSBody(params = "connection", script = "return (connection.localDescription || {sdp: ''}).sdp;")
  private static native String descriptionOf(Connection connection);

  /** One that fails is one more that was lost. */
  @JSBody(
      params = {"channel", "bytes"},
      script = "try { channel.send(bytes); } catch (e) {}")
  private static native void post(Channel channel, Int8Array bytes);

  /** Text counts as a packet of no bytes, which is a damaged one. */
  @JSBody(
      params = {"event", "most"},
      script = "return new Int8Array(event.data.byteLength ? event.data.slice(0, most) : 0);")
  private static native Int8Array bytesIn(Event event, int most);
}
