package tui

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"invader/internal/dialogue"
	"invader/internal/names"
)

// textScreen takes a line of text at the foot of the screen before it.
type textScreen struct {
	*app
	input textinput.Model
	cycle []string // what repeated tabs go through
	turn  int
}

const maxTyped = 2000

// newTextScreen is for the open prompt, or is nil if that takes no line.
func (a *app) newTextScreen() *textScreen {
	if a.prompt.Kind != dialogue.Text && a.prompt.Kind != dialogue.Number {
		return nil
	}
	p := &textScreen{app: a, input: textinput.New()}
	p.input.Prompt, p.input.CharLimit = a.look.title.Render(a.prompt.Title), maxTyped
	p.input.SetStyles(textinput.Styles{})
	p.input.KeyMap.Paste.SetEnabled(false) // the terminal's own paste works, and runs no other program
	p.input.Focus()
	p.set(a.prompt.Draft)
	return p
}

func (p *textScreen) set(text string) {
	p.input.SetValue(text)
	p.input.CursorEnd()
}

func (p *textScreen) keys() []binding {
	return slices.Concat(
		[]binding{keyEnter.does("do it", p.sends(func() error {
			p.talk.Write(p.input.Value())
			return p.prompt.Type(p.input.Value())
		}))},
		when(len(p.endings()) > 0, keyTab.does("complete", p.tab)),
		[]binding{p.back()})
}

func (p *textScreen) endings() []string {
	if p.cycle != nil || p.prompt.Complete == nil {
		return p.cycle
	}
	return p.prompt.Complete(p.input.Value())
}

func (p *textScreen) tab() {
	p.turn++
	if p.cycle == nil {
		p.cycle, p.turn = p.endings(), 0
	}
	line := p.cycle[p.turn%len(p.cycle)]
	if len(p.cycle) == 1 {
		p.cycle = nil
		line = strings.Replace(line+" ", "= ", "=", 1) // an option's value follows at once
	}
	p.set(line)
}

func (p *textScreen) typed(msg tea.Msg) {
	p.cycle = nil
	p.input, _ = p.input.Update(msg) // its only command would blink the cursor
}

func (p *textScreen) view(w, h int) []string {
	p.input.SetWidth(w - width(p.input.Prompt) - 3)
	var words []string
	for i, line := range p.endings() {
		word := line[strings.LastIndexAny(strings.TrimSuffix(line, "="), " ,=")+1:]
		chosen := p.cycle != nil && i == p.turn%len(p.cycle)
		words = append(words, p.look.lit(chosen, p.look.dim).Render(names.Printable(word)))
	}
	foot := []string{p.look.frame.Render(repeat("─", w-2))}
	if p.prompt.Hint != nil {
		foot = append(foot, paragraphs(w-2, p.look.spans(p.prompt.Hint(p.input.Value())...)...)...)
	}
	offered := paragraphs(w-2, strings.Join(words, "  "))
	foot = slices.Concat(foot, offered[:min(len(offered), 3)], []string{p.input.View()})
	if p.notice != "" {
		foot = append(foot, make([]string, len(wrap(p.notice, w-2)))...) // a refusal must not hide what it refuses
	}
	var behind []string
	if under, ok := p.talk.Under(); ok {
		behind = p.screenFor(under).view(w, h)
	}
	return append(block(behind, w, h-len(foot)), indent(" ", foot)...)
}
