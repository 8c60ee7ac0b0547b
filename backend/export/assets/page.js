'use strict';
// The page reads well without this. It adds search, the theme switch, copy
// buttons, and evidence for a click anywhere on a claim.
const root = document.documentElement;
const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

function theme() {
  one('#theme').onclick = () => {
    root.dataset.theme = getComputedStyle(root).colorScheme === 'dark' ? 'light' : 'dark';
  };
}

function contents() {
  const nav = one('nav'), menu = one('#menu'), name = menu.textContent;
  const show = (open) => {
    nav.classList.toggle('open', open);
    menu.textContent = open ? menu.dataset.close : name;
  };
  menu.onclick = (event) => {
    event.preventDefault();
    show(!nav.classList.contains('open'));
  };
  nav.onclick = (event) => { if (event.target.closest('a')) show(false); };
  addEventListener('keydown', (event) => {
    if (event.key === 'Escape') show(false);
    if (event.key !== '/' || event.target.matches('input')) return;
    event.preventDefault();
    show(true);
    one('#search').focus();
  });

  const links = all('#outline a'), targets = links.map((link) => document.getElementById(link.hash.slice(1)));
  let current;
  const follow = () => {
    const link = links.findLast((_, i) => targets[i].getBoundingClientRect().top < 120) ?? links[0];
    if (link === current) return;
    current?.removeAttribute('aria-current');
    one('.current')?.classList.remove('current');
    current = link;
    link.setAttribute('aria-current', 'location');
    link.closest('#outline > li').classList.add('current');
    link.scrollIntoView({ block: 'nearest' });
  };
  addEventListener('scroll', follow, { passive: true });
  follow();
}

function evidence() {
  let opener;
  const close = () => all('.chosen').forEach((element) => element.classList.remove('chosen'));
  const leave = () => {
    if (one('.note.chosen')) opener.focus({ preventScroll: true });
    close();
  };
  const open = (id) => {
    const [, key, claim] = id.split('-'), note = document.getElementById(id);
    const parts = all(`[data-key="${key}"] [data-claim="${claim}"]`);
    close();
    for (const element of [note, ...parts]) element.classList.add('chosen');
    opener = parts[0];
    note.focus({ preventScroll: true });
    const card = note.getBoundingClientRect(), text = opener.getBoundingClientRect();
    if (card.left < text.right && card.top < text.bottom) {
      scrollBy({ top: Math.min(text.bottom - card.top + 24, Math.max(0, text.top - 24)), behavior: 'smooth' });
    }
  };
  addEventListener('click', (event) => {
    const link = event.target.closest('a'), claim = event.target.closest('.claim');
    if (link?.matches('.reference')) {
      event.preventDefault();
      open(link.hash.slice(1));
    } else if (link?.matches('.chosen .close')) {
      event.preventDefault();
      leave();
    } else if (claim && !link && !claim.matches('.chosen') && getSelection().isCollapsed) {
      open(`e-${claim.closest('[data-key]').dataset.key}-${claim.dataset.claim}`);
    } else if (!event.target.closest('.note')) {
      close();
    }
  });
  addEventListener('keydown', (event) => {
    if (event.key === 'Escape') leave();
    if (event.key === 'Enter' && event.target.matches('.claim')) event.target.click();
  });
}

// textOf joins an element's text without the references, and can map it back to ranges.
function textOf(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), pieces = [];
  let text = '';
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.parentElement.matches('.reference, .copy')) continue;
    if (!node.previousSibling && node.parentElement.matches('td, th, td > .claim, th > .claim')) text += ' ';
    pieces.push({ node, start: text.length });
    text += node.data;
  }
  const range = (start, end) => {
    const first = pieces.findLast((piece) => piece.start <= start), last = pieces.findLast((piece) => piece.start < end);
    return new StaticRange({
      startContainer: first.node, startOffset: start - first.start, endContainer: last.node, endOffset: end - last.start,
    });
  };
  return { text, range };
}

// patternFor matches a word with its umlauts written either way, or left out.
function patternFor(word) {
  const spellings = { a: '(?:ae?|[äàáâ])', o: '(?:oe?|[öóô])', u: '(?:ue?|[üúû])', e: '[eéèê]', ss: '(?:ss|ß)' };
  const plain = word.toLowerCase().replace(/ß/g, 'ss').normalize('NFD').replace(/(?<=[aeou])\p{M}/gu, '').normalize();
  const escaped = plain.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return new RegExp(escaped.replace(/[aou]e|ss|[aeou]/g, (letters) =>
    spellings[letters] ?? `(?:${letters}|${{ ae: 'ä', oe: 'ö', ue: 'ü' }[letters]})`), 'gi');
}

function search() {
  const input = one('#search'), results = one('#results');
  let places;
  input.oninput = () => {
    places ??= all('.chapter > section, .intro, .takeaways').map((element) => {
      const section = element.closest('section');
      return { id: section.id, title: one('h2, h3', section).textContent, ...textOf(element) };
    });
    const patterns = (input.value.match(/[^\s"„“”]+/g) ?? []).slice(0, 12).map(patternFor);
    const inTitle = (place) => patterns.filter((pattern) => place.title.search(pattern) >= 0).length;
    const found = places
      .filter((place) => patterns.length && patterns.every((pattern) => place.text.search(pattern) >= 0))
      .sort((a, b) => inTitle(b) - inTitle(a))
      .slice(0, 50);
    results.hidden = !patterns.length;
    results.replaceChildren(...found.map((place) => resultFor(place, patterns[0])));
    const ranges = found.flatMap((place) => patterns.flatMap((pattern) =>
      [...place.text.matchAll(pattern)].slice(0, 20).map((match) => place.range(match.index, match.index + match[0].length))));
    CSS.highlights?.set('found', new Highlight(...ranges));
  };
  input.onkeydown = (event) => { if (event.key === 'Enter') one('a', results)?.click(); };
}

function resultFor(place, pattern) {
  const body = place.text.replace(place.title, '').replace(/\s+/g, ' ').trim();
  const start = body.lastIndexOf(' ', body.search(pattern) - 40) + 1, end = body.indexOf(' ', start + 120);
  const excerpt = (start ? '… ' : '') + (end < 0 ? body.slice(start) : `${body.slice(start, end)} …`);
  const item = make('li'), link = make('a', { href: `#${place.id}`, textContent: place.title });
  link.append(make('small', { textContent: excerpt }));
  item.append(link);
  return item;
}

function copyButtons() {
  const { copy, copied } = document.body.dataset;
  for (const pre of navigator.clipboard ? all('main pre') : []) {
    const listing = make('div', { className: 'listing' }), button = make('button', { className: 'copy', textContent: copy });
    button.onclick = async () => {
      await navigator.clipboard.writeText(pre.textContent);
      button.textContent = copied;
      setTimeout(() => { button.textContent = copy; }, 1500);
    };
    pre.replaceWith(listing);
    listing.append(pre, button);
  }
}

root.classList.add('script');
for (const feature of [theme, contents, evidence, search, copyButtons]) feature();
