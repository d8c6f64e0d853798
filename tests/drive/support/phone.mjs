// The APK's own dex and x86_64 library, on a desktop JVM against the mocks in ../android/.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { TracedPlayer, newFolder } from './player.mjs';

export const APK = resolve('dist/quadcade.apk');

/** Unpacks the APK beside the compiled mocks; returns the folder. */
export function install() {
  const folder = newFolder();
  const script = `set -e
    mkdir system classes
    include=$(dirname "$(realpath "$(command -v javac)")")/../include
    gcc -shared -fPIC -I "$include" -I "$include/linux" "$MOCKS/system.c" -o system/libandroid.so -lX11
    for name in c m dl log aaudio; do gcc -shared -x c /dev/null -Wl,--no-as-needed -lm -o "system/lib$name.so"; done
    find "$MOCKS" -name '*.java' -exec javac -d classes {} +
    unzip -q "$APK" 'lib/*' 'assets/*'
    PYTHON=/usr/bin/python3 enjarify -f -o app.jar "$APK"`;
  const report = execFileSync('bash', ['-c', script], { cwd: folder, env: { ...process.env, APK, MOCKS: resolve('tests/drive/android') }, encoding: 'utf8' });
  if (!report.includes(' 0 classes had errors')) throw new Error(report);
  return folder;
}

export class Phone extends TracedPlayer {
  static async start(folder, display, sdk = 35, link = undefined) {
    const phone = new Phone();
    const env = { ...process.env, DISPLAY: display.name, LD_LIBRARY_PATH: `${folder}/system:${folder}/lib/x86_64` };
    const words = ['-Xverify:all', '-Duser.language=en', `-Dsdk=${sdk}`, ...(link ? [`-Dlink=${link}`] : []), '-cp', 'classes:app.jar', 'android.app.Phone', display.width, display.height];
    phone.process = spawn('java', words.map(String), { cwd: folder, env, stdio: ['pipe', 'pipe', 'inherit'] });
    phone.exited = once(phone.process, 'exit');
    createInterface(phone.process.stdout).on('line', (line) => phone.note(line));
    phone.send('show');
    await phone.until({ phase: 'title' });
    return phone;
  }

  send(...words) {
    this.process.stdin.write(`${words.join(' ')}\n`);
  }

  tap(x, y) {
    for (const action of [0, 1]) this.send('touch', action, x, y);
  }

  key(code) {
    for (const action of [0, 1]) this.send('key', action, code);
  }

  async cpuMilliseconds() {
    delete this.traced.cpu;
    this.send('cpu');
    return Number((await this.until({ cpu: /\d/ })).cpu);
  }

  async kill() {
    this.process.kill('SIGKILL');
    await this.exited;
  }
}
