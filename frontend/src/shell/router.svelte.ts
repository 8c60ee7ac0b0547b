import { guideLink, parseRoute } from './route';

/** A place in a guide that the reader is asked to show, and the words to mark there. */
export interface Passage {
  guide: string;
  place: string;
  words: string[];
}

export class Router {
  route = $state.raw(parseRoute(location.hash));
  /** Waits here until the reader takes it. */
  passage = $state.raw<Passage>();
  /** Asks the figures to open at the skipped sources. */
  toSkipped = false;
  drawerOpen = $state(false);

  follow = () => {
    this.route = parseRoute(location.hash);
    this.drawerOpen = false;
  };

  go(link: string) {
    location.hash = link;
    this.follow();
  }

  read(passage: Passage, version = 0) {
    this.passage = passage;
    this.go(guideLink(passage.guide, 'read', version));
  }
}
