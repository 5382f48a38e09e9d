package dialogue

import (
	"fmt"
	"slices"
	"strconv"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/internal/notation"
)

// rethink offers second thoughts on the last command.
func (d *Dialogue) rethink() error {
	h := d.Session.History
	const slipped = "It goes before the last card, which is played again on the same luck."
	options := []Option{option("Slip in a forgotten move", slipped, d.askSlip)}
	asked, _ := h.Asked() // at the start of a game there is nothing to take again
	for i, a := range asked {
		if len(answersTo(a)) > 1 {
			label := d.subject(a) + ": " + d.worded(a, a.Answer)
			override := func() error { return d.override(i+1, a) }
			options = append(options, option(label, "Choose this to override it.", override))
		}
	}
	if len(options) > 1 {
		reroll := func() error { return d.rework(h.Reroll) }
		const about = "The same card or command, with fresh dice and picks."
		options = slices.Insert(options, 1, option("Re-roll", about, reroll))
	}
	return d.choose("Second thoughts", "", options...)
}

// answersTo is every answer that a roll or a question could have had.
func answersTo(a game.Asked) (all []int) {
	if a.IsRoll() {
		for total := a.Throw.Dice.Min(); total <= a.Throw.Dice.Max(); total++ {
			all = append(all, total)
		}
	}
	for answer := range a.Question.Options.All() {
		all = append(all, int(answer))
	}
	return all
}

func (d *Dialogue) subject(a game.Asked) string {
	if a.IsRoll() {
		return d.Voice.Throw(a.Throw)
	}
	return game.Subject(d.Voice.Table, a.Question)
}

// worded is an answer to a roll or a question.
func (d *Dialogue) worded(a game.Asked, answer int) string {
	switch {
	case a.IsRoll():
		return fmt.Sprint(answer)
	case a.IsPick():
		return d.Voice.Place(a.Question.Place(answer))
	}
	return names.Title(d.Voice.AnswerID(a.Question, answer))
}

func (d *Dialogue) override(n int, a game.Asked) error {
	const highestMark = 35 // the totals are marked 0 to 9, and then a to z
	p := Prompt{Title: "Override", Message: message(d.subject(a) + ":")}
	for i, answer := range answersTo(a) {
		o := Option{Label: d.worded(a, answer), ID: fmt.Sprint(answer)}
		if !a.IsRoll() {
			o.ID = d.Voice.AnswerID(a.Question, answer)
		} else if answer <= highestMark {
			o.Mark = strconv.FormatInt(int64(answer), highestMark+1)
		}
		if answer == a.Answer {
			o.Value, p.Default = plain("now"), i
		}
		o.Choose = func() error {
			return d.rework(func() ([]narrate.Entry, error) { return d.Session.History.Override(n, o.ID) })
		}
		p.add(o)
	}
	return d.ask(p)
}

func (d *Dialogue) askSlip() error {
	slip := func(fact notation.Settable) error {
		command := func(*game.Game) (game.Command, error) { return game.Command{Move: &notation.Set{Fact: fact}}, nil }
		return d.rework(func() ([]narrate.Entry, error) { return d.Session.History.Slip(command) })
	}
	where := func(label string, fact func(board.Area) notation.Settable) Option {
		label = d.say(label)
		return option(label, "", func() error {
			return d.askArea(label, d.Voice.Areas, func(a board.Area) error { return slip(fact(a)) })
		})
	}
	options := []Option{
		where(
			"I took {a area}",
			func(a board.Area) notation.Settable { return &notation.AreaFact{Area: a, Side: board.Player} },
		),
		where("I left {a area}", func(a board.Area) notation.Settable { return &notation.AreaFact{Area: a} }),
		where(
			"I built {a base}",
			func(a board.Area) notation.Settable { return &notation.BaseFact{Area: a, Side: board.Player} },
		),
		where("I {depleted} {a area}", d.nextDepletion),
	}
	if d.Voice.Shields && !d.Voice.Shield {
		gain := func() error { return slip(&notation.ShieldFact{On: true}) }
		options = append(options, option(d.say("I gained {shield}"), "", gain))
	}
	options = append(options, option("Something else…", "", d.asksCommand("slip ")))
	return d.choose("Before the last card…", "", options...)
}
