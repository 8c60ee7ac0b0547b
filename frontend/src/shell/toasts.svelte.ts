import { faultOf } from '../bridge';
import { tell } from '../i18n/messages';

export interface Toast {
  text: string;
  detail?: string;
  failed?: boolean;
  action?: { label: string; run: () => unknown };
}

const lifetime = 10_000;

export class Toasts {
  shown = $state.raw<Toast[]>([]);

  show(toast: Toast) {
    this.shown = [...this.shown.slice(-2), toast];
    setTimeout(() => this.dismiss(toast), toast.action ? 2 * lifetime : lifetime);
  }

  dismiss(toast: Toast) {
    this.shown = this.shown.filter((other) => other !== toast);
  }

  /** Runs work that has no place of its own to show a failure. */
  async attempt(work: () => Promise<unknown>) {
    try {
      await work();
    } catch (error) {
      const { headline, detail } = tell(faultOf(error));
      this.show({ text: headline, detail, failed: true });
    }
  }
}
