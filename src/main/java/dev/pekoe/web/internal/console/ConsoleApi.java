package dev.pekoe.web.internal.console;

import dev.pekoe.app.Session;
import dev.pekoe.app.Stats;
import dev.pekoe.app.internal.shell.flow.Flow;
import dev.pekoe.app.internal.shell.flow.Play;
import dev.pekoe.collision.CollisionEvent;
import dev.pekoe.collision.CollisionEvents;
import dev.pekoe.ecs.Component;
import dev.pekoe.ecs.Entity;
import dev.pekoe.ecs.State;
import dev.pekoe.ecs.World;
import dev.pekoe.ecs.internal.schema.Schema;
import dev.pekoe.web.internal.dom.Browser;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSError;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import org.teavm.jso.core.JSUndefined;

/** {@code window.pekoe}, for the console and for end-to-end tests. */
public final class ConsoleApi {
  @JSFunctor
  private interface Member extends JSObject {
    @Nullable JSObject call(JSObject first, JSObject second);
  }

  /** What a member does with its arguments. */
  public interface Body {
    @Nullable JSObject call(JSObject first, JSObject second);
  }

  private final Flow flow;
  private final JSMapLike<JSObject> api = JsValues.object();

  public ConsoleApi(Flow flow) {
    this.flow = flow;
  }

  /** Makes it {@code window.pekoe}. */
  public void install() {
    addReaders();
    addClock();
    refuseMissingEdits();
    publish(api);
  }

  /** Adds a member that gives a promise, which is broken where another would throw. */
  public void promise(String name, Body body) {
    method(name, body);
    makeAsync(api, name);
  }

  /** Adds a member that has members of its own. */
  public ConsoleApi group(String name) {
    ConsoleApi group = new ConsoleApi(flow);
    api.set(name, group.api);
    return group;
  }

  private void addReaders() {
    property("backend", session -> Browser.backend());
    property("game", session -> session == null ? null : session.info().id());
    property("tick", session -> session == null ? 0 : session.world().tick());
    property("phase", session -> flow.phase());
    method("hash", (a, b) -> JSString.valueOf(world().hash()));
    method("dump", (a, b) -> JSString.valueOf(String.join("\n", world().dump())));
    method(
        "entities", (a, b) -> sessionIfAny() == null ? new JSArray<JSObject>() : entities(world()));
    method(
        "collisions",
        (a, b) -> sessionIfAny() == null ? new JSArray<JSObject>() : collisions(world()));
    method("states", (a, b) -> sessionIfAny() == null ? JsValues.object() : states(world()));
    method("stats", (a, b) -> stats());
  }

  private void addClock() {
    command(
        "pause",
        (a, b) -> {
          disqualify();
          flow.holdFromConsole();
        });
    command(
        "resume",
        (a, b) -> {
          disqualify();
          flow.hold(false);
        });
    command(
        "step",
        (count, b) -> {
          int ticks =
              JSObjects.isUndefined(count) ? 1 : JsValues.count(count, "The number of ticks");
          play().requireMovable();
          disqualify();
          flow.drive(play -> play.step(ticks));
        });
  }

  /** Stands in for the members that a released build can leave out. */
  private void refuseMissingEdits() {
    for (String name : List.of("seek", "spawn", "set", "despawn")) {
      if (JSObjects.isUndefined(api.get(name))) {
        method(
            name,
            (a, b) -> {
              throw new IllegalStateException(
                  "pekoe."
                      + name
                      + " needs consoleEdits = true in pekoe.properties, or a development build");
            });
      }
    }
  }

  private static JSArray<JSObject> entities(World world) {
    JSArray<JSObject> list = new JSArray<>();
    for (int index = 0; index < world.indexLimit(); index++) {
      Entity entity = world.entityAt(index);
      if (entity != null) {
        JSMapLike<JSObject> item = JsValues.object();
        item.set("id", JSNumber.valueOf(entity.id()));
        for (Component component : world.componentsOf(entity)) {
          item.set(Schema.ofValue(component).name(), JsValues.fromRecord(component));
        }
        list.push(item);
      }
    }
    return list;
  }

