// The Windows program, under Wine.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before, describe, test } from 'node:test';
import { startDesktop } from './support/desktop.mjs';
import { RECORDED, journey } from './support/journey.mjs';
import { eventually, newFolder } from './support/player.mjs';
import { Window } from './support/window.mjs';

const ZIP = 'dist/quadcade-windows.zip';
const skip = !existsSync(ZIP) && `there is no ${ZIP}, since rustup cannot add its target on this machine`;

describe('Windows', { skip }, () => {
  const home = newFolder();
  const program = join(home, 'quadcade.exe');
  const environment = { HOME: home, WINEPREFIX: join(home, 'wine'), WINEDEBUG: '-all', WINEDLLOVERRIDES: 'mscoree,mshtml=', LANG: 'C.UTF-8' };
  const opened = [];
  let desktop;
  const run = (command, ...words) => execFileSync(command, words, { env: { ...desktop.env, ...environment }, encoding: 'utf8', maxBuffer: 1 << 26, stdio: ['ignore', 'pipe', 'ignore'] });

  async function open(...words) {
    const window = await Window.open(desktop, words, environment, ['wine'], program);
    window.localPath = (path) => run('winepath', '--unix', path).trim();
    opened.push(window);
    return window;
  }

  before(async () => {
    desktop = await startDesktop(800, 720);
    mkdirSync(join(home, 'Downloads'));
    writeFileSync(join(home, '.asoundrc'), `pcm.!default { type file slave.pcm null file "${home}/heard" }`);
    run('unzip', '-q', ZIP, '-d', home);
    run('x86_64-w64-mingw32-gcc', '-shared', 'tests/drive/desktop/bcryptprimitives.c', '-o', join(home, 'bcryptprimitives.dll'));
    run('wine', 'wineboot', '--init');
  });
  afterEach(() => Promise.all(opened.splice(0).map((window) => window.kill())));
  after(() => {
    execFileSync('sh', ['-c', 'wineserver --kill; true'], { env: { ...desktop.env, ...environment } });
    desktop.stop();
  });

  test('the program has an icon, opens no console, and needs only what Windows has', () => {
    const headers = run('x86_64-w64-mingw32-objdump', '--private-headers', program);
    assert.match(headers, /Subsystem\s+0+2\s+\(Windows GUI\)/);
    assert.match(headers, /Entry: ID: 0x00000e/, 'a group of icons');
    const ownLibraries = /^(api-ms-win-(sh)?core-[\w-]+|advapi32|bcryptprimitives|comctl32|combase|gdi32|imm32|kernel32|mmdevapi|msvcrt|ntdll|ole32|oleaut32|opengl32|propsys|shell32|user32|userenv|ws2_32)\.dll$/i;
    assert.deepEqual([...headers.matchAll(/DLL Name: (\S+)/g)].map(([, name]) => name).filter((name) => !ownLibraries.test(name)), []);
    assert.ok(existsSync(join(home, 'licences.txt')));
  });

  test('its command line gives the same hashes', () => {
    for (const { code, hash } of RECORDED) assert.equal(JSON.parse(run('wine', program, 'verify', code)).hash, hash);
    assert.throws(() => run('wine', program, 'pong'), { status: 2 });
  });

  test('it prints in the terminal that starts it', () => {
    assert.match(run('script', '--quiet', '--command', `wine cmd /c start /b /wait 'Z:${program}' --version`, '/dev/null'), /quadcade\W+(\d+C)?\d+\.\d+\.\d+/);
  });

  test('a player starts, plays, dies, retries, restarts, imports by a drop and exports, with sound', async () => {
    await journey(open);
    const heard = readFileSync(join(home, 'heard'));
    assert.ok(statSync(join(home, 'heard')).size > 100_000 && heard.some((byte) => byte !== 0));
  });

  test('a dropped folder gets a message, and a dropped level opens', async () => {
    const [window, level] = [await open(), join(newFolder(), 'żółć 1.ron')];
    await window.import(newFolder());
    await window.until({ say: /did not allow/ });
    copyFileSync('assets/garden/levels/03.ron', level);
    await window.import(level);
    await eventually('the level', () => window.traced.scene === 'garden' && window.traced.screen === 'challenge');
  });
});
