<script lang="ts">
  let { label, hint, checked = $bindable() }: { label: string; hint?: string; checked: boolean } = $props();
</script>

<label>
  <input type="checkbox" role="switch" bind:checked />
  <span>
    {label}
    {#if hint}<span class="hint">{hint}</span>{/if}
  </span>
</label>

<style>
  label {
    display: flex;
    gap: 10px;
    font-size: var(--small);
    font-weight: 500;
    cursor: pointer;
  }
  .hint {
    display: block;
    font-weight: 400;
  }
  input {
    flex: none;
    width: 32px;
    height: 18px;
    margin-top: 1px;
    border-radius: 9px;
    background: radial-gradient(circle, var(--text) 5.5px, transparent 6.5px) 0 0 / 18px 18px no-repeat
      var(--line-strong);
    transition: background-position 0.12s;
    appearance: none;
    cursor: inherit;
  }
  input:checked {
    background: radial-gradient(circle, var(--on-accent) 5.5px, transparent 6.5px) 14px 0 / 18px 18px
      no-repeat var(--accent-fill);
  }
</style>
