<script lang="ts" generics="T extends string">
  interface Props {
    label: string;
    options: Readonly<Record<T, string>>;
    value: T;
    /** Leaves the label to screen readers. */
    plain?: boolean;
  }
  let { label, options, value = $bindable(), plain = false }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class={{ unseen: plain }}>{label}</legend>
  <div>
    {#each Object.entries<string>(options) as [option, text] (option)}
      <label class={{ chosen: option === value }}>
        <input type="radio" {name} value={option} bind:group={value} />{text}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: 5px;
    padding: 0;
    font-size: var(--small);
    font-weight: 500;
  }
  div {
    display: inline-flex;
    flex-wrap: wrap;
    padding: 2px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--sunken);
  }
  label {
    position: relative;
    padding: 4px 11px;
    border-radius: 6px;
    color: var(--muted);
    font-size: var(--small);
    white-space: nowrap;
  }
  label:hover {
    color: var(--text);
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
  .chosen {
    background: var(--overlay);
    box-shadow: 0 0 0 1px var(--line-strong);
    color: var(--text);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
</style>
