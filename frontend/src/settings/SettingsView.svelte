<script lang="ts">
  import { api, type settings } from '../bridge';
  import { Loaded } from '../bridge/calls.svelte';
  import { languages } from '../create/text';
  import { lookUp } from '../i18n/language.svelte';
  import { useApp } from '../shell/app.svelte';
  import Await from '../ui/Await.svelte';
  import Block from '../ui/Block.svelte';
  import Choice from '../ui/Choice.svelte';
  import { Lock } from '../ui/icons';
  import Note from '../ui/Note.svelte';
  import Page from '../ui/Page.svelte';
  import Switch from '../ui/Switch.svelte';
  import Address from './Address.svelte';
  import Backup from './Backup.svelte';
  import Key from './Key.svelte';
  import { providePage } from './page';
  import Setting from './Setting.svelte';
  import { t } from './text';
  import ThemeChoice from './ThemeChoice.svelte';

  const { preferences, toasts } = useApp();
  const page = providePage(new Loaded(api.Settings));
  const change = (change: Partial<settings.Settings>) => toasts.attempt(() => preferences.change(change));
  const languageOptions: Record<string, string> = $derived({ '': t.themes.system, ...languages });
</script>

<Page width={680}>
  <header>
    <h1>{t.title}</h1>
    <p class="hint">{t.autosave}</p>
  </header>
  <Await loaded={page}>
    {#snippet children({ writer, keyFile, home, version })}
      <Block title={t.appearance}>
        <div class="card columns">
          <ThemeChoice />
          <Choice
            label={t.language}
            options={languageOptions}
            bind:value={() => preferences.settings.language, (language) => change({ language })}
          />
        </div>
      </Block>

      <Block title={t.model} hint={lookUp(t.writers, writer)}>
        <div class="card stack">
          <div class="columns">
            <Setting name="modelUrl" placeholder="https://" hint={t.modelUrlHint} />
            <Setting name="model" placeholder={t.standard} />
          </div>
          <Key service="model" name={t.model} />
          <details>
            <summary>{t.advanced}</summary>
            <div class="stack">
              <div class="columns"><Setting name="budget" /><Setting name="parallel" /></div>
              <div class="columns">
                <Setting name="modelContext" placeholder={t.standard} /><Setting
                  name="modelTimeout"
                  placeholder={t.standard}
                />
              </div>
              <div class="columns">
                <Setting name="priceInput" /><Setting name="priceOutput" /><Setting name="priceCached" />
              </div>
              <Switch
                label={t.hedge}
                hint={t.hedgeHint}
                bind:checked={() => preferences.settings.hedge, (hedge) => change({ hedge })}
              />
            </div>
          </details>
        </div>
        <Note icon={Lock}>{keyFile ? t.inFile(keyFile) : t.inKeychain}</Note>
      </Block>

      <Block title={t.research} hint={t.researchHint}>
        <div class="card stack">
          <Key service="tavily" name="Tavily" />
          <Key service="brave" name="Brave" />
          <Address service="searxng" name="SearXNG" placeholder="https://" />
          <Setting name="contact" hint={t.contactHint} />
          <details>
            <summary>{t.addresses}</summary>
            <div class="stack">
              <Address service="wikipedia" name="Wikipedia" placeholder={t.standard} />
              <Address service="duckduckgo" name="DuckDuckGo" placeholder={t.standard} />
              <div class="columns">
                <Setting name="tavilyUrl" placeholder={t.standard} /><Setting
                  name="braveUrl"
                  placeholder={t.standard}
                />
              </div>
            </div>
          </details>
        </div>
      </Block>

      <Block title={t.git} hint={t.gitHint}>
        <div class="card stack">
          <Setting name="gitUrl" placeholder="https://…/guides.git" />
          <Key service="git" name="Git" />
        </div>
      </Block>

      <Block title={t.library} hint={t.backupHint}><Backup /></Block>
      <p class="hint">Leitfaden {version} · {home}</p>
    {/snippet}
  </Await>
</Page>

<style>
  .card {
    padding: 18px 20px;
  }
  summary {
    color: var(--muted);
    font-size: var(--small);
    font-weight: 500;
  }
  details > div {
    margin-top: 14px;
  }
</style>
