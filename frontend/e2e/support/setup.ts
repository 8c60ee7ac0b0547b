import { execFileSync } from 'node:child_process';
import { programs, root, startDisplay, stop } from './processes';

/** Builds the page and the programs, unless E2E_PROGRAMS names a folder that has them, and starts a display. */
export default async function setUp() {
  if (!process.env.E2E_PROGRAMS) {
    const go = (...args: string[]) => execFileSync('go', ['build', ...args], { cwd: root, stdio: 'inherit' });
    execFileSync('npm', ['run', 'build', '--', '--logLevel', 'warn'], {
      stdio: 'inherit',
      env: { ...process.env, NODE_ENV: 'production' },
    });
    go('-tags', 'dev,webkit2_41', '-o', `${programs}/leitfaden-dev`, '.');
    go('-tags', 'desktop,production,webkit2_41', '-o', `${programs}/leitfaden`, '.');
    go('-o', `${programs}/standin`, './backend/testkit/standin');
  }
  const display = await startDisplay();
  process.env.DISPLAY = display.name;
  return () => stop(display.child);
}
