// Package browser tries the page in Chromium, as a phone.
package browser

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/adrg/xdg"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"invader/internal/history"
	"invader/internal/prefs"
	"invader/internal/save"
	"invader/internal/script"
	"invader/internal/web"
)

const seed = 7

var (
	browser context.Context // one for all the tests
	absent  string          // why there is none
)

func TestMain(m *testing.M) {
	flag.Parse()
	path, err := exec.LookPath("chromium")
	switch {
	case testing.Short():
		absent = "the browser is too slow for -short"
	case err != nil:
		absent = "the page's tests are skipped, as there is no chromium on the PATH"
		// go test hides what a passing package prints, so the terminal is told directly, if there is one.
		if terminal, err := os.OpenFile("/dev/tty", os.O_WRONLY, 0); err == nil {
			fmt.Fprintln(terminal, absent)
			terminal.Close()
		}
	default:
		options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
			chromedp.Flag("disable-component-update", true), chromedp.Flag("force-prefers-reduced-motion", true))
		allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
		defer stop()
		browser, stop = chromedp.NewContext(allocator)
		defer stop()
		if err := chromedp.Do(browser); err != nil {
			panic(err)
		}
	}
	m.Run()
}

// freshUser is a newcomer who has switched the lessons off.
func freshUser(t testing.TB) {
	newcomer(t)
	if err := (&prefs.Preferences{NoLessons: true}).Save(); err != nil {
		t.Fatal(err)
	}
}

// newcomer gives a test empty data and configuration folders.
func newcomer(t testing.TB) {
	if absent != "" {
		t.Skip(absent)
	}
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	xdg.Reload()
}

// serve starts a sitting after any commands, and gives its address.
func serve(t testing.TB, commands ...string) string {
	session := script.Session{Started: (*history.History).KeepNew}
	for _, line := range commands {
		if _, err := session.Exec(line); err != nil {
			t.Fatal(err)
		}
	}
	sitting, err := web.Open(session.History, web.Reach{}, func() uint64 { return seed })
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = sitting.Wait(t.Context()) })
	return sitting.Addresses()[0]
}

// after is a fresh user's phone, at the game that some commands leave.
func after(t testing.TB, commands ...string) phone {
	freshUser(t)
	return open(t, serve(t, commands...))
}

func lastSave(t testing.TB) string {
	text, err := os.ReadFile(save.List()[0].Path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// phone is a tab with a touch screen. Any error in the page's scripts fails the test.
type phone struct {
	testing.TB
	tab context.Context
}

func open(t testing.TB, address string) phone {
	tab, closeTab := chromedp.NewContext(browser)
	p := phone{t, tab}
	p.resize(390, 720)
	p.do(chromedp.Navigate(address))
	p.run(`window.faults = []; addEventListener("error", (e) => faults.push(e.message));
		addEventListener("unhandledrejection", (e) => faults.push(String(e.reason)))`)
	t.Cleanup(func() {
		defer closeTab()
		if faults := value[string](p, `(window.faults ?? []).join()`); faults != "" {
			t.Error(faults)
		}
	})
	p.await(`document.querySelector("[data-name]")`)
	return p
}

func (p phone) resize(width, height int64) {
	p.do(chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch))
}

func (p phone) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	if err := chromedp.Do(p.tab, steps...); err != nil {
		p.Fatal(err)
	}
}

func value[T any](p phone, expression string) T {
	p.Helper()
	result, err := chromedp.Run(p.tab, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	if err != nil {
		p.Fatalf("%s: %v", expression, err)
	}
	return result
}

func (p phone) run(code string) {
	p.Helper()
	value[bool](p, "{"+code+"}; true")
}

func (p phone) await(condition string) {
	p.Helper()
	for limit := time.Now().Add(15 * time.Second); !value[bool](p, "Boolean("+condition+")"); {
		if time.Now().After(limit) {
			p.Fatalf("it never came to %s:\n%s", condition, p.text())
		}
		time.Sleep(5 * time.Millisecond)
	}
}

func (p phone) text() string { return value[string](p, "document.body.innerText") }

func (p phone) sees(text string) {
	p.Helper()
	p.await(fmt.Sprintf("document.body.innerText.includes(%q)", text))
}

// rest waits for any reply, and skips the moment after it in which the page takes no tap.
func (p phone) rest() {
	p.Helper()
	p.await(`!document.body.classList.contains("answering")`)
	p.run(`document.body.classList.remove("settling")`)
}

// point is a spot on the screen at which a finger meets an element, once that is scrolled into sight.
func (p phone) point(selector string) *input.TouchPoint {
	p.Helper()
	const find = `(() => {
		const element = (document.querySelector("dialog[open]") ?? document).querySelector(%q);
		element.scrollIntoView({ block: "nearest", inline: "nearest" });
		const box = (element.querySelector(".caption") ?? element).getBoundingClientRect();
		const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
		if (!element.contains(document.elementFromPoint(x, y))) throw new Error("it is covered");
		return { x, y };
	})()`
	return value[*input.TouchPoint](p, fmt.Sprintf(find, selector))
}

// touch puts a finger down at the first point, moves it through any others, and lifts it.
func (p phone) touch(points ...*input.TouchPoint) {
	p.Helper()
	send := func(kind input.DispatchTouchEventType, at ...*input.TouchPoint) {
		event := input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, at...)}
		if _, err := chromedp.Call(p.tab, input.DispatchTouchEvent, event); err != nil {
			p.Fatal(err)
		}
	}
	send(input.DispatchTouchEventTypeTouchStart, points[0])
	for _, point := range points[1:] {
		send(input.DispatchTouchEventTypeTouchMove, point)
	}
	send(input.DispatchTouchEventTypeTouchEnd)
}

func (p phone) tapOn(selector string) {
	p.Helper()
	p.run(`window.tapped = false; addEventListener("click", () => (tapped = true), { once: true })`)
	p.touch(p.point(selector))
	p.await("tapped")
	p.rest()
}

func named(name string) string { return fmt.Sprintf("[data-name=%q]", name) }

func (p phone) tap(names ...string) {
	p.Helper()
	for _, name := range names {
		p.tapOn(named(name))
	}
}

// choose taps the option that says something, and gives its number.
func (p phone) choose(label string) int {
	p.Helper()
	const find = `[...document.querySelectorAll("#question .option")].findIndex((o) => o.innerText.startsWith(%q))`
	i := value[int](p, fmt.Sprintf(find, label))
	p.tap(fmt.Sprint("option ", i))
	return i
}

// begin sets a game of a pack up with its usual choices.
func (p phone) begin(pack string) {
	p.Helper()
	p.choose(pack)
	p.repeatUntil("Round 1", func() { p.tapOn(`.big, body:not(:has(.big)) [data-default]`) })
}

func (p phone) repeatUntil(text string, step func()) {
	p.Helper()
	for tries := 0; !strings.Contains(p.text(), text); tries++ {
		if tries == 10 {
			p.Fatalf("it never came to %s:\n%s", text, p.text())
		}
		step()
	}
}
