package browser

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (p phone) press(key string) {
	p.Helper()
	p.do(chromedp.KeyEvent(key))
	p.rest()
}

func TestEscapeClosesTheSheetAndThenGoesBack(t *testing.T) {
	p := after(t, "new player=zerg seed=7")
	p.tap("take", "menu")
	p.press(kb.Escape)
	p.await(`!document.querySelector("dialog").open && document.body.dataset.kind === "place"`)
	p.press(kb.Escape)
	p.await(`document.body.dataset.kind === "turn"`)
}

func TestAChangeInAFormIsReadOutAndKeepsTheFocus(t *testing.T) {
	p := after(t, "new player=zerg seed=7")
	p.tap("correct", "other")
	p.run(`document.querySelector('[aria-label="Conquest points: more"]').focus()`)
	p.press(kb.Enter)
	p.press(kb.Enter)
	p.await(`document.querySelector("#spoken").textContent.includes("Conquest points: 2.")`)
}
