<script lang="ts">
  import type { view } from '../bridge';
  import { money, percent } from '../i18n/format';
  import { t as library } from '../library/text';
  import Edits from '../ui/Edits.svelte';
  import FormDialog from '../ui/FormDialog.svelte';
  import { CircleAlert, CircleCheck } from '../ui/icons';
  import Note from '../ui/Note.svelte';
  import { withContext } from './context';
  import { t } from './text';

  let { trial, approve, onclose }: { trial: view.Trial; approve: () => Promise<void>; onclose: () => void } =
    $props();

  const facts = $derived([
    library.words(trial.words),
    `${percent(trial.covered)} ${library.covered}`,
    trial.spent.calls && money(trial.spent.cost),
  ]);
</script>

<FormDialog wide title={t.trial} action={t.approve} ready={trial.passed} submit={approve} {onclose}>
  <Note tone={trial.passed ? 'good' : 'bad'} icon={trial.passed ? CircleCheck : CircleAlert}>
    <p>{trial.passed ? t.passed : t.failed}</p>
    <p class="hint">{trial.problem || facts.filter(Boolean).join(' · ')}</p>
  </Note>
  {#if trial.writer === 'builtin' && trial.path.startsWith('skills/')}<Note tone="warn">
      {t.noSkills}
    </Note>{/if}
  <h3>{t.diff}</h3>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <pre class="listing" tabindex="0"><Edits edits={withContext(trial.diff)} /></pre>
</FormDialog>

<style>
  pre :global(:is(ins, del)) {
    display: block;
  }
</style>
