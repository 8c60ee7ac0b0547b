<script lang="ts">
  import type { view } from '../bridge';
  import { stateOf, toneOf } from './state';

  let { guide }: { guide: view.Guide } = $props();
</script>

<span
  class={{ done: guide.status === 'done' }}
  data-tone={toneOf(guide)}
  title={stateOf(guide)}
  aria-hidden="true"
></span>

<style>
  span {
    flex: none;
    width: 6px;
    height: 6px;
    margin: 0 5px;
    border-radius: 50%;
    background: var(--tone);
  }
  .done {
    background: var(--line-strong);
  }
</style>
