// The starter's scene in Phaser and in KAPLAY. The page has loaded one of them, as a script of its own.

/** @type {{Phaser?: typeof import("phaser"), kaplay?: typeof import("kaplay").default, files: Record<string, string>, playableAt?: number}} */
const page = /** @type {any} */ (window);
const files = Object.entries(page.files);
const ready = () => void (page.playableAt ??= performance.now());
const ROCKS = [150, 370, 910, 1130];

if (page.Phaser) {
  const scene = new page.Phaser.Scene();
  Object.assign(scene, {
    preload() {
      for (const [key, file] of files) {
        if (file.endsWith(".wav")) scene.load.audio(key, file);
        else if (file.endsWith(".svg")) scene.load.svg(key, file, { scale: 2 });
        else scene.load.image(key, file);
      }
    },
    create() {
      const ship = scene.physics.add.image(640, 360, "player_ship").setDisplaySize(64, 64).setCollideWorldBounds(true);
      const rocks = ROCKS.map((x) => scene.physics.add.image(x, 180, "rock_a").setDisplaySize(72, 72).setVelocityY(80));
      const keys = scene.input.keyboard?.createCursorKeys();
      scene.add.text(28, 30, "SCORE 0");
      scene.physics.add.overlap(ship, rocks, () => scene.sound.play("crash"));
      scene.events.on("update", () => ship.setVelocityX(420 * (Number(keys?.right.isDown) - Number(keys?.left.isDown))));
      scene.game.events.once("postrender", ready);
    },
  });
  new page.Phaser.Game({ type: page.Phaser.CANVAS, width: 1280, height: 720, backgroundColor: "#333", physics: { default: "arcade" }, scene });
} else if (page.kaplay) {
  const k = page.kaplay({ width: 1280, height: 720, background: "#333333", global: false });
  for (const [key, file] of files) {
    if (file.endsWith(".wav")) k.loadSound(key, file);
    else k.loadSprite(key, file);
  }
  k.onLoad(() => {
    const ship = k.add([k.sprite("player_ship", { width: 64 }), k.pos(640, 360), k.area()]);
    for (const x of ROCKS) k.add([k.sprite("rock_a", { width: 72 }), k.pos(x, 180), k.area(), k.move(k.DOWN, 80), "rock"]);
    k.add([k.text("SCORE 0"), k.pos(28, 30)]);
    k.onKeyDown(["left", "right"], (key) => ship.move(key === "left" ? -420 : 420, 0));
    ship.onCollide("rock", () => k.play("crash"));
    k.onDraw(ready);
  });
}

export {};
