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

/**
 * The whole state of a game: its entities, state records, services, events and random number
 * generator.
 *
 * <p>Inside a system or a {@code forEach}, spawns, despawns, adds and removes are deferred until it
 * ends. {@link #get}, {@link #set}, {@link #has} and {@link #isAlive} see them immediately, and
 * queries skip despawned entities, but a query finds new entities and components only afterwards.
 */
public final class World {
  /** The largest number of entities that can be alive at once. */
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
  private int ticksSinceTrim;
  boolean restOfTickSkipped;

  /** The snapshot that was last taken or restored. The next shares with it what has not changed. */
  @Nullable Snapshot lastSnapshot;

  /** Creates an empty world at tick 0. Throws unless {@code ticksPerSecond} is positive. */
  public World(int seed, int ticksPerSecond) {
    if (ticksPerSecond <= 0) {
      throw new IllegalArgumentException("Ticks per second must be positive: " + ticksPerSecond);
    }
    this.seed = seed;
    random = new Rng(seed);
    dt = 1.0 / ticksPerSecond;
  }

  /** The number of the tick that is running, or of the last one that ran. The first tick is 1. */
  public int tick() {
    return tick;
  }

  /** The length of a tick, in seconds. */
  public double dt() {
    return dt;
  }

  /**
   * The game's random number generator. Use it only in systems and during set-up, never while
   * drawing.
   */
  public Rng random() {
    return random;
  }

  /** The seed that the world was created with. In a daily run it is the date, such as 20270131. */
  public int seed() {
    return seed;
  }

  /**
   * Creates an entity with the given components. You can use the returned handle immediately, and
   * queries find the entity once the running system has ended.
   *
   * @throws IllegalArgumentException if two components have the same type
   * @throws IllegalStateException if the world already has {@link #MAX_ENTITIES} entities
   */
  public Entity spawn(Component... components) {
    return newborn(spawner.spawn(components));
  }

  /** Does the same as {@link #spawn(Component...)}, without allocating an array. */
  public Entity spawn(Component a) {
    return newborn(spawner.spawn(a));
  }

  /** Does the same as {@link #spawn(Component...)}, without allocating an array. */
  public Entity spawn(Component a, Component b) {
    return newborn(spawner.spawn(a, b));
  }

  /** Does the same as {@link #spawn(Component...)}, without allocating an array. */
  public Entity spawn(Component a, Component b, Component c) {
    return newborn(spawner.spawn(a, b, c));
  }

  /**
   * Creates {@code count} entities with the same components, faster than a loop of spawns. The
   * filler is called immediately with a table that holds only the new entities, so that it can give
   * each its own values through the columns. It must not keep the table. Queries find the entities
   * once the running system has ended.
   */
  public void spawnMany(int count, Consumer<Table> filler, Component... components) {
    if (count < 0) {
      throw new IllegalArgumentException("Cannot spawn " + count + " entities");
    } else if (count > 0) {
      spawner.spawnMany(count, filler, components);
    }
  }

  /** Despawns every entity that matches a query, faster than a loop of {@link #despawn}. */
  public void despawnAll(Query query) {
    changeAll(query, null, null);
    if (relations != null) {
      relations.despawnedMany();
    }
  }

  /** Adds a component to every entity that matches a query, faster than a loop of {@link #add}. */
  public void addAll(Query query, Component value) {
    announceWrite(null, value);
    changeAll(query, Schema.ofValue(value), value);
  }

  /**
   * Removes a component from every entity that matches a query, faster than a loop of {@link
   * #remove}.
   */
  public void removeAll(Query query, Class<? extends Component> type) {
    changeAll(query, Schema.of(type), null);
  }

  private void changeAll(Query query, @Nullable Schema<?> schema, @Nullable Component value) {
    if (!query.filter.storage.equals(storage)) {
      throw new IllegalArgumentException(
          "This query belongs to another world. Use this world's query method.");
    }
    storage.changeAll(query, schema, value);
  }

  /** Destroys an entity, along with any children. Does nothing if it has already been despawned. */
  public void despawn(Entity entity) {
    if (entity == null) {
      throw Storage.nullEntity("despawn");
    }
    if (storage.despawn(entity.index(), entity.generation()) && relations != null) {
      relations.despawned(entity.index(), entity.generation());
    }
  }

  /** Whether an entity has been spawned and not yet despawned. Returns false for null. */
  public boolean isAlive(@Nullable Entity entity) {
    return storage.entities.isAlive(entity);
  }

  /** Whether an entity is alive and has a component of this type. */
  public boolean has(Entity entity, Class<? extends Component> type) {
    Schema<?> schema = Schema.of(type);
    Storage.requireNotNull(entity, "look for", schema);
    return storage.has(entity, schema);
  }

  /** Returns an entity's component. Throws if the entity is not alive or has no such component. */
  public <T extends Component> T get(Entity entity, Class<T> type) {
    return storage.get(entity, Schema.of(type));
  }

  /**
   * Replaces an entity's component of the same type. Throws if the entity is not alive or has no
   * such component; use {@link #add} if it may have none.
   */
  public void set(Entity entity, Component value) {
    announceWrite(entity, value);
    storage.set(entity, value);
  }

  /**
   * Adds a component to an entity, or replaces the one of that type. Throws if the entity is not
   * alive.
   */
  public void add(Entity entity, Component value) {
    announceWrite(entity, value);
    storage.add(entity, value);
  }

  /** Removes a component from an entity, if it has one. Throws if the entity is not alive. */
  public void remove(Entity entity, Class<? extends Component> type) {
    storage.remove(entity, type);
  }

  /** Returns a query for the entities that have this component. */
  public <A extends Component> Query1<A> query(Class<A> a) {
    return Query1.of(everything, Schema.of(a));
  }

