import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { eventually, programs } from './processes';

const run = promisify(execFile);

/** A user's machine in a temporary folder: no keychain, no keys, and every service on a closed loopback port. */
export class Home {
  readonly folder = mkdtempSync(join(tmpdir(), 'leitfaden-'));
  readonly env: Record<string, string | undefined>;

  constructor(env: Record<string, string> = {}) {
    // Stands in for the user's browser, and notes what it is asked to open.
    writeFileSync(this.path('xdg-open'), `#!/bin/sh\necho "$1" >> "${this.path('opened')}"\n`, {
      mode: 0o755,
    });
    const closed = 'http://127.0.0.1:9';
    this.env = {
      PATH: `${this.folder}:${process.env.PATH}`,
      HOME: this.folder,
      DISPLAY: process.env.DISPLAY,
      LANG: 'C.UTF-8',
      DBUS_SESSION_BUS_ADDRESS: `unix:path=${this.path('no-bus')}`,
      NO_AT_BRIDGE: '1',
      LEITFADEN_HOME: this.path('data'),
      LEITFADEN_RETRY_BASE: '10ms',
      LEITFADEN_WIKIPEDIA_URL: closed,
      LEITFADEN_DUCKDUCKGO_URL: closed,
      LEITFADEN_TAVILY_URL: closed,
      LEITFADEN_BRAVE_URL: closed,
      ...env,
    };
  }

  path(name: string) {
    return join(this.folder, name);
  }

  write(name: string, text: string) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), text);
    return this.path(name);
  }

  /** Returns "" for a file that is not there yet. */
  read(name: string) {
    return existsSync(this.path(name)) ? readFileSync(this.path(name), 'utf8') : '';
  }

  async command(...args: string[]) {
    const { stdout } = await run(`${programs}/leitfaden`, args, { env: this.env });
    return stdout.trim();
  }

  async xdotool(...args: string[]) {
    const { stdout } = await run('xdotool', args, { env: this.env });
    return stdout.trim();
  }

  /** WebKit's helpers outlive the window for a moment, and may still write their caches. */
  async remove() {
    await eventually(() => {
      rmSync(this.folder, { recursive: true, force: true });
      return true;
    });
  }
}
