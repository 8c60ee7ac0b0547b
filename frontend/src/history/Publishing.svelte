<script lang="ts">
  import { api, type view } from '../bridge';
  import { Doing, Loaded } from '../bridge/calls.svelte';
  import { worded } from '../i18n/messages';
  import { useApp } from '../shell/app.svelte';
  import Block from '../ui/Block.svelte';
  import { CircleAlert, GitBranch } from '../ui/icons';
  import Note from '../ui/Note.svelte';
  import Problem from '../ui/Problem.svelte';
  import Switch from '../ui/Switch.svelte';
  import { t } from './text';

  let { guide }: { guide: view.Guide } = $props();
  const { preferences } = useApp();

  const loaded = new Loaded(() => api.Publication(guide.id));
  const publication = $derived(loaded.value);
  const doing = new Doing();
  const change = (work: () => Promise<void>) => doing.run(() => work().finally(() => loaded.reload()));
</script>

<Block title={t.git} hint={t.gitHint}>
  {#if !preferences.settings.gitUrl && !publication?.on}
    <p><a class="button" href="#/settings"><GitBranch />{t.noRepository}</a></p>
  {:else if publication}
    <Switch
      label={t.publish}
      hint={publication.address}
      bind:checked={() => publication.on, (on) => change(() => api.SetPublishing(guide.id, on))}
    />
    {#if publication.on}
      <div class="row">
        <p class="grow hint" role="status">{t.pushed(publication.pushed)}</p>
        {#if publication.pushed < guide.published}
          <button class="button" disabled={doing.busy} onclick={() => change(() => api.Publish(guide.id))}>
            {t.push}
          </button>
        {/if}
      </div>
    {/if}
  {/if}
  {#if publication?.on && publication.error}
    <Note tone="bad" icon={CircleAlert}>
      <p>{t.pushFailed}</p>
      <p class="hint">{worded(publication.error) ?? publication.error}</p>
    </Note>
  {:else}
    <Problem fault={doing.fault ?? loaded.fault} />
  {/if}
</Block>
