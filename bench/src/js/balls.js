// The scene of `balls` in Phaser's Arcade Physics.
import Phaser from "phaser";

/**
 * @param {number} n
 * @returns {Promise<() => number>} A count of its ticks.
 */
export function playPhaserBalls(n) {
  const side = Math.max(600, 40 * Math.sqrt(n));
  const random = new Phaser.Math.RandomDataGenerator(["1"]);
  return new Promise((resolve) => {
    /** @this {Phaser.Scene} */
    function create() {
      const balls = this.physics.add.group({ collideWorldBounds: true, bounceX: 1, bounceY: 1 });
      const touching = new Set();
      let ticks = 0;
      this.physics.world.setBounds(0, 0, side, side);
      this.cameras.main.setZoom(this.scale.width / side).centerOn(side / 2, side / 2);
      const circles = Array.from({ length: n }, () => {
        const radius = random.realInRange(5, 15);
        const circle = this.add.circle(random.realInRange(radius, side - radius), random.realInRange(radius, side - radius), radius, 0);
        balls.add(circle);
        /** @type {Phaser.Physics.Arcade.Body} */ (circle.body).setCircle(radius).setVelocity(random.realInRange(-200, 200), random.realInRange(-200, 200));
        return circle;
      });
      this.physics.add.overlap(balls, balls, (a, b) => void touching.add(a).add(b));
      this.physics.world.on("worldstep", () => ticks++);
      this.events.on("postupdate", () => {
        for (const circle of circles) circle.fillColor = touching.has(circle) ? 0xff0000 : 0;
        touching.clear();
      });
      resolve(() => ticks);
    }
    const physics = { default: "arcade", arcade: { fps: 100 } };
    new Phaser.Game({ type: Phaser.CANVAS, width: 720, height: 720, backgroundColor: "#fff", banner: false, audio: { noAudio: true }, physics, scene: { create } });
  });
}
