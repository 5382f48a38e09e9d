package tui

import (
	"slices"
	"strings"

	"invader/internal/dialogue"
	"invader/internal/narrate"
	"invader/rules/combat"
	"invader/rules/event"
)

// battle is the screen on which a battle is fought, skirmish by skirmish.
type battle struct {
	*app
	ask dialogue.Prompt
}

// field is the fight that a prompt shows. While its pairing is in question, no skirmish is next.
func (a *app) field(p dialogue.Prompt) field {
	if p.Fight != nil {
		return field{scene: a.scene(), fight: p.Fight, next: -1}
	}
	fight := &a.talk.Voice.Battle.Fight
	return field{scene: a.scene(), fight: fight, next: max(int(fight.Fought), p.Skirmish)}
}

func (b battle) keys() []binding {
	told := narrate.Spoken(b.talk.Fight.Told)
	return slices.Concat(
		b.stepKeys(),
		b.bind(b.ask.Actions...),
		when(len(told) > 0, keyWhy.does("why", func() { b.why(told...) })),
		[]binding{keyBack.does("back to the board", b.sends(b.talk.Back)).quietly()},
		b.commonKeys())
}

// stepKeys take the battle one step on.
func (b battle) stepKeys() []binding {
	p, enter := b.ask, b.bind(b.ask.Accept)
	write := func(pressed string) {
		if len(p.Draft) < len("99/99+99/99") {
			b.talk.Write(p.Draft + strings.Replace(pressed, keySpace.label, "/", 1))
		}
	}
	switch {
	case p.Fight != nil:
		return append(enter, keyDigits.reads("accept, and type your card", func(pressed string) {
			write(pressed)
			b.answered(p.Accept.Do())
		}).quietly())
	case p.Kind != dialogue.Card:
		return append(b.optionKeys(p, "choose"), enter...)
	case p.Draft != "":
		enter = []binding{
			keyEnter.does("play it", func() { b.answered(p.Type(p.Draft)) }),
			keyErase.does("erase", func() { b.talk.Write(p.Draft[:len(p.Draft)-1]) }).quietly(),
		}
	}
	marks := when(p.Draft != "", keyCardMarks.reads("health, or a bonus", write).quietly())
	return slices.Concat(enter, []binding{keyDigits.reads("card", write)}, marks)
}

func (b battle) legend() [][2]string {
	return [][2]string{
		{"+", "Supporters"}, {"7+1=8/6", "Attack, with bonus and support, and health"},
		{signDead, "Dead"}, {"( )", "Withdrawn"},
	}
}

func (b battle) view(w, h int) []string { return b.stage(b.ask, w, h, b.panel) }

// panel is the question now, after as much of what the last command told as fits.
func (b battle) panel(w, h int) []string {
	l, question := b.look, b.question(w)
	var told []string
	for _, e := range b.talk.Fight.Told {
		if e.Role == narrate.Detail {
			told = append(told, hang(" ", l.dim.Render(e.Text), w)...)
		} else if e.Event != event.Paired {
			told = append(told, hang(" ", keyed(e.Text), w)...)
		}
	}
	return append(l.window(told, len(told), h-len(question)), question...)
}

func (b battle) question(w int) []string {
	l, p := b.look, b.ask
	texts := l.spans(p.Message...)
	if p.Kind == dialogue.Card {
		texts[0] = "Attack and health: " + l.title.Render(p.Draft+"_") + texts[0]
		texts = append(texts, l.spans(p.Hint(p.Draft)...)...)
	}
	for i, key := range marksOf(p) {
		texts[len(texts)-1] += l.key.Render(key) + " " + p.Options[i].Label + "   "
	}
	lines := []string{l.rule(p.Title, w)}
	for _, text := range texts {
		lines = append(lines, hang(" ", strings.TrimRight(text, " "), w)...)
	}
	return lines
}

// arranger changes a pairing, with a letter for each unit and a number for each skirmish.
type arranger struct {
	*app
	ask dialogue.Prompt
}

// option is the place among the options of a camp's member, or past its last of what follows.
func (a arranger) option(c combat.Camp, m int) int {
	if c == combat.Player {
		m += a.ask.Fight.Teams[combat.Invader].Units.Len()
	}
	return m
}

func (a arranger) keys() []binding {
	options := a.ask.Options
	units, help := a.option(combat.Player, a.ask.Fight.Teams[combat.Player].Units.Len()), "pick up"
	if slices.ContainsFunc(options, func(o dialogue.Option) bool { return o.Value.Text != "" }) {
		help = "swap with"
	}
	bind := func(marks string, options []dialogue.Option, help string) []binding {
		keys := strings.Split(marks[:min(len(marks), len(options))], "")
		return marked(keys, help, func(i int) { a.answered(options[i].Press()) })
	}
	return slices.Concat(
		a.bind(a.ask.Accept),
		bind(letterMarks, options[:units], help),
		bind(digitMarks, options[units:], "support there"),
		[]binding{a.back()})
}

func (a arranger) view(w, h int) []string {
	l, f := a.look, a.field(a.ask)
	f.tag = func(c combat.Camp, m combat.Member) string {
		i := a.option(c, int(m))
		held := a.ask.Options[i].Value.Text != ""
		return strings.TrimSpace(l.cursor(held)) + l.lit(held, l.key).Render(mark(letterMarks, i)) + " "
	}
	return a.around(f, w, h, func(w, _ int) []string {
		return append([]string{l.rule(a.ask.Title, w)}, indent(" ", paragraphs(w-1, l.spans(a.ask.Message...)...))...)
	})
}
