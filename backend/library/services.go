package library

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"leitfaden/backend/fault"
	"leitfaden/backend/fetch"
	"leitfaden/backend/guide"
	"leitfaden/backend/library/view"
	"leitfaden/backend/llm"
	"leitfaden/backend/publish"
	"leitfaden/backend/settings"
	"leitfaden/backend/websearch"
)

// Preferences returns the settings as they were saved, without asking the keychain.
func (l *Library) Preferences() settings.Settings { return l.settings.Saved() }

// Settings returns the settings, and which services have a key.
func (l *Library) Settings() (view.SettingsPage, error) {
	page := view.SettingsPage{
		Settings: l.settings.Saved(), KeyFile: l.settings.KeyFile(), Overridden: l.settings.InForce().Overrides,
		Writer: l.nextWriter(), Home: l.options.Home, Version: l.options.Version, Limits: view.Limits{Topic: maxTopic, Focus: maxNote},
	}
	for _, service := range settings.Keyed() {
		set, variable := l.settings.HasKey(service)
		page.Keys = append(page.Keys, view.Key{Service: service, Set: set, Variable: variable})
	}
	return view.Filled(page, nil)
}

// SaveSettings replaces the settings. A run takes them up when it starts or resumes.
func (l *Library) SaveSettings(chosen settings.Settings) error { return l.settings.Save(chosen) }

// SetKey keeps a key for a service's present address. An empty one removes it.
func (l *Library) SetKey(service settings.Service, key string) error {
	return l.settings.SetKey(service, key)
}

// Check tests a service with one small request.
func (l *Library) Check(ctx context.Context, service settings.Service) view.Check {
	ctx, cancel := l.untilClosed(ctx)
	defer cancel()
	started := time.Now()
	found, err := l.check(ctx, service)
	if err != nil {
		found = err.Error()
	}
	return view.Check{OK: err == nil, Code: string(fault.CodeOf(err)), Message: found, Millis: int(time.Since(started).Milliseconds())}
}

// check returns what it learned of the service, in no language.
func (l *Library) check(ctx context.Context, service settings.Service) (string, error) {
	if service == settings.Model {
		return l.checkModel(ctx)
	}
	if service == settings.Git {
		target, err := l.gitTarget()
		if err != nil {
			return "", err
		}
		return target.URL, publish.Check(ctx, target)
	}
	engine, known := map[settings.Service]websearch.Service{
		settings.Wikipedia: websearch.Wikipedia, settings.Tavily: websearch.Tavily, settings.Brave: websearch.Brave,
		settings.SearXNG: websearch.SearXNG, settings.DuckDuckGo: websearch.DuckDuckGo,
	}[service]
	if !known {
		return "", fault.New(fault.Invalid, "there is no service %q", service)
	}
	client, searcher, err := l.web(service == settings.Tavily || service == settings.Brave)
	if err != nil {
		return "", err
	}
	defer client.Close()
	return string(engine), searcher.Check(ctx, engine)
}

func (l *Library) checkModel(ctx context.Context) (string, error) {
	client, err := l.model()
	if err != nil {
		return "", err
	}
	server, err := client.Check(ctx)
	if server.Context > 0 {
		return fmt.Sprintf("%s (%d tokens)", server.Model, server.Context), err
	}
	return server.Model, err
}

// nextWriter returns the writer of a guide that begins now.
func (l *Library) nextWriter() string {
	if hasKey, _ := l.settings.HasKey(settings.Model); hasKey || l.settings.InForce().Origin(settings.Model) != "" {
		return guide.ModelWriter
	}
	return guide.BuiltinWriter
}

var errNoModel = fault.New(NoModel, "this needs a model, and none is set up: enter a key or an address in the settings, or set MINIMAX_API_KEY or LEITFADEN_MODEL_URL")

func (l *Library) model() (*llm.Client, error) {
	if l.nextWriter() != guide.ModelWriter {
		return nil, errNoModel
	}
	key, err := l.settings.Key(settings.Model)
	if err != nil {
		return nil, err
	}
	s := l.settings.InForce()
	return llm.New(llm.Config{
		URL: s.ModelURL, Model: s.Model, Key: key, Context: s.ModelContext,
		Timeout: s.Timeout, RetryBase: s.RetryBase, Parallel: s.Parallel, NoHedge: !s.Hedge,
	})
}

// web asks the keychain only if keys are wanted. The caller closes the client.
func (l *Library) web(withKeys bool) (client *fetch.Client, searcher *websearch.Searcher, err error) {
	s := l.settings.InForce()
	services := websearch.Config{
		WikipediaURL: s.WikipediaURL, TavilyURL: s.TavilyURL, BraveURL: s.BraveURL, SearXNGURL: s.SearXNGURL, DuckDuckGoURL: s.DuckDuckGoURL,
	}
	if withKeys {
		if services.TavilyKey, err = l.settings.Key(settings.Tavily); err != nil {
			return nil, nil, err
		}
		if services.BraveKey, err = l.settings.Key(settings.Brave); err != nil {
			return nil, nil, err
		}
	}
	config := l.options.Fetch
	config.Version, config.Contact, config.RetryBase = l.options.Version, s.Contact, cmp.Or(config.RetryBase, s.RetryBase)
	client = fetch.New(config)
	return client, websearch.New(services, client), nil
}

func (l *Library) gitTarget() (target publish.Target, err error) {
	if target.URL = strings.TrimSpace(l.settings.InForce().GitURL); target.URL == "" {
		return target, fault.New(fault.Invalid, "no git repository is set up: enter its address in the settings, or set LEITFADEN_GIT_URL")
	}
	if target.Token, err = l.settings.Key(settings.Git); err != nil {
		return target, err
	}
	return target, target.Validate()
}
