<!-- A text field with line numbers, since errors name a line. An unseen copy of the text places them. -->
<script lang="ts">
  let { label, readonly, text = $bindable() }: { label: string; readonly: boolean; text: string } = $props();
</script>

<div class="editor">
  <div class="sheet">
    <div class="lines" aria-hidden="true">
      {#each text.split('\n') as line, i (i)}<div data-number={i + 1}>{line || ' '}</div>{/each}
    </div>
    <textarea aria-label={label} spellcheck="false" {readonly} bind:value={text}></textarea>
  </div>
</div>

<style>
  .editor {
    flex: 1;
    min-height: 0;
    overflow-y: auto;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--sunken);
    font: var(--tiny) / 20px var(--mono);
    font-variant-ligatures: none;
  }
  .editor:focus-within {
    border-color: var(--accent);
  }
  .sheet {
    position: relative;
    min-height: 100%;
  }
  .lines,
  textarea {
    padding: 14px 16px 14px 52px;
    white-space: pre-wrap;
    overflow-wrap: break-word;
  }
  .lines {
    visibility: hidden;
  }
  [data-number]::before {
    position: absolute;
    left: 0;
    width: 36px;
    color: var(--faint);
    text-align: right;
    visibility: visible;
    content: attr(data-number);
  }
  textarea {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: hidden;
    border: 0;
    background: none;
    outline: none;
    resize: none;
  }
</style>
