package tui

import (
	"fmt"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/internal/script"
)

// rethink offers second thoughts on the last command.
func (p *play) rethink() {
	items := []item{{label: "Slip in a forgotten move", about: "It goes before the last card, which is played again on the same luck.", do: p.slip}}
	asked, _ := p.history.Asked() // at the start of a game there is nothing to take again
	if slices.ContainsFunc(asked, func(a game.Asked) bool { return len(p.answers(a)) > 1 }) {
		items = append(items, item{label: "Re-roll", about: "The same card or command, with fresh dice and picks.", do: func() { p.do("reroll") }})
	}
	for i, a := range asked {
		if answers := p.answers(a); len(answers) > 1 {
			subject, now := p.asked(a)
			items = append(items, item{label: subject + ": " + now, about: "Choose this to override it.", do: func() { p.override(i+1, a) }})
		}
	}
	p.choose("Second thoughts", "", items...)
}

// answers is every answer that a roll or a question could have had.
func (p *play) answers(a game.Asked) (all []int) {
	if a.IsRoll() {
		for total := a.Throw.Dice.Min(); total <= a.Throw.Dice.Max(); total++ {
			all = append(all, total)
		}
	}
	for option := range a.Question.Options.All() {
		all = append(all, int(option))
	}
	return all
}

// asked words a roll or a question, and its answer.
func (p *play) asked(a game.Asked) (subject, answer string) {
	switch {
	case a.IsRoll():
		return p.Throw(a.Throw), fmt.Sprint(a.Answer)
	case a.IsPick():
		return game.Subject(p.Table, a.Question), p.Place(a.Question.Place(a.Answer))
	}
	return game.Subject(p.Table, a.Question), names.Title(p.AnswerID(a.Question, a.Answer))
}

func (p *play) override(n int, a game.Asked) {
	var items []item
	for _, answer := range p.answers(a) {
		other := a
		other.Answer = answer
		_, label := p.asked(other)
		id := label
		if !a.IsRoll() {
			id = p.AnswerID(a.Question, answer)
		}
		items = append(items, item{label: label, value: either(answer == a.Answer, "now", ""), do: func() { p.do(fmt.Sprint("override ", n, " ", id)) }})
		if a.IsRoll() {
			items[len(items)-1].mark = either(answer < 10, label, mark(letterMarks, max(0, answer-10)))
		}
	}
	subject, _ := p.asked(a)
	p.choose("Override", subject+":", items...).at = slices.Index(p.answers(a), a.Answer)
}

func (p *play) slip() {
	slip := func(f notation.Settable) { p.do("slip " + notation.SpellMove(p.game, &notation.Set{Fact: f})) }
	where := func(label string, fact func(board.Area) notation.Settable) item {
		return item{label: p.Say(label), do: func() { p.pickArea(p.Say(label), p.Areas, func(a board.Area) { slip(fact(a)) }) }}
	}
	items := []item{
		where("I took {a area}", func(a board.Area) notation.Settable { return &notation.AreaFact{Area: a, Side: board.Player} }),
		where("I left {a area}", func(a board.Area) notation.Settable { return &notation.AreaFact{Area: a} }),
		where("I built {a base}", func(a board.Area) notation.Settable { return &notation.BaseFact{Area: a, Side: board.Player} }),
		where("I {depleted} {a area}", p.nextDepletion),
	}
	if p.Shields && !p.Shield {
		items = append(items, item{label: p.Say("I gained {shield}"), do: func() { slip(&notation.ShieldFact{On: true}) }})
	}
	p.choose("Before the last card…", "", append(items, item{label: "Something else…", do: func() { p.command("slip ") }})...)
}

// command opens the prompt that takes any script command.
func (p *play) command(start string) {
	prompt := p.ask(": ", start, func(text string) {
		if line, _ := notation.Cut(text); slices.Contains([]string{"undo", "redo", redoOlder}, line.String()) {
			p.retrace(line.String())
			return
		}
		before, undoable := p.game.State(), p.history.CanRedo()
		p.exec(text, func(entries []narrate.Entry) {
			if before != p.game.State() || undoable != p.history.CanRedo() || onlyNoted(entries) {
				p.tell(entries)
				return
			}
			if p.pop(); len(entries) > 0 {
				p.printed(text, entries)
			} else if strings.TrimSpace(text) != "" {
				p.inform("That holds.")
			}
		})
	})
	prompt.complete, prompt.hint = p.session.Complete, usage
}

// printed shows what a command said that changed nothing.
func (p *play) printed(command string, entries []narrate.Entry) {
	p.push(&reader{app: p.app, stage: p.alone(p.Name), title: names.Printable(command), text: func(w int) (lines []string) {
		for _, paragraph := range narrate.Aloud(entries) {
			first, rest, _ := strings.Cut(paragraph, " ")
			lines = append(lines, hang(p.look.bold.Render(first)+" ", rest, w)...)
		}
		return lines
	}})
}

// usage is the form of the command that is being typed.
func usage(text string) string {
	text = strings.TrimPrefix(strings.ToLower(text), "slip ") + " "
	for _, f := range notation.Facts() {
		if strings.HasPrefix(text, "set "+f.Name+" ") {
			return "set " + f.Usage
		}
	}
	for _, c := range script.Commands() {
		if strings.HasPrefix(text, c.Name+" ") {
			return c.Usage
		}
	}
	return ""
}
