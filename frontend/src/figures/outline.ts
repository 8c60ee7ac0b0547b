import type { guide, view } from '../bridge';

/** Sorts points under the chapters and sections that cover them. Parts without a point are left out. */
export function underOutline(points: guide.ChecklistItem[], chapters: view.ChapterEntry[]) {
  const bySection = new Map<string, guide.ChecklistItem[]>();
  for (const point of points) bySection.set(point.section, [...(bySection.get(point.section) ?? []), point]);
  return chapters
    .map(({ id, title, sections }, i) => {
      const filled = sections
        .map(({ id, title }) => ({ id, title, points: bySection.get(id) ?? [] }))
        .filter(({ points }) => points.length);
      const size = filled.reduce((sum, { points }) => sum + points.length, 0);
      return { id, title, number: i + 1, sections: filled, size };
    })
    .filter(({ size }) => size);
}

export type CoveringChapter = ReturnType<typeof underOutline>[number];
