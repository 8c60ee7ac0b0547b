// The window's benchmark, started by bench/window/run. It prints figures; it asserts only that it measured the right thing.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import type { api, view } from '../src/bridge';
import { Home } from './support/home';
import { eventually } from './support/processes';
import { launchWindow } from './support/window';

declare const go: { main: { App: typeof api } };

interface Stock {
  Short: view.Guide;
  Long: view.Guide;
  Sections: number;
  Manual: string;
  Queries: string[];
  OwnMillis: number[];
  BareMillis: number[];
}

const stock: Stock = JSON.parse(readFileSync(`${process.env.STOCK}/stock.json`, 'utf8'));
const home = new Home({ LEITFADEN_HOME: `${process.env.STOCK}/data` });
afterAll(() => home.remove());

const rounds = 9;
const percentile = (values: number[], p: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(((values.length - 1) * p) / 100)] ?? NaN;

function report(name: string, p: number, ours: number[], base: number[]) {
  const [a, b] = [percentile(ours, p), percentile(base, p)];
  console.log(`${name}, p${p}: ${a.toFixed(1)} ms against ${b.toFixed(1)} ms = ${(a / b).toFixed(2)}`);
}

async function openLibrary() {
  const window = await launchWindow(home);
  onTestFinished(window.close);
  const run = await window.inspect();
  await eventually(() => run(() => !!document.querySelector('.guides')));
  return run;
}

test('start', async () => {
  async function timeStart(program: string, shown: string) {
    const window = await launchWindow(home, program);
    await sleep(3000); // the inspector is to cost nothing
    const run = await window.inspect();
    const painted = await eventually(() =>
      run(
        () =>
          performance
            .getEntriesByName('first-contentful-paint')
            .map(({ startTime }) => performance.timeOrigin + startTime)[0],
      ),
    );
    expect(await run(() => document.body.textContent)).toContain(shown);
    await window.close();
    return painted - window.launched;
  }
  const [ours, empty]: [number[], number[]] = [[], []];
  for (let i = 0; i < rounds; i++) {
    empty.push(await timeStart('empty', 'Hello'));
    ours.push(await timeStart('leitfaden', '200 guides'));
  }
  report('launch to a painted library, against the empty app', 50, ours, empty);
});

test('opening', async () => {
  const run = await openLibrary();
  const timeOpening = (id: string) =>
    run(async (id) => {
      const frame = () => new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
      location.hash = '#/library';
      await new Promise((resume) => setTimeout(resume, 1000));
      const { chapters } = await go.main.App.Contents(id, 0);
      await go.main.App.SetPlace(id, chapters[chapters.length >> 1]?.id ?? '');

      const started = performance.now();
      location.hash = `#/guide/${id}/read`;
      while (!document.querySelector('.claim')) await new Promise((resume) => setTimeout(resume));
      await frame();
      const readable = performance.now() - started;
      const frames = [];
      for (
        let last = performance.now();
        document.querySelector('article[aria-busy=true]');
        last = performance.now()
      ) {
        await frame();
        frames.push(performance.now() - last);
      }
      return { readable, whole: performance.now() - started, frames };
    }, id);

  type Timing = Awaited<ReturnType<typeof timeOpening>>;
  const [long, short]: [Timing[], Timing[]] = [[], []];
  for (let i = 0; i < rounds; i++) {
    short.push(await timeOpening(stock.Short.id));
    long.push(await timeOpening(stock.Long.id));
  }
  const compare = (name: string, p: number, pick: (timing: Timing) => number | number[]) =>
    report(name, p, long.flatMap(pick), short.flatMap(pick));
  compare(`readable, ${stock.Long.words} words against ${stock.Short.words}`, 50, ({ readable }) => readable);
  compare('all chapters loaded behind it', 50, ({ whole }) => whole);
  compare('a frame meanwhile', 95, ({ frames }) => frames);
});

test('search', async () => {
  const run = await openLibrary();
  const { millis, hits } = await run(async (queries) => {
    const result = { millis: [] as number[], hits: 0 };
    for (const query of queries) {
      const times = [];
      for (let i = 0; i < 5; i++) {
        const started = performance.now();
        result.hits += (await go.main.App.Search(query)).length;
        times.push(performance.now() - started);
      }
      result.millis.push(Math.min(...times));
    }
    return result;
  }, stock.Queries);
  expect(hits).toBeGreaterThan(millis.length);
  report('search within Go, against bare bleve', 95, stock.OwnMillis, stock.BareMillis);
  report(
    `search from the page in ${stock.Sections} sections, against bare bleve`,
    95,
    millis,
    stock.BareMillis,
  );
});

test('during a run', async () => {
  const run = await openLibrary();
  const { running, idle } = await run(async (location) => {
    async function frames(goOn: () => boolean) {
      const times = [];
      for (let last = performance.now(); goOn(); last = performance.now()) {
        await new Promise(requestAnimationFrame);
        times.push(performance.now() - last);
      }
      return times;
    }
    const request = { topic: 'Werkstatt', noWeb: true, inputs: [{ location, primary: true }] };
    const { id } = await go.main.App.Create(request as view.Request);
    window.location.hash = `#/guide/${id}/graph`;
    await frames(() => !document.querySelector('[data-node=write]'));
    document.querySelector<HTMLElement>('[data-node=write]')?.click();
    const running = await frames(() => !document.querySelector('[data-node=assemble][data-tone=good]'));
    await new Promise((resume) => setTimeout(resume, 3000));
    let left = 200;
    const idle = await frames(() => left-- > 0);
    await go.main.App.Delete(id);
    return { running, idle };
  }, stock.Manual);
  expect(running.length).toBeGreaterThan(10);
  for (const p of [50, 95, 100])
    report('a frame with the graph and a panel open, against idle', p, running, idle);
});
