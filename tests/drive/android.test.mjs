import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { after, afterEach, test } from 'node:test';
import { APK, Phone, install } from './support/phone.mjs';
import { eventually, quadcade, savedRun, sleep } from './support/player.mjs';
import { startDisplay } from './support/window.mjs';

const [folder, display] = [install(), await startDisplay(360, 640)];
const output = (program, ...words) => execFileSync(program, words, { encoding: 'utf8' });
let phone;
afterEach(async () => {
  await phone?.kill();
  rmSync(join(folder, 'files'), { recursive: true, force: true });
});
after(display.stop);

test('the APK is signed, under 6 MB, for both processors, with an adaptive icon and no permissions', () => {
  const badging = output('aapt', 'dump', 'badging', APK);
  assert.ok(statSync(APK).size < 6_000_000);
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
  // Space opens the game that was just left.
  phone.key(62);
  await phone.until({ scene: 'garden' });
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
  await phone.choose('Records');
  await phone.until({ screen: 'records' });
  for (const name of ['Bounce', 'Endless', 'Share']) await phone.choose(name);
  const { intent } = await phone.until({ intent: /action\.SEND text\/plain .*TEXT Q2\w+ .*STREAM content:.* flags 1$/ });
  phone.send('fetch', intent.match(/content:\S+/)[0]);
  const { fetched } = await phone.until({ fetched: new RegExp(`^_display_name:quadcade-bounce-${run.score}.txt _size:\\d+ `) });
  assert.equal(quadcade('verify', fetched).hash, run.hash);
});

test('links, text and files that are sent to the app open, whether or not it is running', async () => {
  const [first, second] = ['flap', 'copter'].map((game) => quadcade('autoplay', game, '--seconds', 30));
  phone = await Phone.start(folder, display, 35, `https://example.org/quadcade/#r=${first.code}`);
  await phone.until({ screen: 'challenge', hash: first.hash });
  phone.send('sendText', `Beat this: ${second.code}`);
  await phone.until({ screen: 'challenge', hash: second.hash });
  writeFileSync(join(folder, 'run.txt'), first.code);
  phone.send('sendFile', 'run.txt');
  await phone.until({ screen: 'challenge', hash: first.hash });
  await phone.choose('Watch');
  await phone.until({ screen: 'watch', screenOn: true });
  phone.send('view', resolve('assets/bounce/levels/03.ron'));
  await phone.until({ scene: 'bounce', screen: 'challenge', screenOn: false });
});

test('a gamepad works the menus and steers by its stick', async () => {
  phone = await Phone.start(folder, display);
  await phone.until({ controls: /./ });
  for (const [axis, percent] of [[15, 100], [15, 0], [1, 100], [1, 0]]) await Promise.all([phone.send('axis', axis, percent), sleep(150)]);
  for (const state of [{ scene: 'bounce' }, { phase: 'playing' }]) {
    phone.send('button 0 96\nbutton 1 96');
    await phone.until({ ...state, controls: /./ });
  }
  phone.send('axis', 0, -100);
  await sleep(700);
  phone.send('button 0 108\nbutton 1 108');
  await phone.until({ phase: 'paused' });
  await eventually('the paddle', () => /paddle:[1-5]?\d\./.test(output('sh', '-c', 'cat "$0"/files/entries/run-* || true', folder)));
});

test('a run outlives any change of configuration, and in split screen the controls clear the bars', async () => {
  phone = await Phone.start(folder, display);
  const [, y] = await phone.find('Settings');
  phone.send('split\ncutout 0\nconfigure');
  await eventually('room for the status bar', async () => (await phone.find('Settings'))[1] >= y + 20);
  for (const name of ['Garden', 'Classic', 'Start']) await phone.choose(name);
  await phone.playing();
  phone.send('hide\nreplace\nshow');
  await phone.until({ phase: 'paused' });
  await phone.playing();
  phone.send('back\nback\nback');
  await phone.until({ scene: 'hub', orientation: -1 });
});

test('a menu that has come to rest is drawn again when the phone is turned', async () => {
  phone = await Phone.start(folder, display);
  await sleep(16_000);
  const [x] = await phone.find('Settings');
  phone.send('turn');
  await eventually('the new layout', async () => (await phone.find('Settings'))[0] !== x, 3);
});

test('fifty trips to the background, an unplugged speaker and a kill lose nothing, and the background is idle', async () => {
  phone = await Phone.start(folder, display);
  await phone.choose('Garden');
  await phone.choose('Classic');
  await phone.choose('Start');
  await phone.until({ phase: 'playing', speaker: 'heard' });
  assert.equal(phone.traced.buffer, '3844', 'two bursts');
  phone.log.length = 0;
  writeFileSync(join(folder, 'unplugged'), '');
  // A speaker that waited for its next look would take two seconds.
  await eventually('the speaker', () => phone.log.includes('speaker=closed'));
  await eventually('another at once', () => phone.log.includes('speaker=open'), 1);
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
