package browser

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"invader/packs"
)

func playing(t testing.TB) (p phone, address string) {
	freshUser(t)
	address = serve(t)
	p = open(t, address)
	p.begin("Starcraft")
	return p, address
}

func TestADoubleTapIsOneCard(t *testing.T) {
	p, _ := playing(t)
	// The second comes as soon as the first has been answered.
	p.run(`const tap = () => document.querySelector(".big").click();
		const again = () => { tap(); window.twice = true; };
		new MutationObserver((_, watch) => { watch.disconnect(); setTimeout(again); })
			.observe(document.querySelector("#checklist"), { childList: true });
		tap(); tap()`)
	p.await("window.twice")
	p.rest()
	p.sees("Card 1/4")
}

func TestAPageThatWasAwayCatchesUp(t *testing.T) {
	p, address := playing(t)
	asleep := open(t, address)
	sleep := func(hidden bool) {
		asleep.run(fmt.Sprintf(`Object.defineProperty(document, "hidden", { value: %v, configurable: true });
			document.dispatchEvent(new Event("visibilitychange"))`, hidden))
	}
	sleep(true)
	p.tap("enter")
	asleep.tap("enter")
	asleep.sees("The game had moved on")
	asleep.sees("Card 1/4")

	p.tap("undo")
	sleep(false)
	asleep.sees("Card 0/4")

	p.tapOn("#checklist input")
	asleep.await(`document.querySelector("#checklist input").checked`)
	p.do(chromedp.Reload())
	p.await(`document.querySelector("#checklist input")?.checked`)
}

func TestAPlanetCanBeDragged(t *testing.T) {
	p, address := playing(t)
	const where = `document.querySelector(".node").getAttribute("transform")`
	other, before, from := open(t, address), value[string](p, where), p.point(".area")
	p.touch(from, &input.TouchPoint{X: from.X + 30, Y: from.Y + 20}, &input.TouchPoint{X: from.X + 60, Y: from.Y + 90})
	other.await(fmt.Sprintf("%s !== %q", where, before))
	tapped := value[bool](p, `document.querySelector("dialog").open`)
	if tapped || value[string](p, where) != value[string](other, where) {
		t.Fatalf("the pages differ, or the drag was a tap:\n%s", p.text())
	}
}

func TestOnlyThePlanetsThatChangeAreDrawnAgain(t *testing.T) {
	p := after(t, "new player=zerg seed=7 planets=abaddon,braken,halcyon home=braken.1", "set points 1")
	p.run(`window.untouched = document.querySelector('[data-name="halcyon.1"]')`)
	p.tap("abaddon.2", "take")
	p.await(`document.querySelector('[data-name="abaddon.2"]').matches(".held.changed") && untouched.isConnected`)
}

func TestKeysAloneWillDoAndEverythingHasAName(t *testing.T) {
	freshUser(t)
	p := open(t, serve(t))
	p.repeatUntil("Card 1/4", func() {
		p.press(kb.Enter)
	})
	p.await(`document.querySelector("#spoken").textContent.includes("Card ")`)
	p.run(`document.querySelector(".area").focus()`)
	p.do(chromedp.KeyEvent(kb.Enter))
	p.sees("with room for")
	const nameless = `[...document.querySelectorAll("button, input, [role=button], [role=img]")]
		.filter((e) => !(e.ariaLabel || e.textContent || e.labels?.length)).map((e) => e.outerHTML).join()`
	if found := value[string](p, nameless); found != "" {
		t.Fatal(found)
	}
}

func TestAPacksTextStaysText(t *testing.T) {
	const markup = "<img src=x><i>slant</i>"
	freshUser(t)
	dir := filepath.Join(packs.UserDir(), "packs", "marked")
	rules := strings.ReplaceAll(`
		[game]
		name = "Marked TEXT"
		about = "TEXT"
		[areas]
		yard = {}
		[looks]
		yard = { title = "TEXT" }
		[actions.shout]
		text = "TEXT"
		do = ["say TEXT"]
		[turn]
		do = ["say TEXT"]`, "TEXT", markup)
	if err := errors.Join(os.MkdirAll(dir, 0o750), os.WriteFile(dir+"/pack.toml", []byte(rules), 0o600)); err != nil {
		t.Fatal(err)
	}
	p := open(t, serve(t))
	p.begin("Marked")
	p.tap("enter", "menu", "log")
	for _, part := range []string{"#header", "#board", "#checklist", "#dock", "#sheet"} {
		p.await(fmt.Sprintf("document.querySelector(%q).textContent.includes(%q)", part, markup))
	}
	if value[bool](p, `document.querySelector("img, i") !== null`) {
		t.Fatal("it became markup")
	}
}

// BenchmarkCard times a card from the tap to the frame that is painted after it.
func BenchmarkCard(b *testing.B) {
	const card = `new Promise((done) => {
		const start = performance.now();
		const painted = () => requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
		new MutationObserver((_, watch) => { watch.disconnect(); painted(); })
			.observe(document.querySelector("#checklist"), { childList: true });
		document.querySelector(".big").click();
	})`
	p, _ := playing(b)
	total := 0.0
	for b.Loop() {
		total += value[float64](p, card)
		p.rest()
		p.tap("undo")
	}
	b.ReportMetric(total/float64(b.N), "ms/card")
}

func TestThePageSpeaksOfItsOwnButtons(t *testing.T) {
	freshUser(t)
	p := open(t, serve(t))
	p.choose("Play now")
	p.repeatUntil("Your order 1 of 4", func() { p.tapOn(".big") })
	p.sees("press " + value[string](p, `document.querySelector(".big").innerText`))
	if height := value[int](p, `document.querySelector("#header").offsetHeight`); height > 64 {
		t.Errorf("the header is %d pixels high", height)
	}
}
