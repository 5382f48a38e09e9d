package tui

import (
	"slices"
	"strconv"

	"invader/internal/dialogue"
)

// diceCup asks for the total of the player's own dice.
type diceCup struct {
	*app
	ask dialogue.Prompt
}

func (d diceCup) keys() []binding {
	submit, erase := func() { d.submit(d.ask.Draft) }, func() { d.talk.Write("") }
	return slices.Concat(
		[]binding{keyDigits.reads("the total", d.digit)},
		when(d.ask.Draft != "", keyEnter.does("done", submit), keyErase.does("erase", erase)),
		[]binding{d.back()})
}

// digit needs no Enter once no further digit could follow.
func (d diceCup) digit(pressed string) {
	switch total, _ := strconv.Atoi(d.ask.Draft + pressed); {
	case 10*total > d.ask.High:
		d.submit(strconv.Itoa(total))
	case total > 0:
		d.talk.Write(strconv.Itoa(total))
	}
}

func (d diceCup) submit(total string) {
	d.talk.Write("")
	d.answered(d.ask.Type(total))
}

func (d diceCup) view(w, h int) []string {
	l, how := d.look, "It is taken as you type it, with no enter."
	if d.ask.Draft != "" {
		how = "Type the next digit, or press enter."
	}
	texts := append(l.spans(d.ask.Message...), "Total: "+l.title.Render(d.ask.Draft+"_"), l.dim.Render(how))
	return d.stage(d.ask, w, h, func(w, _ int) []string {
		return append([]string{l.rule(d.ask.Title, w)}, paragraphs(w, texts...)...)
	})
}
