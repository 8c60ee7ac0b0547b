<script lang="ts">
  import { useApp } from '../shell/app.svelte';
  import Choice from '../ui/Choice.svelte';
  import { t } from './text';

  let { plain = false }: { plain?: boolean } = $props();
  const { preferences, toasts } = useApp();
</script>

<Choice
  {plain}
  label={t.theme}
  options={t.themes as Record<string, string>}
  bind:value={
    () => preferences.settings.theme, (theme) => toasts.attempt(() => preferences.change({ theme }))
  }
/>
