<script lang="ts">
  import type { guide } from '../bridge';
  import { explainFinding } from '../i18n/codes';
  import { lookUp } from '../i18n/language.svelte';
  import { worded } from '../i18n/messages';
  import Badge from '../ui/Badge.svelte';
  import { t } from './text';
  import { toneOf } from './tone';

  let { finding }: { finding: guide.Finding } = $props();

  const said = $derived(worded(finding.detail));
</script>

<div class="finding">
  <div class="row">
    <p class="grow">{said ?? explainFinding(finding.kind)}</p>
    {#if finding.state === 'open' && finding.severity === 'notice'}
      <Badge label={t.notice} />
    {:else}
      <Badge
        tone={finding.state === 'open' ? 'warn' : toneOf(finding.state)}
        label={lookUp(t.findingStates, finding.state) ?? finding.state}
      />
    {/if}
  </div>
  <p class="hint">{[finding.subject, !said && finding.detail].filter(Boolean).join(': ')}</p>
  {#if finding.reason}<p class="hint"><q>{finding.reason}</q></p>{/if}
</div>

<style>
  .finding {
    flex: 1;
    font-size: var(--small);
    overflow-wrap: anywhere;
  }
</style>
