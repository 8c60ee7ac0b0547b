<script lang="ts">
  import ThemeChoice from '../settings/ThemeChoice.svelte';
  import { useApp } from '../shell/app.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { Minus, Plus, Type } from '../ui/icons';
  import Popover from '../ui/Popover.svelte';
  import { t } from './text';

  const { preferences, toasts } = useApp();
  const size = $derived(preferences.settings.fontSize);
  const resize = (step: number) => toasts.attempt(() => preferences.change({ fontSize: size + step }));
</script>

<Popover icon={Type} label={t.look}>
  <div class="stack">
    <div class="row">
      <IconButton icon={Minus} label={t.smaller} disabled={size <= 13} onclick={() => resize(-1)} />
      <output class="grow number">{size} px</output>
      <IconButton icon={Plus} label={t.larger} disabled={size >= 28} onclick={() => resize(1)} />
    </div>
    <ThemeChoice plain />
  </div>
</Popover>

<style>
  .stack {
    gap: 6px;
    padding: 4px;
  }
  output {
    text-align: center;
  }
</style>
