import { spawn } from 'node:child_process';
import { once } from 'node:events';
import WebSocket from 'ws';
import type { Home } from './home';
import { eventually, freePort, programs, stop } from './processes';

/** Starts a program with a real WebKit window. */
export async function launchWindow(home: Home, program = 'leitfaden') {
  const address = `127.0.0.1:${await freePort()}`;
  const env = { ...home.env, WEBKIT_INSPECTOR_HTTP_SERVER: address };
  const launched = Date.now();
  const child = spawn(`${programs}/${program}`, { env, stdio: 'ignore' });
  return { child, launched, inspect: () => inspect(address), close: () => stop(child) };
}

/** Connects to WebKit's inspector, and returns a function that runs a script in the page. */
async function inspect(address: string) {
  const path = await eventually(
    async () => (await (await fetch(`http://${address}`)).text()).match(/\/socket\/[\w/]+/)?.[0],
  );
  const socket = new WebSocket(`ws://${address}${path}`);
  socket.on('error', () => socket.terminate()); // the window has closed
  let [targetId, sent] = ['', 0];
  socket.on('message', (data) => {
    const { method, params } = JSON.parse(String(data));
    if (method === 'Target.targetCreated' && params.targetInfo.type === 'page')
      targetId = params.targetInfo.targetId;
    if (method !== 'Target.dispatchMessageFromTarget') return;
    const reply = JSON.parse(params.message);
    socket.emit(`reply ${reply.id}`, reply);
  });
  await eventually(() => targetId);

  async function send(method: string, params: object) {
    const id = ++sent;
    const message = JSON.stringify({ id, method, params });
    socket.send(JSON.stringify({ id, method: 'Target.sendMessageToTarget', params: { targetId, message } }));
    const [{ result, error }] = await once(socket, `reply ${id}`);
    if (error || result.wasThrown) throw new Error(JSON.stringify(error ?? result.result));
    return result.result;
  }

  return async <T, Args extends unknown[]>(
    script: (...args: Args) => T | Promise<T>,
    ...args: Args
  ): Promise<T> => {
    const expression = `(async () => (${script})(...${JSON.stringify(args)}))()`;
    const { objectId } = await send('Runtime.evaluate', { expression });
    return (await send('Runtime.awaitPromise', { promiseObjectId: objectId, returnByValue: true })).value;
  };
}

/** Types a path into the system's file dialog with this title, and confirms it. */
export async function answerDialog(home: Home, title: string, path: string) {
  const find = () => home.xdotool('search', '--onlyvisible', '--name', `^${title}$`).catch(() => '');
  const dialog = await eventually(find);
  // With no window manager, the keys go where the pointer is.
  await home.xdotool('mousemove', '--window', dialog, '300', '12', 'windowfocus', '--sync', dialog);
  await home.xdotool('key', 'ctrl+l', 'ctrl+a', 'type', '--delay', '25', path);
  await eventually(async () => {
    if (!(await find())) return true;
    await home.xdotool('sleep', '1', 'key', 'Return', 'sleep', '1');
  });
}
