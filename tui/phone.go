package tui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"invader/internal/names"
	"invader/internal/web"
)

// phones is the way in for pages, while the game is shared.
type phones struct {
	*web.Server
	requests chan resume   // to be run between two keys
	shut     chan struct{} // closed when the sharing ends
}

// share lets phones into the game, and shows the way in.
func (a *app) share() (err error) {
	if a.phones == nil {
		p := &phones{requests: make(chan resume), shut: make(chan struct{})}
		p.Server, err = web.Listen(a.talk, func(work func()) { a.host(p, work) }, a.reach)
		if err != nil {
			return err
		}
		a.phones = p
		a.later(p.next)
	}
	a.push(invitation{a, a.phones, web.Code(a.phones.Addresses()[0])})
	return nil
}

func (a *app) unshare() {
	if a.phones != nil {
		close(a.phones.shut)
		a.phones.Close()
		a.phones = nil
	}
}

// next waits for a page's request.
func (p *phones) next() tea.Msg {
	select {
	case request := <-p.requests:
		return request
	case <-p.shut:
		return nil
	}
}

// host has a page's request run between two keys, and waits for that. It is called from the server's goroutines.
func (a *app) host(p *phones, work func()) {
	done := make(chan struct{})
	request := func() {
		defer close(done)
		if a.phones != p {
			return
		}
		a.later(p.next)
		work()
		if a.talk.Prompt().Serial != a.prompt.Serial {
			a.pages, a.notice = nil, "" // they were of a position that has gone
		}
	}
	select {
	case p.requests <- request:
	case <-p.shut:
		return
	}
	select {
	case <-done:
	case <-p.shut:
	}
}

// invitation is the page with the QR code.
type invitation struct {
	*app
	phones *phones
	code   []string
}

func (i invitation) keys() []binding {
	stop := func() {
		i.unshare()
		i.pop()
	}
	return []binding{keyEnter.does("back", i.pop).quietly(), i.back(), keyShut.does("shut the phones out", stop)}
}

func (i invitation) view(w, h int) []string {
	addresses, left := i.phones.Addresses(), width(i.code[0])+3
	texts := []string{
		i.look.title.Render("Scan this with a phone on the same network."), "",
		"This screen and every phone then show one game. Whoever has the address can play.", "",
		i.look.dim.Render(names.Count(i.phones.Pages(), "page is", "pages are") + " open."),
	}
	if len(addresses) > 1 {
		var others []string
		for _, address := range addresses[1:] {
			others = append(others, strings.Split(address, "/")[2])
		}
		texts = append(texts, "", i.look.dim.Render("On other networks, the address starts "+names.Or(others)+"."))
	}
	words := []string{""}
	for _, text := range texts {
		words = append(words, wrap(text, w-left-1)...)
	}
	body := beside(indent(" ", i.code), left, words)
	head := []string{i.look.banner("Play on a phone", "", w), ""}
	lines := slices.Concat(head, body, []string{"", " " + addresses[0]})
	return lines[:min(len(lines), h)]
}
