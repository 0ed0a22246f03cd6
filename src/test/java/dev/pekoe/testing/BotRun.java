package dev.pekoe.testing;

import dev.pekoe.app.Game;
import dev.pekoe.app.Session;
import dev.pekoe.app.internal.runtime.RunConfig;
import dev.pekoe.app.internal.runtime.replay.ReplayRecorder;
import dev.pekoe.app.internal.runtime.sim.InputLog;
import dev.pekoe.app.internal.shell.saves.PlayerData;
import dev.pekoe.app.internal.shell.saves.SavedRun;
import dev.pekoe.app.internal.shell.saves.SavedRuns;
import dev.pekoe.app.internal.shell.saves.Saves;
import dev.pekoe.app.internal.shell.saves.Settings;
import dev.pekoe.ecs.World;
import java.util.Map;

/**
 * A run that a game's bot has played, as a page would have stored it.
 *
 * @param saved the items of local storage, by key
 * @param replay its replay, or nothing if the game has none
 * @param tick the tick on which it stands
 * @param hash the hash of its world
 */
public record BotRun(Map<String, String> saved, String replay, int tick, String hash) {
  /** A script for the bytes of a page's stored snapshots. */
  public static final String SNAPSHOT_BYTES =
      """
      (async () => {
        const answer = request => new Promise(done => (request.onsuccess = () => done(request.result)));
        const found = (await indexedDB.databases()).find(each => each.name.endsWith("/snapshots"));
        if (!found) return 0;
        const database = await answer(indexedDB.open(found.name));
        const all = await answer(database.transaction("bytes").objectStore("bytes").getAll());
        database.close();
        return all.reduce((sum, bytes) => sum + bytes.length, 0);
      })()\
      """;

  /** Plays up to some ticks, or to a little before the end if the game ends sooner. */
  public static BotRun of(String site, RunConfig run, int ticks) {
    Game game = run.game();
    Session session = new Session(game, run.seed(), run.options()).autoplay();
    boolean hasReplays = session.info().listing().replays != null;
    ReplayRecorder recorder = hasReplays ? new ReplayRecorder(run, session) : null;
    InputLog log = session.simulation().inputLog();
    session.step(ticks);
    World world = session.world();
    if (session.isOver()) {
      return of(site, run, world.tick() - 300);
    }
    MapStore store = new MapStore();
    Saves saves = new Saves(site, store, notice -> {});
    new SavedRuns(game, new PlayerData(saves, saves, new Settings(saves), () -> ""))
        .write(
            new SavedRun(
                run,
                "a",
                "b",
                game.score(world),
                false,
                game.checkpoint(world),
                world.hashOfPresent(),
                log.tape(world.tick()).toText(),
                session.info().listing().rulesVersion(),
                0,
                game.status(world)));
    String replay = recorder == null ? "" : recorder.finish("Bot", 20270131, 0).toText();
    return new BotRun(store.items, replay, world.tick(), world.hash());
  }

  /** Puts the saved run in the local storage of the page that is open. */
  public void storeIn(Page page) {
    page.driver().executeScript("Object.assign(localStorage, arguments[0]);", saved);
  }
}
