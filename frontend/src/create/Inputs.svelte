<!-- The user's own files, folders and addresses. -->
<script lang="ts">
  import { api } from '../bridge';
  import { useApp } from '../shell/app.svelte';
  import Choice from '../ui/Choice.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { File, Folder, Globe, X } from '../ui/icons';
  import { common } from '../ui/text';
  import { isAddress, type Request } from './request.svelte';
  import { t } from './text';

  let { request }: { request: Request } = $props();
  const { toasts } = useApp();
  let typed = $state('');

  const nameOf = (location: string) =>
    isAddress(location) ? location : (location.match(/[^\\/]+(?=[\\/]*$)/)?.[0] ?? location);

  function addTyped() {
    request.add([typed.trim()]);
    typed = '';
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    addTyped();
  }
</script>

<div class="stack">
  <div class="row wrap">
    <input
      class="input"
      aria-label={t.location}
      placeholder={t.location}
      spellcheck="false"
      bind:value={typed}
      {onkeydown}
      onblur={addTyped}
    />
    <div class="row">
      <button
        type="button"
        class="button"
        onclick={() => toasts.attempt(async () => request.add(await api.ChooseFiles(t.chooseFiles)))}
      >
        <File />{t.files}
      </button>
      <button
        type="button"
        class="button"
        onclick={() => toasts.attempt(async () => request.add([await api.ChooseFolder(t.chooseFolder)]))}
      >
        <Folder />{t.folder}
      </button>
    </div>
  </div>
  {#each request.inputs as input, i (input.location)}
    {const name = $derived(nameOf(input.location))}
    <div class="row">
      {#if isAddress(input.location)}<Globe />{:else}<File />{/if}
      <span class="grow clip" title={input.location}>{name}</span>
      <Choice
        plain
        label={t.role(name)}
        options={t.roles}
        bind:value={
          () => (input.primary ? 'primary' : 'background'), (role) => (input.primary = role === 'primary')
        }
      />
      <IconButton icon={X} label={common.remove(name)} onclick={() => request.inputs.splice(i, 1)} />
    </div>
  {:else}
    <p class="hint">{t.drop}</p>
  {/each}
  {#if request.inputs.length}<p class="hint">{t.rolesHint}</p>{/if}
</div>

<style>
  input {
    flex: 1 1 200px;
    width: auto;
  }
</style>