  private static JSObject states(World world) {
    JSMapLike<JSObject> byName = JsValues.object();
    for (State state : world.states()) {
      byName.set(Schema.ofValue(state).name(), JsValues.fromRecord(state));
    }
    return byName;
  }

  private static JSArray<JSObject> collisions(World world) {
    CollisionEvents events = CollisionEvents.of(world);
    JSArray<JSObject> list = new JSArray<>();
    for (int i = 0; i < events.size(); i++) {
      list.push(collision(events.get(i), events.began(i) ? "begin" : "stay"));
    }
    for (int i = 0; i < events.endedCount(); i++) {
      list.push(collision(events.ended(i), "end"));
    }
    return list;
  }

  private static JSObject collision(CollisionEvent event, String phase) {
    JSMapLike<JSObject> item = JsValues.object();
    item.set("a", JSNumber.valueOf(event.entityA().id()));
    item.set("b", JSNumber.valueOf(event.entityB().id()));
    item.set("phase", JSString.valueOf(phase));
    return item;
  }

  private JSObject stats() {
    Play play = flow.play();
    Stats stats = play == null ? new Stats(0, 0, 0) : play.meter.stats();
    JSMapLike<JSObject> result = JsValues.object();
    result.set("fps", JSNumber.valueOf(stats.fps()));
    result.set("tickMs", JSNumber.valueOf(stats.tickMs()));
    result.set("drawMs", JSNumber.valueOf(stats.drawMs()));
    result.set("entities", JSNumber.valueOf(play == null ? 0 : world().entityCount()));
    result.set("contacts", JSNumber.valueOf(play == null ? 0 : CollisionEvents.of(world()).size()));
    return result;
  }

  private @Nullable Session sessionIfAny() {
    Play play = flow.play();
    return play == null ? null : play.session;
  }

  /** Throws if no game is running. */
  public Play play() {
    Play play = flow.play();
    if (play == null) {
      throw new IllegalStateException("No game is running");
    }
    return play;
  }

  private World world() {
    return play().session.world();
  }

  private void property(String name, Function<@Nullable Session, @Nullable Object> read) {
    defineGetter(api, name, (a, b) -> JsValues.fromJava(read.apply(sessionIfAny())));
  }

  /** Adds a member that returns nothing. */
  public void command(String name, BiConsumer<JSObject, JSObject> body) {
    method(
        name,
        (first, second) -> {
          body.accept(first, second);
          return JSUndefined.instance();
        });
  }

  /** For changes to the clock. The session itself notes edits and seeks. */
  private void disqualify() {
    Play play = flow.play();
    if (play != null) {
      play.keeper.disqualify();
    }
  }

  /** A Java exception is opaque to JavaScript, so it crosses as an Error and is thrown there. */
  public void method(String name, Body body) {
    defineMethod(
        api,
        name,
        (first, second) -> {
          try {
            flow.finishResuming();
            return body.call(first, second);
          } catch (RuntimeException e) {
            return new JSError(String.valueOf(e.getMessage()));
          }
        });
  }

  @JSBody(
      params = {"api", "name", "member"},
      script =
          "api[name] = function (a, b) { var r = member(a, b); if (r instanceof Error) throw r;"
              + " return r; };")
  private static native void defineMethod(JSObject api, String name, Member member);

  @JSBody(
      params = {"api", "name", "member"},
      script = "Object.defineProperty(api, name, {get: member, enumerable: true});")
  private static native void defineGetter(JSObject api, String name, Member member);

  @JSBody(
      params = {"api", "name"},
      script =
          "var plain = api[name]; api[name] = function (a, b) {"
              + " return new Promise(function (done) { done(plain(a, b)); }); };")
  private static native void makeAsync(JSObject api, String name);

  @JSBody(params = "api", script = "window.pekoe = api;")
  private static native void publish(JSObject api);
}
