package main

import (
	"context"
	"embed"
	"encoding/json"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/pkg/browser"
	"github.com/wailsapp/wails/v2"
	"github.com/wailsapp/wails/v2/pkg/options"
	"github.com/wailsapp/wails/v2/pkg/options/assetserver"
	"github.com/wailsapp/wails/v2/pkg/options/linux"
	"github.com/wailsapp/wails/v2/pkg/options/mac"
	desktop "github.com/wailsapp/wails/v2/pkg/runtime"

	"leitfaden/backend/cli"
	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
	"leitfaden/backend/library"
	"leitfaden/backend/library/view"
	"leitfaden/backend/settings"
)

//go:embed all:frontend/dist
var frontend embed.FS

//go:embed build/appicon.png
var icon []byte

// canOpenWindow says why there can be no window. Without a display GTK would panic.
func canOpenWindow() error {
	switch {
	case builtWith("bindings"):
		return nil
	case !builtWith("production") && !builtWith("dev"):
		return fault.New(cli.NoWindow, "this build has the command line only; \"make build\" makes one with the window")
	case runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "":
		return fault.New(cli.NoWindow, "there is no display to open the window on")
	}
	return nil
}

func builtWith(tag string) bool {
	info, ok := debug.ReadBuildInfo()
	return ok && slices.ContainsFunc(info.Settings, func(s debug.BuildSetting) bool {
		return s.Key == "-tags" && slices.Contains(strings.Split(s.Value, ","), tag)
	})
}

// openWindow shows the app until the user closes it.
func openWindow(open func() (*library.Library, error), version string) error {
	app := &App{open: open, ready: make(chan struct{})}
	defer app.close()
	return wails.Run(&options.App{
		Title: "Leitfaden", Width: 1360, Height: 860, MinWidth: 400, MinHeight: 480,
		BackgroundColour: options.NewRGB(0x17, 0x18, 0x1c),
		AssetServer:      &assetserver.Options{Assets: frontend},
		DragAndDrop:      &options.DragAndDrop{EnableFileDrop: true},
		Linux:            &linux.Options{ProgramName: "leitfaden", Icon: icon, WebviewGpuPolicy: linux.WebviewGpuPolicyNever},
		Mac:              &mac.Options{About: &mac.AboutInfo{Title: "Leitfaden", Message: version}},
		OnStartup:        app.startUp,
		ErrorFormatter:   encodeFault,
		Bind:             []any{app},
	})
}

// encodeFault keeps an error's code: Wails hands only a string to the front end.
func encodeFault(err error) any {
	encoded, _ := json.Marshal(fault.Error{Code: fault.CodeOf(err), Message: err.Error()})
	return string(encoded)
}

// direct is the part of the library that the front end calls as it is.
type direct interface {
	Guides() ([]view.Guide, error)
	Estimate(view.Request) (view.Estimate, error)
	Create(view.Request) (view.Guide, error)
	Example() (view.Guide, error)
	Pause(id string) error
	Stop(id string) error
	Resume(id string, budget int) error
	Rename(id, title string) error
	Delete(id string) error
	Undelete(id string) error
	Search(query string) ([]view.Hit, error)

	Status(id string) (view.Status, error)
	Panel(id, node string) (view.Panel, error)
	Attempts(id, task string) ([]view.Attempt, error)
	Waive(id, finding, reason string) error
	Outline(id string) (view.OutlineReview, error)
	ApproveOutline(id string, chapters []guide.Chapter, takeIn []string) error
	Revise(id string, revision view.Revision) error
	Refresh(id string) error
	SetSchedule(id string, schedule view.Schedule) error

	Contents(id string, version int) (view.Contents, error)
	Chapter(id string, version, index int) (view.Chapter, error)
	Snapshot(id string, version int, quote view.Quote) (view.Snapshot, error)
	Figures(id string, version int) (view.Figures, error)
	SetPlace(id, section string) error
	SetBookmark(id, section string, on bool) error
	History(id string) ([]view.Edition, error)
	Changes(id string, version int) ([]view.SectionChange, error)
	Related(id, section string) ([]view.Hit, error)
	Publication(id string) (view.Publication, error)
	SetPublishing(id string, on bool) error

	Settings() (view.SettingsPage, error)
	SaveSettings(settings.Settings) error
	Recipes() ([]view.Recipe, error)
	ApproveRecipe(token string) error
	ResetRecipe(path string) error
}

// App is what the front end can call, once Start has succeeded.
type App struct {
	direct

	window context.Context
	ready  chan struct{} // closed once window is set
	open   func() (*library.Library, error)

	opening     sync.Mutex
	library     *library.Library
	unsubscribe func()
	canNotify   func() error
}

func (a *App) startUp(window context.Context) {
	a.window = window
	a.canNotify = sync.OnceValue(func() error { return desktop.InitializeNotifications(window) })
	close(a.ready)
	// The library opens while the page loads. The page's own Start reports a failure.
	go func() { _, _ = a.Start() }()
}

