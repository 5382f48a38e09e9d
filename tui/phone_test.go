package tui

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"invader/internal/web"
)

// phoneReply is the part of a reply to the page that these tests read.
type phoneReply struct {
	Stale   bool
	Reading *struct{ Title string }
	Frame   struct{ Token int }
}

// tap sends a page's answer, and lets the app take it as a running program would.
func (d *driver) tap(token int, answer string) (reply phoneReply) {
	d.Helper()
	address, replied := d.phones.Addresses()[0]+"answer", make(chan []byte)
	go func() {
		var body bytes.Buffer
		request := strings.NewReader(fmt.Sprintf(`{"token": %d, %s}`, token, answer))
		if response, err := http.Post(address, "application/json", request); err == nil {
			_, _ = io.Copy(&body, response.Body)
			response.Body.Close()
		}
		replied <- body.Bytes()
	}()
	d.send(d.phones.next())
	if err := json.Unmarshal(<-replied, &reply); err != nil {
		d.Fatal(err)
	}
	return reply
}

func TestAPhoneSharesTheGame(t *testing.T) {
	const card = `"do": "act", "verb": "enter"`
	d := playing(t, "new player=zerg seed=7 commander=rusher")
	d.reach = web.Reach{}
	d.press("@")
	defer d.unshare()
	d.fits()
	d.sees("Scan this", d.phones.Addresses()[0], "█▀")

	token := d.tap(d.tap(0, card).Frame.Token, card).Frame.Token
	d.expect("cards 1")
	d.sees("Card 1/4")

	d.press("u")
	reply := d.tap(token, card)
	if d.expect("cards 0"); !reply.Stale {
		t.Fatal("a page that had missed a key was answered")
	}

	reply = d.tap(d.tap(reply.Frame.Token, `"do": "command"`).Frame.Token, `"do": "type", "text": "look"`)
	if reply.Reading == nil || len(d.pages) > 0 {
		t.Fatalf("what the phone looked at went to the terminal:\n%s", d.screen)
	}

	address := d.phones.Addresses()[0]
	d.press("@ x")
	if response, err := http.Get(address); err == nil {
		response.Body.Close()
		t.Fatal("the page is still served")
	}
}