  /** Returns a query for the entities that have both of these components. */
  public <A extends Component, B extends Component> Query2<A, B> query(Class<A> a, Class<B> b) {
    return Query2.of(everything, Schema.of(a), Schema.of(b));
  }

  /** Returns a query for the entities that have all three of these components. */
  public <A extends Component, B extends Component, C extends Component> Query3<A, B, C> query(
      Class<A> a, Class<B> b, Class<C> c) {
    return new Query3<>(everything, Schema.of(a), Schema.of(b), Schema.of(c));
  }

  /**
   * Returns the only entity that has a component, such as {@code Player}. Throws if there are none
   * or several.
   */
  public Entity single(Class<? extends Component> type) {
    return query(type).single();
  }

  /** The number of entities that are alive. */
  public int entityCount() {
    return storage.entities.alive;
  }

  /**
   * One more than the highest {@link Entity#index} used so far. Use it as the length of an array
   * that is indexed by entity.
   */
  public int indexLimit() {
    return storage.entities.used;
  }

  /** Returns the living entity with this index, or null if there is none. */
  public @Nullable Entity entityAt(int index) {
    int generation = index >= 0 && index < indexLimit() ? storage.entities.generations[index] : 0;
    return generation > 0 ? storage.entities.handle(index, generation) : null;
  }

  /**
   * Returns all of an entity's components, in the order in which this world first used their types.
   * The list is empty if the entity is not alive.
   */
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

  /** Returns the state record of this type. Throws if it is not set. */
  @SuppressWarnings("unchecked") // Class.cast would keep the name of every class in a build.
  public <T extends State> T state(Class<T> type) {
    Schema<T> schema = Schema.of(type);
    State state = resources.states[schema.id];
    if (state == null) {
      throw new IllegalArgumentException(
          "The world has no state " + schema.name() + ". Call world.setState first.");
    }
    return (T) state;
  }

  /** Whether a state record of this type is set. */
  public boolean hasState(Class<? extends State> type) {
    return resources.states[Schema.of(type).id] != null;
  }

  /** Sets or replaces the state record of this type. */
  public void setState(State state) {
    Schema<?> schema = Schema.ofValue(state);
    resources.states[schema.id] = schema.frozen(state);
    storage.componentOrder.note(schema);
  }

  /** Removes the state record of this type, if it is set. */
  public void removeState(Class<? extends State> type) {
    resources.states[Schema.of(type).id] = null;
  }

  /**
   * Returns all the state records that are set, in the order in which this world first used their
   * types.
   */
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
   * Registers a service, which {@link #service} then finds by its exact class. Call this during
   * set-up. A service whose fields change during play must implement {@link Stateful}. Throws if
   * the world already has a service of that class.
   */
  public void addService(Object service) {
    resources.addService(service);
  }

  /** Whether a service of exactly this class has been registered. */
  public boolean hasService(Class<?> type) {
    return resources.hasService(type);
  }

  /**
   * Returns the service of exactly this class, such as {@code InputState}. Throws if there is none.
   */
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

  /**
   * Emits an event, which any record can be. Later systems in this tick can read it with {@link
   * #events}, and it is discarded when the next tick starts.
   */
  public void emit(Record event) {
    resources.emit(event);
  }

  /** Returns the events of this type that have been emitted so far in this tick, oldest first. */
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

  /** Skips the systems after the running one for this tick, for example to pause the game. */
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
    return storage.edits.revision;
  }

  /**
   * Returns a hash of all the state, as 16 hex digits. Equal worlds have the same hash on every
   * runtime, and renaming a record or a field does not change it.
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

  /**
   * Lists everything that {@link #hash} covers, one value per line. Compare two dumps to find where
   * two worlds differ.
   */
  public List<String> dump() {
    StateDump dump = new StateDump();
    StateWalk.of(this, Scope.WHOLE).show(dump);
    return dump.lines;
  }

  /**
   * Takes a snapshot of all the state, for {@link #restore}. Throws inside a {@code forEach}, or in
   * a system that has deferred changes.
   */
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
   * Restores all the state from a snapshot, including the tick. Call it between ticks, or after a
   * tick has failed. The snapshot may come from another world, if the same game set it up with the
   * same options.
   */
  public void restore(Snapshot snapshot) {
    snapshot.requireFit(this);
    storage.pending.abandon();
    storage.edits.inTick = false;
    resources.clearEvents();
    snapshot.restoreTo(this);
    seed = snapshot.seed;
    tick = snapshot.tick();
    storage.edits.revision++;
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
    storage.edits.revision++;
  }

  void startTick() {
    tick++;
    storage.edits.startTick();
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
    storage.edits.finishTick();
    if (++ticksSinceTrim >= TICKS_PER_TRIM && storage.pending.isSettled(false)) {
      if (storage.trim(ticksSinceTrim)) {
        everything.forgetTables();
      }
      if (storage.entities.trim(ticksSinceTrim)) {
        // It would keep a copy of the entities that have left.
        lastSnapshot = null;
      }
      ticksSinceTrim = 0;
    }
  }

  /** The handle is made last, so that a compiler can drop it if the caller does. */
  private Entity newborn(int index) {
    return new Entity(index, storage.entities.generations[index]);
  }

  private void announceWrite(@Nullable Entity entity, Component value) {
    if (relations != null) {
      relations.writing(entity, value);
    }
  }

  private void requireSettled(String what) {
    if (!storage.pending.isSettled(storage.edits.inTick)) {
      throw new IllegalStateException(
          "Cannot "
              + what
              + " inside forEach, or after a spawn, despawn, add or remove in the same system");
    }
  }
}
