import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, test } from 'node:test';
import { APK, Phone, install } from './support/phone.mjs';
import { quadcade, savedRun, sleep } from './support/player.mjs';
import { startDisplay } from './support/window.mjs';

const [folder, display] = [install(), await startDisplay(360, 640)];
const output = (program, ...words) => execFileSync(program, words, { encoding: 'utf8' });
let phone;
afterEach(async () => {
  await phone?.kill();
  rmSync(join(folder, 'files'), { recursive: true, force: true });
});
after(display.stop);

test('the APK is signed, under 3 MB, for both processors, with an adaptive icon and no permissions', () => {
  const badging = output('aapt', 'dump', 'badging', APK);
  assert.ok(statSync(APK).size < 3_000_000);
  assert.match(output('apksigner', 'verify', '-v', APK), /v2 scheme.*true/);
  assert.match(badging, /native-code: 'arm64-v8a' 'x86_64'/);
  assert.match(badging, /sdkVersion:'26'\s+targetSdkVersion:'35'/);
  assert.match(badging, /icon='res\/mipmap-anydpi/);
  assert.doesNotMatch(badging, /permission/);
});

test('every native method has its export in both libraries', () => {
  const natives = [['Host', 'org_quadcade_Host'], ['QuadNative', 'quad_1native_QuadNative']].flatMap(([file, prefix]) =>
    [...readFileSync(`android/smali/${file}.smali`, 'utf8').matchAll(/ native (\w+)/g)].map(([, name]) => `Java_${prefix}_${name}`));
  assert.ok(natives.length > 15);
  for (const processor of ['arm64-v8a', 'x86_64']) {
    const symbols = output('readelf', '--dyn-syms', '-W', join(folder, 'lib', processor, 'libquadcade.so')).split(/\s+/);
    assert.deepEqual(natives.filter((name) => !symbols.includes(name)), []);
  }
});

test('Flap is played by touch, and the best score outlives the process', async () => {
  phone = await Phone.start(folder, display);
  await phone.choose('Flap');
  await phone.choose('Breeze');
  await phone.choose('Start');
  const score = await phone.scoreInBreeze();
  await phone.until({ speaker: 'heard', buzzed: 'true' });
  await phone.choose('Share');
  const { intent } = await phone.until({ intent: /action\.SEND text\/plain/ });
  assert.equal(quadcade('verify', intent).score, score);
  await phone.choose('Retry');
  await phone.until({ phase: 'playing', score: 0 });
  phone.send('destroy');
  assert.equal((await phone.exited)[0], 0);

  phone = await Phone.start(folder, display, 26);
  await phone.choose('Flap');
  await phone.until({ scene: 'flap', best: score });
});

test('Back, volume keys, the cutout and orientation go where they should', async () => {
  phone = await Phone.start(folder, display);
  await phone.until({ systemUi: '1706', volumeStream: 3 });
  phone.key(24);
  await phone.until({ systemKey: 24 });
  const [x, y] = await phone.find('Settings');
  phone.send('cutout', 40);
  await phone.until({ controls: new RegExp(`Settings:0@3\\d\\d,${y + 38}|Settings:0@${x},${y + 40}`) });
  await phone.choose('Garden');
  await phone.until({ scene: 'garden', orientation: 6 });
  phone.send('back');
  await phone.until({ scene: 'hub', orientation: -1 });
  assert.equal(phone.traced.movedBack, undefined);
  phone.key(62);
  await phone.until({ scene: 'flap' });
  phone.send('back');
  await phone.until({ scene: 'hub' });
  phone.send('back');
  await phone.until({ movedBack: 'true' });
});

test('a code is pasted, and the profile goes out to a document and comes back in', async () => {
  phone = await Phone.start(folder, display);
  const run = quadcade('autoplay', 'copter', '--seed', 5, '--seconds', 20);
  phone.send('copy', `Beat this 😀 ${run.code}.`);
  await phone.choose('Paste code');
  await phone.until({ screen: 'challenge', score: run.score, hash: run.hash });
  await phone.choose('Back');
  await phone.choose('Settings');
  await phone.choose('Profile');
  await phone.choose('Export to a file');
  await phone.until({ intent: /CREATE_DOCUMENT .* quadcade-profile\.ron/ });
  phone.send('document', 'exported.ron');
  await phone.until({ say: /Saved as/ });
  assert.match(readFileSync(join(folder, 'exported.ron'), 'utf8'), /quadcade_profile/);
  await phone.choose('Open a file');
  await phone.until({ intent: /OPEN_DOCUMENT/ });
  phone.send('document', 'exported.ron');
  await phone.until({ say: /imported/ });
  phone.send('document', 'missing.ron');
  await phone.until({ say: /did not allow/ });
});

test('a run too long for a link goes through the share sheet as a file that the other app can read', async () => {
  const run = quadcade('autoplay', 'bounce', '--mode', 'endless', '--seed', 1, '--seconds', 200);
  mkdirSync(join(folder, 'files'));
  writeFileSync(join(folder, 'files', 'profile.ron'), savedRun(run));
  phone = await Phone.start(folder, display);
  for (const name of ['Records', 'Bounce', 'Endless', 'Share']) await phone.choose(name);
  const { intent } = await phone.until({ intent: /action\.SEND text\/plain .*TEXT Q2\w+ .*STREAM content:.* flags 1$/ });
  phone.send('fetch', intent.match(/content:\S+/)[0]);
  const { fetched } = await phone.until({ fetched: new RegExp(`^_display_name:quadcade-bounce-${run.score}.txt _size:\\d+ `) });
  assert.equal(quadcade('verify', fetched).hash, run.hash);
});

test('fifty trips to the background, an unplugged speaker and a kill lose nothing, and the background is idle', async () => {
  phone = await Phone.start(folder, display);
  await phone.choose('Garden');
  await phone.choose('Classic');
  await phone.choose('Start');
  await phone.until({ phase: 'playing', speaker: 'heard' });
  writeFileSync(join(folder, 'unplugged'), '');
  await phone.until({ speaker: /closed|open/ });
  rmSync(join(folder, 'unplugged'));
  await phone.until({ speaker: 'heard' });
  for (let trip = 0; trip < 50; trip++) phone.send('hide\nshow');
  phone.send('hide');
  await phone.cpuMilliseconds();
  await phone.until({ phase: 'paused', speaker: 'closed' });
  await sleep(1500);
  const before = await phone.cpuMilliseconds();
  await sleep(3000);
  const used = (await phone.cpuMilliseconds()) - before;
  assert.ok(used < 60, `${used} ms of CPU in 3 s`);
  phone.send('show');
  await phone.choose('Resume');
  await phone.playing();
  await phone.kill();

  phone = await Phone.start(folder, display);
  await phone.choose('Garden');
  await phone.choose('Continue');
  await phone.until({ scene: 'garden', phase: 'playing' });
});
