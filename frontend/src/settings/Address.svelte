<!-- The address of a service that takes no key. -->
<script lang="ts">
  import Setting from './Setting.svelte';
  import Tested from './Tested.svelte';

  let {
    service,
    name,
    placeholder,
  }: { service: 'searxng' | 'wikipedia' | 'duckduckgo'; name: string; placeholder: string } = $props();
</script>

<Tested {service} {name}>
  {#snippet children(button)}<Setting name={`${service}Url`} {placeholder}>
      {@render button()}
    </Setting>{/snippet}
</Tested>
