// The swarm drawn by each peer: `index.html#METHOD/COUNT`. All share one motion loop over typed arrays.

const [method, count] = [location.hash.slice(1).split('/')[0], Number(location.hash.split('/')[1])];
const [width, height, background] = [innerWidth, innerHeight, '#1B1440'];
const [x, y, vx, vy] = Array.from({ length: 4 }, () => new Float32Array(count));
for (let i = 0; i < count; i++) {
  const [angle, speed] = [Math.random() * 2 * Math.PI, 80 + 220 * Math.random()];
  [x[i], y[i], vx[i], vy[i]] = [Math.random() * (width - 20), Math.random() * (height - 20), speed * Math.cos(angle), speed * Math.sin(angle)];
}

/** @param {Float32Array} places @param {Float32Array} speeds @param {number} limit @param {number} seconds */
function advance(places, speeds, limit, seconds) {
  for (let i = 0; i < count; i++) {
    const place = places[i] + speeds[i] * seconds;
    if (place < 0 || place > limit) speeds[i] = -speeds[i];
    places[i] = place < 0 ? -place : place > limit ? 2 * limit - place : place;
  }
}

let last = performance.now();
function move() {
  const seconds = Math.min(0.1, -(last - (last = performance.now())) / 1000);
  advance(x, vx, width - 20, seconds);
  advance(y, vy, height - 20, seconds);
}

/** @param {() => void} draw */
function loop(draw) {
  move();
  draw();
  requestAnimationFrame(() => loop(draw));
}

/** @param {{x: number, y: number}[]} sprites */
function follow(sprites) {
  for (let i = 0; i < count; i++) {
    sprites[i].x = x[i];
    sprites[i].y = y[i];
  }
}

/** @template T @param {() => T} make */
const many = (make) => Array.from({ length: count }, make);

/** @param {string} src @returns {Promise<any>} The window, with the script's globals on it. */
const script = (src) => new Promise((resolve) => document.head.append(Object.assign(document.createElement('script'), { src, onload: () => resolve(window) })));

/** @param {(context: CanvasRenderingContext2D, i: number) => void} drawBall */
function onCanvas(drawBall) {
  const canvas = document.body.appendChild(Object.assign(document.createElement('canvas'), { width, height }));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { alpha: false }));
  loop(() => {
    context.fillStyle = background;
    context.fillRect(0, 0, width, height);
    context.fillStyle = '#A35CF0';
    for (let i = 0; i < count; i++) drawBall(context, i);
  });
}

/** @param {(style: CSSStyleDeclaration, i: number) => void} place */
function asElements(place) {
  const balls = many(() => document.body.appendChild(document.createElement('div')));
  loop(() => balls.forEach((ball, i) => place(ball.style, i)));
}

/** @param {boolean} asParticles */
async function pixi(asParticles) {
  const { PIXI } = await script('../node_modules/pixi.js/dist/pixi.min.js');
  const app = new PIXI.Application();
  await app.init({ width, height, background, antialias: false, preference: 'webgl', autoStart: false });
  document.body.append(app.canvas);
  const texture = await PIXI.Assets.load('ball.png');
  const group = app.stage.addChild(asParticles ? new PIXI.ParticleContainer() : new PIXI.Container());
  const balls = many(() => (asParticles ? group.addParticle(new PIXI.Particle(texture)) : group.addChild(new PIXI.Sprite(texture))));
  loop(() => {
    follow(balls);
    app.render();
  });
}

/** @type {Record<string, () => unknown>} */
const methods = {
  'pixi-particles': () => pixi(true),
  'pixi-sprites': () => pixi(false),
  async phaser() {
    const { Phaser } = await script('../node_modules/phaser/dist/phaser.min.js');
    /** @type {{x: number, y: number}[]} */
    let balls = [];
    const scene = new Phaser.Scene('swarm');
    scene.preload = () => count > 0 && scene.load.image('ball', 'ball.png');
    scene.create = () => {
      const blitter = count > 0 && scene.add.blitter(0, 0, 'ball');
      balls = many(() => blitter.create(0, 0));
      document.body.dataset.phase = 'title';
    };
    scene.update = () => {
      move();
      follow(balls);
    };
    await new Promise((resolve) => new Phaser.Game({ type: Phaser.WEBGL, width, height, backgroundColor: background, antialiasGL: false, banner: false, scene }).events.once('postrender', resolve));
  },
  dom: () => asElements((style, i) => Object.assign(style, { left: `${x[i]}px`, top: `${y[i]}px` })),
  'css-3d': () => asElements((style, i) => (style.transform = `translate3d(${x[i]}px,${y[i]}px,0)`)),
  async 'canvas-bitmaps'() {
    const ball = await createImageBitmap(await (await fetch('ball.png')).blob());
    onCanvas((context, i) => context.drawImage(ball, x[i], y[i]));
  },
  'canvas-shapes': () => onCanvas((context, i) => {
    context.beginPath();
    context.arc(x[i] + 10, y[i] + 10, 10, 0, 2 * Math.PI);
    context.fill();
  }),
  svg() {
    document.body.innerHTML = `<svg width="${width}" height="${height}" fill="#A35CF0">${'<circle r="10"/>'.repeat(count)}</svg>`;
    const balls = document.querySelectorAll('circle');
    loop(() => balls.forEach((ball, i) => ([ball.cx.baseVal.value, ball.cy.baseVal.value] = [x[i] + 10, y[i] + 10])));
  },
  async macroquad() {
    document.body.innerHTML = `<canvas id="glcanvas" style="width:${width}px;height:${height}px"></canvas>`;
    const page = await script('gl.js');
    await new Promise((on_init) => {
      page.miniquad_add_plugin({ name: 'peer', version: 1, on_init, register_plugin: (/** @type {any} */ imports) => (imports.env.ball_count = () => count) });
      page.load('draw_texture.wasm');
    });
  },
};

await methods[method]();
document.body.dataset.phase ??= 'playing';
export {};
