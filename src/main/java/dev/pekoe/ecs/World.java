package dev.pekoe.ecs;

import dev.pekoe.ecs.internal.schema.Schema;
import dev.pekoe.ecs.internal.state.StateBuffer.Scope;
import dev.pekoe.ecs.internal.state.StateDump;
import dev.pekoe.ecs.internal.state.StateHash;
import dev.pekoe.internal.Internal;
import dev.pekoe.math.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** All that a game is at one moment: its entities, state, services, events and random numbers. */
public final class World {
  /** The most entities that a world holds at once. */
  public static final int MAX_ENTITIES = 2_000_000;

  /** How often the world looks for memory to give back. */
  private static final int TICKS_PER_TRIM = 8;

  final Storage storage = new Storage();
  private final Spawner spawner = storage.spawner;
  final Resources resources = new Resources();
  private final QueryCache everything = new QueryCache(storage, null, null, true);
  private final @Nullable Relations relations = Relations.of(this);
  private int seed;
  private final Rng random;
  private final double dt;
  private int tick;
  private int revision;
  private int ticksSinceTrim;
  private boolean inTick;
  boolean restOfTickSkipped;

  /** The snapshot that was last taken or restored. The next shares with it what has not changed. */
  @Nullable Snapshot lastSnapshot;

  /** An empty world on tick 0. */
  public World(int seed, int ticksPerSecond) {
    if (ticksPerSecond <= 0) {
      throw new IllegalArgumentException("Ticks per second must be positive: " + ticksPerSecond);
    }
    this.seed = seed;
    random = new Rng(seed);
    dt = 1.0 / ticksPerSecond;
  }

  /** The number of the running tick, or of the last one. The first is 1. */
  public int tick() {
    return tick;
  }

  /** The length of a tick, in seconds. */
  public double dt() {
    return dt;
  }

  /** The game's random numbers. Only systems and set-up may draw from them. */
  public Rng random() {
    return random;
  }

  /** The seed that the world was made with. In a daily run it is the date, such as 20270131. */
  public int seed() {
    return seed;
  }

  /** Makes an entity. The handle works at once; queries see it when the running system ends. */
  public Entity spawn(Component... components) {
    touch();
    return spawner.spawn(components);
  }

  /** Does the same as {@link #spawn(Component...)}, without allocating an array. */
  public Entity spawn(Component a) {
    touch();
    return spawner.spawn(a);
  }

  /** Does the same as {@link #spawn(Component...)}, without allocating an array. */
  public Entity spawn(Component a, Component b) {
    touch();
    return spawner.spawn(a, b);
  }

  /** Does the same as {@link #spawn(Component...)}, without allocating an array. */
  public Entity spawn(Component a, Component b, Component c) {
    touch();
    return spawner.spawn(a, b, c);
  }

  /**
   * Makes many entities with the same components, several times as fast as one by one. The filler
   * is called at once, with a table of only the new entities, to give each its own values through
   * the columns. It must not keep that table. Queries see them when the running system ends.
   */
  public void spawnMany(int count, Consumer<Table> filler, Component... components) {
    if (count < 0) {
      throw new IllegalArgumentException("Cannot spawn " + count + " entities");
    } else if (count > 0) {
      touch();
      spawner.spawnMany(count, filler, components);
    }
  }

  /** Like {@link #despawn} for each entity of a query, but many times as fast. */
  public void despawnAll(Query query) {
    changeAll(query, null, null);
    if (relations != null) {
      relations.despawnedMany();
    }
  }

  /** Like {@link #add} for each entity of a query, but many times as fast. */
  public void addAll(Query query, Component value) {
    changeAll(query, Schema.ofValue(value), value);
  }

  /** Like {@link #remove} for each entity of a query, but many times as fast. */
  public void removeAll(Query query, Class<? extends Component> type) {
    changeAll(query, Schema.of(type), null);
  }

  private void changeAll(Query query, @Nullable Schema<?> schema, @Nullable Component value) {
    if (!query.filter.storage.equals(storage)) {
      throw new IllegalArgumentException("This query is of another world");
    }
    touch();
    storage.changeAll(query, schema, value);
  }

  /** Ends an entity, and its children if it has any. Does nothing if it is not alive. */
  public void despawn(Entity entity) {
    touch();
    if (storage.despawn(entity) && relations != null) {
      relations.despawned(entity.index(), entity.generation());
    }
  }

  /** Whether an entity has been spawned and not despawned. False for null. */
  public boolean isAlive(@Nullable Entity entity) {
    return storage.entities.isAlive(entity);
  }