// Start opens the library unless it is open, and returns the settings.
func (a *App) Start() (settings.Settings, error) {
	<-a.ready
	a.opening.Lock()
	defer a.opening.Unlock()
	if a.library == nil {
		opened, err := a.open()
		if err != nil {
			return settings.Settings{}, err
		}
		a.library, a.direct = opened, opened
		a.unsubscribe = opened.Subscribe(a.forward)
		opened.Attend()
	}
	return a.library.Preferences(), nil
}

func (a *App) forward(event view.Event) {
	if event.Raise {
		desktop.WindowUnminimise(a.window)
		desktop.WindowShow(a.window)
	}
	desktop.EventsEmit(a.window, "library", event)
}

func (a *App) close() {
	a.opening.Lock()
	defer a.opening.Unlock()
	if a.library != nil {
		a.unsubscribe()
		_ = a.library.Close() // every change is committed already
	}
}

// Check tests a service.
func (a *App) Check(service string) view.Check {
	return a.library.Check(a.window, settings.Service(service))
}

// SetKey keeps a service's key, or removes it if key is empty.
func (a *App) SetKey(service, key string) error {
	return a.library.SetKey(settings.Service(service), key)
}

// Publish pushes a guide to its repository.
func (a *App) Publish(id string) error { return a.library.Publish(a.window, id) }

// TryRecipe tries a changed skill or pipeline on the example.
func (a *App) TryRecipe(path, text string) (view.Trial, error) {
	return a.library.TryRecipe(a.window, path, text)
}

// Print opens the system's print dialog.
func (a *App) Print() { desktop.WindowPrint(a.window) }

// Notify shows a notification of the system.
func (a *App) Notify(id, title, body string) error {
	if err := a.canNotify(); err != nil {
		return err
	}
	if allowed, err := desktop.RequestNotificationAuthorization(a.window); !allowed {
		return err
	}
	return desktop.SendNotification(a.window, desktop.NotificationOptions{ID: id, Title: title, Body: body})
}

// ChooseFiles asks for files.
func (a *App) ChooseFiles(title string) ([]string, error) {
	paths, err := desktop.OpenMultipleFilesDialog(a.window, desktop.OpenDialogOptions{Title: title})
	return append([]string{}, paths...), err
}

// ChooseFolder asks for a folder. Like all that ask for a path, it returns "" if the user cancels.
func (a *App) ChooseFolder(title string) (string, error) {
	return desktop.OpenDirectoryDialog(a.window, desktop.OpenDialogOptions{Title: title})
}

// Export asks where to, and saves a guide there.
func (a *App) Export(title, id string, version int, format string) (string, error) {
	name, err := a.library.ExportName(id, format)
	if err != nil {
		return "", err
	}
	return a.save(title, name, func(path string) error { return a.library.Export(id, version, format, path, true) })
}

// SaveBundle asks where to, and saves a halted run's review bundle there.
func (a *App) SaveBundle(title, id string) (string, error) {
	return a.save(title, "leitfaden-review-"+id+".zip", func(path string) error { return a.library.SaveBundle(id, path, true) })
}

// Backup asks where to, and saves the whole library there.
func (a *App) Backup(title string) (string, error) {
	name := "leitfaden-" + time.Now().Format(time.DateOnly) + ".backup"
	return a.save(title, name, func(path string) error { return a.library.Backup(path, true) })
}

// ChooseBackup asks for a file to restore.
func (a *App) ChooseBackup(title string) (string, error) {
	return desktop.OpenFileDialog(a.window, desktop.OpenDialogOptions{Title: title})
}

// Restore adds the guides of a backup that the library lacks.
func (a *App) Restore(path string) ([]view.Guide, error) { return a.library.Restore(path) }

// save lets write replace a file: the dialog has asked the user about that.
func (a *App) save(title, name string, write func(path string) error) (string, error) {
	path, err := desktop.SaveFileDialog(a.window, desktop.SaveDialogOptions{
		Title: title, DefaultFilename: name, CanCreateDirectories: true,
	})
	if path == "" {
		return "", err
	}
	return path, write(path)
}

// OpenLink opens a web address in the user's browser.
func (a *App) OpenLink(address string) error {
	link, err := url.Parse(address)
	if err != nil || !slices.Contains([]string{"http", "https", "mailto"}, link.Scheme) {
		return fault.New(fault.Invalid, "%q is not a web address", address)
	}
	return browser.OpenURL(link.String())
}

// OpenOriginal opens a source. Of a file that the system might run, it opens the folder.
func (a *App) OpenOriginal(source view.Source) error {
	if !source.Local {
		return a.OpenLink(source.Location)
	}
	path := source.Location
	if _, err := os.Stat(path); err != nil {
		return fault.New(fault.NotFound, "%s is no longer there", path)
	}
	documents := []string{".pdf", ".html", ".htm", ".xhtml", ".md", ".txt", ".epub", ".docx", ".pptx"}
	if !slices.Contains(documents, strings.ToLower(filepath.Ext(path))) {
		path = filepath.Dir(path)
	}
	return browser.OpenURL((&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String())
}
