<!-- One setting, saved when its field is left. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { Doing } from '../bridge/calls.svelte';
  import { useApp } from '../shell/app.svelte';
  import Field from '../ui/Field.svelte';
  import Problem from '../ui/Problem.svelte';
  import { usePage } from './page';
  import { t } from './text';

  interface Props {
    name: keyof typeof t.fields;
    hint?: string;
    placeholder?: string;
    children?: Snippet;
  }
  let { name, hint, placeholder, children }: Props = $props();
  const { preferences } = useApp();
  const page = usePage();

  const stored = untrack(() => preferences.settings[name]);
  const numeric = typeof stored === 'number';
  const price = $derived(name.startsWith('price'));
  let value = $state(untrack(() => (placeholder && !stored ? '' : stored)));
  const variable = $derived(page.value?.overridden.find(({ setting }) => setting === name)?.variable);
  const saving = new Doing();

  const parsed = () => (!numeric ? String(value).trim() : price ? Number(value) : Math.round(Number(value)));
  const onchange = () => saving.run(() => preferences.change({ [name]: parsed() }).then(() => page.reload()));
</script>

<div class="stack tight">
  <Field
    label={t.fields[name]}
    hint={variable ? t.overridden(variable) : hint}
    type={numeric ? 'number' : 'text'}
    step={price ? 'any' : undefined}
    aria-invalid={!!saving.fault}
    {placeholder}
    {onchange}
    {children}
    bind:value
  />
  <Problem fault={saving.fault} />
</div>
