import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { programs, serve, stop } from './processes.ts';

/** The stand-in model behind a relay, with which a test holds calls back, refuses them or dictates a reply. */
export async function startModel() {
  const standIn = await serve(`${programs}/standin`, '--listen', '127.0.0.1:0');
  let gate = Promise.resolve();

  const relay = createServer(async (request, response) => {
    const body = await text(request).catch(() => '');
    model.keys.add(String(request.headers['x-api-key']));
    await gate;
    const dictated = model.dictate(body);
    if (typeof dictated === 'number') {
      const error = { type: 'authentication_error', message: 'invalid x-api-key' };
      response
        .writeHead(dictated, { 'content-type': 'application/json' })
        .end(JSON.stringify({ type: 'error', error }));
    } else if (dictated) {
      response.writeHead(200, { 'content-type': 'text/event-stream' }).end(stream(dictated));
    } else {
      const answer = await fetch(standIn.line + request.url, { method: 'POST', body }).catch(() =>
        Response.error(),
      );
      response.writeHead(answer.status || 502, { 'content-type': answer.headers.get('content-type') ?? '' });
      response.end(await answer.text().catch(() => ''));
    }
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');

  const model = {
    url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}`,
    keys: new Set<string>(),
    /** Returns a reply, a status to refuse with, or nothing to let the stand-in answer. */
    dictate: (() => undefined) as (request: string) => string | number | undefined,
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

function stream(reply: string) {
  const message = {
    id: 'dictated',
    type: 'message',
    role: 'assistant',
    content: [],
    usage: { input_tokens: 1, output_tokens: 0 },
  };
  return [
    { type: 'message_start', message },
    { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
    { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text: reply } },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: 'end_turn' }, usage: { output_tokens: 1 } },
    { type: 'message_stop' },
  ]
    .map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
    .join('');
}