  /** Whether an entity is alive and has a component. */
  public boolean has(Entity entity, Class<? extends Component> type) {
    Schema<?> schema = Schema.of(type);
    Storage.requireNotNull(entity, "look for", schema);
    return storage.has(entity, schema);
  }

  /** Reads a component. Throws if the entity is dead or has none. */
  public <T extends Component> T get(Entity entity, Class<T> type) {
    return storage.get(entity, Schema.of(type));
  }

  /** Overwrites a component. Throws if the entity is dead or has none. */
  public void set(Entity entity, Component value) {
    touch();
    storage.set(entity, value);
  }

  /** Gives an entity a component, or overwrites the one it has. Throws if the entity is dead. */
  public void add(Entity entity, Component value) {
    touch();
    storage.add(entity, value);
  }

  /** Takes a component away, if the entity has it. Throws if the entity is dead. */
  public void remove(Entity entity, Class<? extends Component> type) {
    touch();
    storage.remove(entity, type);
  }

  /** The entities that have one component. */
  public <A extends Component> Query1<A> query(Class<A> a) {
    return Query1.of(everything, Schema.of(a));
  }

  /** The entities that have two components. */
  public <A extends Component, B extends Component> Query2<A, B> query(Class<A> a, Class<B> b) {
    return Query2.of(everything, Schema.of(a), Schema.of(b));
  }

  /** The entities that have three components. */
  public <A extends Component, B extends Component, C extends Component> Query3<A, B, C> query(
      Class<A> a, Class<B> b, Class<C> c) {
    return new Query3<>(everything, Schema.of(a), Schema.of(b), Schema.of(c));
  }

  /**
   * The one entity that has a component, such as {@code Player}. Throws unless there is exactly
   * one.
   */
  public Entity single(Class<? extends Component> type) {
    return query(type).single();
  }

  /** How many entities are alive. */
  public int entityCount() {
    return storage.entities.alive;
  }

  /** One more than the highest {@link Entity#index} so far: the length for an array by entity. */
  public int indexLimit() {
    return storage.entities.used;
  }

  /** The living entity with an index below {@link #indexLimit}, or null. */
  public @Nullable Entity entityAt(int index) {
    int generation = index >= 0 && index < indexLimit() ? storage.entities.generations[index] : 0;
    return generation > 0 ? storage.entities.handle(index, generation) : null;
  }

  /** Every component of an entity, in the order that this world first used them. None if dead. */
  public List<Component> componentsOf(Entity entity) {
    Storage.requireNotNull(entity, "list components", null);
    List<Component> components = new ArrayList<>();
    for (Schema<?> schema : storage.componentOrder.order()) {
      if (storage.has(entity, schema)) {
        components.add((Component) storage.get(entity, schema));
      }
    }
    return components;
  }

  /** Reads a state record. Throws if it was never set. */
  public <T extends State> T state(Class<T> type) {
    Schema<T> schema = Schema.of(type);
    State state = resources.states[schema.id];
    if (state == null) {
      throw new IllegalArgumentException("The world has no state " + schema.name());
    }
    return type.cast(state);
  }

  /** Whether a state record is set. */
  public boolean hasState(Class<? extends State> type) {
    return resources.states[Schema.of(type).id] != null;
  }

  /** Sets or replaces the state record of this type. */
  public void setState(State state) {
    Schema<?> schema = Schema.ofValue(state);
    resources.states[schema.id] = schema.frozen(state);
    storage.componentOrder.note(schema);
  }

  /** Clears a state record, if it is set. */
  public void removeState(Class<? extends State> type) {
    resources.states[Schema.of(type).id] = null;
  }

  /** Every state record that is set, in the order that this world first used them. */
  public List<State> states() {
    List<State> states = new ArrayList<>();
    for (Schema<?> schema : storage.componentOrder.order()) {
      State state = resources.states[schema.id];
      if (state != null) {
        states.add(state);
      }
    }
    return states;
  }

  /**
   * Registers a service under its class. Do this during set-up. One that changes in play must be
   * {@link Stateful}.
   */
  public void addService(Object service) {
    resources.addService(service);
  }

  /** Whether a service has been registered under a class. */
  public boolean hasService(Class<?> type) {
    return resources.hasService(type);
  }

  /** Finds a service, such as {@code InputState}. Throws if there is none. */
  public <T> T service(Class<T> type) {
    return resources.service(type);
  }

  /**
   * Every service, in no particular order.
   *
   * @hidden
   */
  @Internal("the test kit looks for state that snapshots leave out")
  public List<Object> services() {
    return resources.services();
  }

  /**
   * What ties children to parents, or null in a game that has none.
   *
   * @hidden
   */
  @Internal("motion, tweens, the console and the inspector follow parents")
  public @Nullable Relations relations() {
    return relations;
  }

