<!-- A long plain text, folded until it is asked for. -->
<script lang="ts">
  let { title, hint, text }: { title: string; hint?: string; text: string } = $props();
  let open = $state(false);
</script>

<details bind:open>
  <summary>
    {title}
    {#if hint}<span class="hint">{hint}</span>{/if}
  </summary>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  {#if open}<pre class="listing" tabindex="0">{text}</pre>{/if}
</details>

<style>
  summary {
    padding: 2px 0;
    font-size: var(--small);
    font-weight: 500;
  }
  span {
    font-weight: 400;
  }
  pre {
    margin: 4px 0;
  }
</style>
