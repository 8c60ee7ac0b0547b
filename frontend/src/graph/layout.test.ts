import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { layOut, type Box, type Point, type Shape } from './layout';

const yaml = readFileSync('../pipeline.yaml', 'utf8');
const pipeline: Shape = {
  stages: yaml.match(/^stages: \[(.*)\]/m)?.[1]?.split(', ') ?? [],
  nodes: [...yaml.matchAll(/id: (\w+), stage: (\w+)/g)].map(([, id = '', stage = '']) => ({ id, stage })),
  edges: [...yaml.matchAll(/from: (\w+), to: (\w+)(?:, kind: (\w+))?/g)].map(
    ([, from = '', to = '', kind = 'normal']) => ({ from, to, kind }),
  ),
};

const segments = (points: Point[]) => points.slice(1).map((end, i) => [points[i] ?? end, end] as const);

function crosses([[x1, y1], [x2, y2]]: readonly [Point, Point], box: Box) {
  const overlaps = (a: number, b: number, start: number, size: number) =>
    Math.max(a, b) > start && Math.min(a, b) < start + size;
  return overlaps(x1, x2, box.x, box.width) && overlaps(y1, y2, box.y, box.height);
}

const touches = ([x, y]: Point = [NaN, NaN], box?: Box) =>
  !!box && x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

describe.each([false, true])('narrow: %s', (narrow) => {
  function expectSound(shape: Shape) {
    const layout = layOut(shape, narrow);
    const boxes = [...layout.boxes.values()];
    expect(new Set(boxes.map(({ x, y }) => `${x} ${y}`)).size).toBe(shape.nodes.length);
    expect(layout.routes).toHaveLength(shape.edges.length);
    for (const { from, to, points } of layout.routes) {
      const name = `${from} to ${to}`;
      expect(
        touches(points[0], layout.boxes.get(from)) && touches(points.at(-1), layout.boxes.get(to)),
        name,
      ).toBe(true);
      expect(
        segments(points).some((segment) => boxes.some((box) => crosses(segment, box))),
        name,
      ).toBe(false);
      expect(
        points.every(([x, y]) => x >= 0 && y >= 0 && x <= layout.width && y <= layout.height),
        name,
      ).toBe(true);
    }
  }

  test('the pipeline’s edges join their nodes and cross none', () => {
    expect(pipeline.nodes).toHaveLength(24);
    expectSound(pipeline);
  });

  test('so does any edge that a user may add', () => {
    for (const [i, a] of pipeline.nodes.entries()) {
      for (const b of pipeline.nodes.slice(i + 1)) {
        const added = [{ from: a.id, to: b.id, kind: 'normal' }];
        if (b.id.startsWith('gate'))
          added.push({ from: b.id, to: a.id, kind: a.stage === b.stage ? 'repair' : 'return' });
        expectSound({ ...pipeline, edges: added });
      }
    }
  });
});