  /** Tells the later systems of this tick about something. */
  public void emit(Record event) {
    resources.emit(event);
  }

  /** This tick's events of one type so far, oldest first. */
  public <T extends Record> List<T> events(Class<T> type) {
    // A copy, so that a loop over it can emit more.
    return List.copyOf(resources.events(type));
  }

  /**
   * All of this tick's events, grouped by type.
   *
   * @hidden
   */
  @Internal("Rewind, in app, is built on it")
  public List<Object> allEvents() {
    List<Object> all = new ArrayList<>();
    for (List<Object> events : resources.eventLists) {
      all.addAll(events);
    }
    return all;
  }

  /**
   * Takes one of this tick's events back, to emit it on a later one.
   *
   * @hidden
   */
  @Internal("scenes and speech hold events back while they pause the game")
  public void retract(Record event) {
    resources.retract(event);
  }

  /** Makes the running system the last of this tick, as a pause or a rewind needs. */
  public void skipRestOfTick() {
    restOfTickSkipped = true;
  }

  /**
   * A number that changes as a tick starts or ends, on a restore, and on each change to an entity
   * between ticks. A cache that lasts for one revision cannot make a restored world act
   * differently.
   *
   * @hidden
   */
  @Internal("collision and the inspector cache by it")
  public int revision() {
    return revision;
  }

  /**
   * All state as 16 hex digits. Equal worlds give equal text on every runtime, and under any names.
   */
  public String hash() {
    return StateWalk.of(this, Scope.WHOLE).hash();
  }

  /**
   * A hash that leaves out a rewind buffer, and so is cheap enough to take in play.
   *
   * @hidden
   */
  @Internal("a saved run, in app, is checked by it")
  public String hashOfPresent() {
    StateHash hash = new StateHash();
    // Stored hashes are of the present as a rewind buffer would show it.
    hash.field("moment", StateWalk.of(this, Scope.MOMENT).hash());
    return hash.result();
  }

  /** All that {@link #hash} covers, one value a line, for finding where two worlds differ. */
  public List<String> dump() {
    StateDump dump = new StateDump();
    StateWalk.of(this, Scope.WHOLE).show(dump);
    return dump.lines;
  }

  /** Copies all state. */
  public Snapshot snapshot() {
    return snapshot(Scope.WHOLE);
  }

  /**
   * Copies a part of the state.
   *
   * @hidden
   */
  @Internal("Rewind, in app, is built on it")
  public Snapshot snapshot(Scope scope) {
    requireSettled(scope == Scope.MOMENT ? "record for a rewind" : "take a snapshot");
    return new Snapshot(this, scope);
  }

  /**
   * Puts all state back, the tick included. Call it between ticks, or after a tick has failed. The
   * snapshot may be of another world that the same game set up with the same options.
   */
  public void restore(Snapshot snapshot) {
    snapshot.requireFit(this);
    storage.pending.abandon();
    inTick = false;
    resources.clearEvents();
    snapshot.restoreTo(this);
    seed = snapshot.seed;
    tick = snapshot.tick();
    revision++;
  }

  /**
   * Goes back to a moment, except for the tick and the spared state records.
   *
   * @hidden
   */
  @Internal("Rewind, in app, is built on it")
  public void rewindTo(Snapshot moment, List<Class<? extends State>> spared) {
    requireSettled("rewind");
    @Nullable State[] present = resources.states.clone();
    moment.restoreTo(this);
    for (Class<? extends State> type : spared) {
      State kept = present[Schema.of(type).id];
      if (kept == null) {
        removeState(type);
      } else {
        setState(kept);
      }
    }
    revision++;
  }

  void startTick() {
    tick++;
    revision++;
    inTick = true;
    restOfTickSkipped = false;
    resources.clearEvents();
    if (relations != null) {
      relations.reset();
    }
  }

  void finishSystem() {
    if (relations != null) {
      relations.settle();
    }
  }

  void finishTick() {
    inTick = false;
    revision++;
    if (++ticksSinceTrim >= TICKS_PER_TRIM && storage.pending.isSettled(false)) {
      storage.trim(ticksSinceTrim);
      if (storage.entities.trim(ticksSinceTrim)) {
        // It would keep a copy of the entities that have left.
        lastSnapshot = null;
      }
      ticksSinceTrim = 0;
    }
  }

  private void touch() {
    if (!inTick) {
      revision++;
    }
  }

  private void requireSettled(String what) {
    if (!storage.pending.isSettled(inTick)) {
      throw new IllegalStateException(
          "Cannot "
              + what
              + " inside forEach, or after a spawn, despawn, add or remove in the same system");
    }
  }
}
