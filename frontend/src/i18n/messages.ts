// Go's messages are English, and are stored as text. Their format strings tell the values from the wording.
import type { Fault } from '../bridge';
import { explain } from './codes';
import { count } from './format';
import { german, terms } from './german';
import { language, lookUp } from './language.svelte';

const verb = /%[sdqw]/g;
const shapes: Record<string, string> = { '%d': '(\\d+)', '%q': '"(.*)"' };

const forms = Object.entries(german).map(([format, words]) => {
  const shape = format
    .replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
    .replace(/^%s/, '((?:(?!: ).)+?)') // what stands before a colon is a subject, and no part of the value
    .replace(verb, (found) => shapes[found] ?? '(.+?)');
  return { format, words, verbs: format.match(verb) ?? [], pattern: new RegExp(`^${shape}$`) };
});

function shown(verb: string | undefined, value = '') {
  if (verb === '%d') return count(Number(value));
  return verb === '%q' ? value.replace(/\\(["\\])/g, '$1') : value;
}

function sentence(line: string): string | undefined {
  const form = forms.find(({ pattern }) => pattern.test(line));
  if (!form) return undefined;
  if (language.current === 'en') {
    const begun = form.format.startsWith('%') ? line : line.charAt(0).toUpperCase() + line.slice(1);
    return begun.replace(/\.?$/, '.');
  }
  const values = form.pattern.exec(line) ?? [];
  return form.words.replace(/([{<])(\d)[}>]/g, (_, bracket: string, n: string) => {
    const value = shown(form.verbs[Number(n) - 1], values[Number(n)]);
    return bracket === '<' ? (lookUp(terms, value) ?? value) : value;
  });
}

/** Also words a line that starts with its subject, such as "notes.pdf: there is no text in it". */
function wordLine(line: string): string | undefined {
  const whole = sentence(line);
  if (whole) return whole;
  for (const { index } of line.matchAll(/: /g)) {
    const [subject, said] = [line.slice(0, index), sentence(line.slice(index + 2))];
    if (said) return said.startsWith(`${subject} `) ? said : `${subject}: ${said}`;
  }
  return undefined;
}

/** Returns a message as sentences in the window's language, or undefined if no line of it is known. */
export function worded(message: string): string | undefined {
  const lines = message.split('\n');
  const said = lines.map(wordLine);
  return said.some(Boolean) ? said.map((line, i) => line ?? lines[i]).join('\n') : undefined;
}

/** These codes say nothing that a worded message does not. */
const vague = ['invalid', 'not-found', 'too-large'];

/** Returns what to tell of a fault: a headline, and a detail in the language `lang`. */
export function tell({ code, message }: Fault) {
  const said = worded(message);
  if (said && vague.includes(code)) return { headline: said, detail: '', lang: language.current };
  return { headline: explain(code), detail: said ?? message, lang: said ? language.current : 'en' };
}
