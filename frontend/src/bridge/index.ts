// The one way to Go. Types and calls are generated from app.go.
import * as bound from '../../wailsjs/go/main/App';
import type { view } from '../../wailsjs/go/models';
import { ClipboardSetText, EventsOn, OnFileDrop, OnFileDropOff } from '../../wailsjs/runtime/runtime';

export type { guide, settings, view } from '../../wailsjs/go/models';
export const api = bound;
export const copyText = ClipboardSetText;

/** An error with the code that Go gave it. */
export interface Fault {
  code: string;
  message: string;
}

export function faultOf(error: unknown): Fault {
  const message = error instanceof Error ? error.message : String(error);
  return message.startsWith('{"code":') ? (JSON.parse(message) as Fault) : { code: 'internal', message };
}

export interface LibraryEvent {
  changed: view.Guide[];
  removed: string[];
  ended: view.Guide[];
}

export function onLibraryEvent(listen: (event: LibraryEvent) => void): () => void {
  return EventsOn('library', listen);
}

export function onFileDrop(take: (paths: string[]) => void): () => void {
  OnFileDrop((_x, _y, paths) => take(paths), false);
  return OnFileDropOff;
}
