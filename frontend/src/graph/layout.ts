// Places the pipeline's nodes and routes its edges. Each stage is a column; in a narrow window the
// stages are rows, one below the other. Repairs run up the right side, returns round the left.

export interface Shape {
  stages: string[];
  nodes: { id: string; stage: string }[];
  edges: { from: string; to: string; kind: string }[];
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Point = [x: number, y: number];
export type Route = Shape['edges'][number] & { points: Point[] };

export interface Layout {
  width: number;
  height: number;
  /** Where each stage's title stands. */
  titles: Map<string, Point>;
  boxes: Map<string, Box>;
  routes: Route[];
}

const nodeHeight = 54;
const rowGap = 22;
const columnGap = 62;
const titleHeight = 32;
const margin = 48;
const lane = 9;
const clearance = 15;

export function layOut(shape: Shape, narrow: boolean): Layout {
  const width = narrow ? 250 : 164;
  const titles = new Map<string, Point>();
  const boxes = new Map<string, Box>();
  let [x, y] = [margin, 0];
  for (const stage of shape.stages) {
    titles.set(stage, [x, y + 6]);
    y += titleHeight;
    for (const node of shape.nodes.filter((node) => node.stage === stage)) {
      boxes.set(node.id, { x, y, width, height: nodeHeight });
      y += nodeHeight + rowGap;
    }
    if (!narrow) [x, y] = [x + width + columnGap, 0];
  }
  const all = [...boxes.values()];
  const routes = route(shape, boxes);
  const lowest = Math.max(...all.map(bottom), ...routes.flatMap(({ points }) => points.map(([, y]) => y)));
  return { width: Math.max(...all.map(right)) + margin, height: lowest + clearance, titles, boxes, routes };
}

const right = (box: Box) => box.x + box.width;
const bottom = (box: Box) => box.y + box.height;
const centre = (box: Box) => box.x + box.width / 2;
const middle = (box: Box) => box.y + box.height / 2;

function route(shape: Shape, boxes: Map<string, Box>): Route[] {
  const all = [...boxes.values()];
  const lanes = new Lanes();
  const ends = shape.edges.flatMap((edge) => {
    const [from, to] = [boxes.get(edge.from), boxes.get(edge.to)];
    return from && to ? [{ edge, from, to }] : [];
  });
  // Short edges first, so that they get the inner lanes and longer ones go round them.
  const length = ({ from, to }: (typeof ends)[number]) =>
    Math.abs(from.y - to.y) + Math.abs(from.x - to.x) * 9;
  ends.sort((a, b) => length(a) - length(b));

  function points(kind: string, from: Box, to: Box): Point[] {
    const sameColumn = from.x === to.x;
    const between = all.some((box) => box.x === from.x && box.y > from.y && box.y < to.y);
    if (sameColumn && from.y < to.y && !between) {
      return [
        [centre(from), bottom(from)],
        [centre(to), to.y],
      ];
    }
    if (sameColumn && kind !== 'return') {
      // A forward edge that skips a node leaves low and arrives high, clear of the repairs' arrows.
      const shift = from.y < to.y ? 11 : 0;
      const [start, end] = [middle(from) + shift, middle(to) - shift];
      const x = right(from) + lanes.take(`right ${from.x}`, start, end);
      return [
        [right(from), start],
        [x, start],
        [x, end],
        [right(to), end],
      ];
    }
    if (sameColumn) {
      const x = from.x - lanes.take(`left ${from.x}`, middle(from), middle(to));
      return [
        [from.x, middle(from)],
        [x, middle(from)],
        [x, middle(to)],
        [to.x, middle(to)],
      ];
    }
    return across(from, to);
  }

  /** To the next column straight through the gap; to any other under the columns between. */
  function across(from: Box, to: Box): Point[] {
    const neighbour = to.x - right(from) === columnGap;
    const passed = all.filter(({ x }) => Math.min(from.x, to.x) <= x && x <= Math.max(from.x, to.x));
    const last = !all.some((box) => box.x === from.x && box.y > from.y);
    const below = centre(from) + (from.x < to.x ? 0 : -24);
    const beside = right(from) + columnGap / 2;
    const exit: Point[] = last
      ? [[below, bottom(from)]]
      : [
          [right(from), middle(from)],
          [beside, middle(from)],
        ];
    const near = bottom(from) + rowGap - 4;
    const y = neighbour
      ? near
      : Math.max(...passed.map(bottom)) + clearance + lanes.take('floor', from.x, to.x);
    const x = to.x - (neighbour ? clearance : lane + lanes.take(`left ${to.x}`, y, middle(to)));
    return [...exit, [last ? below : beside, y], [x, y], [x, middle(to)], [to.x, middle(to)]];
  }

  return ends.map(({ edge, from, to }) => ({ ...edge, points: points(edge.kind, from, to) }));
}

/** Hands out parallel tracks beside the nodes, so that no two edges lie on top of each other. */
class Lanes {
  #taken: { side: string; index: number; low: number; high: number }[] = [];

  /** Returns the distance from the nodes of the nearest lane that is free between a and b. */
  take(side: string, a: number, b: number): number {
    const [low, high] = [Math.min(a, b), Math.max(a, b)];
    const rivals = this.#taken.filter(
      (other) => other.side === side && other.low <= high && low <= other.high,
    );
    const index = Math.max(-1, ...rivals.map((other) => other.index)) + 1;
    this.#taken.push({ side, index, low, high });
    return clearance + index * lane;
  }
}

/** Draws a route as an SVG path with round corners. */
export function pathOf(points: Point[]): string {
  const towards = ([x, y]: Point, [toX, toY]: Point) => {
    const step = (distance: number) => Math.sign(distance) * Math.min(9, Math.abs(distance) / 2);
    return `${x + step(toX - x)} ${y + step(toY - y)}`;
  };
  return points
    .map((point, i) => {
      const [before, after] = [points[i - 1], points[i + 1]];
      if (!before) return `M${point.join(' ')}`;
      if (!after) return `L${point.join(' ')}`;
      return `L${towards(point, before)}Q${point.join(' ')} ${towards(point, after)}`;
    })
    .join('');
}
