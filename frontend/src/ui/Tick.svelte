<script lang="ts">
  let { value, chosen = $bindable() }: { value: string; chosen: string[] } = $props();

  function tick(checked: boolean) {
    chosen = checked ? [...chosen, value] : chosen.filter((other) => other !== value);
  }
</script>

<input type="checkbox" bind:checked={() => chosen.includes(value), tick} />
