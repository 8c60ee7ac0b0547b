/** Opens a dialog for as long as it is mounted. A press beside it closes it, and the focus returns. */
export function modal(dialog: HTMLDialogElement) {
  const opener = document.activeElement;
  dialog.showModal();
  dialog.querySelector<HTMLElement>('input:not([type=radio], [type=checkbox]), textarea')?.focus();
  dialog.addEventListener('pointerdown', ({ target }) => {
    if (target === dialog) dialog.close();
  });
  return () => {
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  };
}

/** Gives an element the focus when it appears. */
export function focused(element: HTMLElement) {
  element.focus({ preventScroll: true });
}
