import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

export const root = resolve(import.meta.dirname, '../../..');
/** Holds the programs that the set-up builds. */
export const programs = process.env.E2E_PROGRAMS ?? resolve(root, 'frontend/node_modules/.cache/e2e');
export const samples = resolve(root, 'backend/example/samples');

/** Starts a server, and returns it with the first line that it prints. */
export async function serve(command: string, ...args: string[]) {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  await once(child, 'spawn');
  const [line] = await once(createInterface(child.stdout), 'line');
  return { child, line: String(line) };
}

export async function startDisplay() {
  const { child, line } = await serve(
    'Xvfb',
    '-displayfd',
    '1',
    '-screen',
    '0',
    '1360x860x24',
    '-nolisten',
    'tcp',
    '-noreset',
  );
  return { child, name: `:${line}` };
}

export async function stop(child: ChildProcess) {
  if (child.exitCode !== null || child.signalCode) return;
  child.kill();
  await once(child, 'exit');
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Tries until the answer is neither an error nor falsy. */
export async function eventually<T>(attempt: () => T | Promise<T>): Promise<NonNullable<T>> {
  const deadline = Date.now() + 120_000;
  for (let cause: unknown; ; await sleep(100)) {
    try {
      const answer = await attempt();
      if (answer) return answer;
    } catch (error) {
      cause = error;
    }
    if (Date.now() > deadline) throw new Error(`never came true: ${attempt}`, { cause });
  }
}
