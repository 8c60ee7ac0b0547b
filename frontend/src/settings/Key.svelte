<!-- A key goes to Go and is forgotten here. It never comes back. -->
<script lang="ts">
  import { api } from '../bridge';
  import { useApp } from '../shell/app.svelte';
  import Field from '../ui/Field.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { Trash2 } from '../ui/icons';
  import { common } from '../ui/text';
  import { usePage } from './page';
  import Tested from './Tested.svelte';
  import { t } from './text';

  let { service, name }: { service: keyof typeof t.keys; name: string } = $props();
  const { preferences, toasts } = useApp();
  const page = usePage();

  const known = $derived(page.value?.keys.find((key) => key.service === service));
  let typed = $state('');
  let saving = Promise.resolve();

  function save(key: string) {
    typed = '';
    saving = toasts.attempt(async () => {
      // A key is bound to the address that is saved at the time.
      await preferences.settled();
      await api.SetKey(service, key);
      await page.reload();
    });
  }
</script>

<Tested {service} {name} before={() => saving}>
  {#snippet children(button)}
    <Field
      type="password"
      label={t.keys[service]}
      placeholder={known?.set ? t.keySet : t.keyUnset}
      hint={known?.variable ? t.overridden(known.variable) : undefined}
      onchange={() => typed.trim() && save(typed.trim())}
      bind:value={typed}
    >
      {#if known?.set && !known.variable}
        <IconButton icon={Trash2} label={common.remove(t.keys[service])} onclick={() => save('')} />
      {/if}
      {@render button()}
    </Field>
  {/snippet}
</Tested>
