package tui

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"invader/internal/names"
)

// prompt takes a line of text at the foot of another screen.
type prompt struct {
	*app
	under    screen
	input    textinput.Model
	submit   func(text string)
	complete func(text string) []string // whole lines
	hint     func(text string) string

	cycle []string // what repeated tabs go through
	turn  int
}

const maxTyped = 2000

func (a *app) ask(lead, start string, submit func(text string)) *prompt {
	p := &prompt{app: a, under: a.top(), input: textinput.New(), submit: submit}
	p.input.Prompt, p.input.CharLimit = a.look.title.Render(lead), maxTyped
	p.input.SetStyles(textinput.Styles{})
	p.input.KeyMap.Paste.SetEnabled(false) // the terminal's own paste works, and runs no other program
	p.input.Focus()
	p.set(start)
	a.push(p)
	return p
}

func (p *prompt) set(text string) {
	p.input.SetValue(text)
	p.input.CursorEnd()
}

func (p *prompt) keys() []binding {
	return slices.Concat(
		[]binding{keyEnter.does("do it", func() { p.submit(p.input.Value()) })},
		when(len(p.endings()) > 0, keyTab.does("complete", p.tab)),
		[]binding{p.back()})
}

func (p *prompt) endings() []string {
	if p.cycle != nil || p.complete == nil {
		return p.cycle
	}
	return p.complete(p.input.Value())
}

func (p *prompt) tab() {
	p.turn = either(p.cycle == nil, 0, p.turn+1)
	p.cycle = p.endings()
	if p.set(p.cycle[p.turn%len(p.cycle)]); len(p.cycle) == 1 {
		p.cycle = nil
		p.set(p.input.Value() + either(strings.HasSuffix(p.input.Value(), "="), "", " "))
	}
}

func (p *prompt) typed(msg tea.Msg) {
	p.cycle = nil
	p.input, _ = p.input.Update(msg) // its only command would blink the cursor
}

func (p *prompt) view(w, h int) []string {
	p.input.SetWidth(w - width(p.input.Prompt) - 3)
	var words []string
	for i, line := range p.endings() {
		word := line[strings.LastIndexAny(strings.TrimSuffix(line, "="), " ,=")+1:]
		words = append(words, either(p.cycle != nil && i == p.turn%len(p.cycle), p.look.chosen, p.look.dim).Render(names.Printable(word)))
	}
	foot := []string{p.look.frame.Render(repeat("─", w-2))}
	if p.hint != nil {
		foot = append(foot, paragraphs(w-2, p.hint(p.input.Value()))...)
	}
	offered := paragraphs(w-2, strings.Join(words, "  "))
	foot = slices.Concat(foot, offered[:min(len(offered), 3)], []string{p.input.View()})
	if p.notice != "" {
		foot = append(foot, make([]string, len(wrap(p.notice, w-2)))...) // a refusal must not hide what it refuses
	}
	return append(block(p.under.view(w, h), w, h-len(foot)), indent(" ", foot)...)
}
