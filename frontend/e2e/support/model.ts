import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { programs, serve, stop } from './processes';

/** The stand-in model behind a relay, with which a test holds calls back, refuses them or changes a reply. */
export async function startModel() {
  const standIn = await serve(`${programs}/standin`, '--listen', '127.0.0.1:0');
  let gate = Promise.resolve();

  const relay = createServer(async (request, response) => {
    const body = await text(request).catch(() => '');
    if (request.method === 'POST') model.keys.add(String(request.headers['x-api-key']));
    await gate;
    if (model.refusing) {
      const error = { type: 'authentication_error', message: 'invalid x-api-key' };
      response.writeHead(401, { 'content-type': 'application/json' });
      return response.end(JSON.stringify({ type: 'error', error }));
    }
    try {
      const whole = JSON.stringify({ ...JSON.parse(body), stream: false });
      const message = await (await fetch(standIn.line + request.url, { method: 'POST', body: whole })).json();
      const reply = model.change(body, message.content.at(-1).text);
      response.writeHead(200, { 'content-type': 'text/event-stream' }).end(stream(message, reply));
    } catch {
      response.destroy(); // the app or the stand-in has ended
    }
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');

  const model = {
    url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`,
    keys: new Set<string>(),
    refusing: false,
    change: (_request: string, reply: string) => reply,
    /** Holds all calls until the returned function is called. */
    hold() {
      let release = () => {};
      gate = new Promise((resolve) => (release = resolve));
      return release;
    },
    async close() {
      relay.closeAllConnections();
      relay.close();
      await stop(standIn.child);
    },
  };
  return model;
}

export type Model = Awaited<ReturnType<typeof startModel>>;

function stream(message: { usage: object }, reply: string) {
  return [
    { type: 'message_start', message: { ...message, content: [] } },
    { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
    { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text: reply } },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: 'end_turn' }, usage: message.usage },
    { type: 'message_stop' },
  ]
    .map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
    .join('');
}
