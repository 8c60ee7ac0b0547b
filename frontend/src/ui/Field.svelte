<script lang="ts" generics="T extends string | number">
  import type { Snippet } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends Omit<HTMLInputAttributes, 'value'> {
    label: string;
    hint?: string;
    value: T;
    /** Stands beside the input. */
    children?: Snippet;
  }
  let { label, hint, value = $bindable(), children, ...rest }: Props = $props();
  const id = $props.id();
</script>

<div class="stack tight">
  <label for={id}>{label}</label>
  <div class="row">
    <input
      {id}
      class="input"
      autocomplete="off"
      spellcheck="false"
      aria-describedby="{id}-hint"
      bind:value
      {...rest}
    />
    {@render children?.()}
  </div>
  <p id="{id}-hint" class="hint" hidden={!hint}>{hint}</p>
</div>

<style>
  label {
    font-size: var(--small);
    font-weight: 500;
  }
</style>
