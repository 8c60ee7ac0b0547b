// Empty is the least Wails app: it paints the answer of one bound call. The
// window's start is measured against it.
package main

import (
	"log"
	"testing/fstest"

	"github.com/wailsapp/wails/v2"
	"github.com/wailsapp/wails/v2/pkg/options"
	"github.com/wailsapp/wails/v2/pkg/options/assetserver"
)

const page = `<!doctype html><html><head></head><body>
<script>go.main.App.Greet().then((text) => (document.body.textContent = text))</script></body></html>`

// App is bound to the page.
type App struct{}

// Greet is the one call.
func (*App) Greet() string { return "Hello" }

func main() {
	assets := &assetserver.Options{Assets: fstest.MapFS{"index.html": {Data: []byte(page)}}}
	if err := wails.Run(&options.App{Width: 1360, Height: 860, AssetServer: assets, Bind: []any{&App{}}}); err != nil {
		log.Fatal(err)
	}
}
