<script lang="ts">
  import { api, type view } from '../bridge';
  import { Loaded } from '../bridge/calls.svelte';
  import { compact, money } from '../i18n/format';
  import { lookUp } from '../i18n/language.svelte';
  import { tokensOf } from '../library/state';
  import Await from '../ui/Await.svelte';
  import Badge from '../ui/Badge.svelte';
  import { ArrowLeft } from '../ui/icons';
  import Listing from '../ui/Listing.svelte';
  import { focused } from '../ui/modal';
  import Panel from '../ui/Panel.svelte';
  import Some from '../ui/Some.svelte';
  import { common } from '../ui/text';
  import Attempts from './Attempts.svelte';
  import Finding from './Finding.svelte';
  import { nodeJob, nodeName } from './names';
  import TaskBoard from './TaskBoard.svelte';
  import { t } from './text';

  let { guide, node, onclose }: { guide: view.Guide; node: string; onclose: () => void } = $props();

  const id = $derived(guide.id);
  const panel = new Loaded(() => api.Panel(guide.id, node));
  let opened = $state<string>();
  const task = $derived(panel.value?.tasks.find(({ key }) => key === opened));
</script>

<Panel title={nodeName(node)} {onclose}>
  {#if task}
    <div>
      <button class="button quiet back" onclick={() => (opened = undefined)} {@attach focused}>
        <ArrowLeft />{t.allTasks}
      </button>
      <p>{task.label}</p>
    </div>
    <Attempts {id} {task} />
  {:else}
    <Await loaded={panel}>
      {#snippet children({ node: { kind, barrier, spent }, tasks, findings, skills })}
        <div class="stack">
          <p class="job">{nodeJob(node)}</p>
          <div class="row wrap">
            <code class="hint">{node}</code>
            <Badge label={lookUp(t.kinds, kind) ?? kind} />
            {#if barrier}<Badge label={t.barrier} />{/if}
          </div>
          {#if spent.calls}
            <p class="hint">
              {t.calls(spent.calls)} · {compact(tokensOf(spent))}
              {common.tokens} · {money(spent.cost)}
            </p>
          {/if}
        </div>
        {#if tasks.length}<TaskBoard {tasks} onopen={({ key }) => (opened = key)} />{:else}<p class="hint">
            {t.noTasks}
          </p>{/if}
        {#if findings.length}
          <section class="stack tight">
            <h3 class="eyebrow">{t.findings}</h3>
            <Some items={findings} first={5}>
              {#snippet children(finding)}<Finding {finding} />{/snippet}
            </Some>
          </section>
        {/if}
        {#if skills.length}
          <section class="stack tight">
            <h3 class="eyebrow">{t.skills}</h3>
            {#each skills as skill (skill.name)}<Listing
                title={skill.name}
                hint={skill.description}
                text={skill.text}
              />{/each}
          </section>
        {/if}
      {/snippet}
    </Await>
  {/if}
</Panel>

<style>
  .job {
    color: var(--prose);
  }
  .back {
    margin: 0 0 8px -8px;
  }
</style>
