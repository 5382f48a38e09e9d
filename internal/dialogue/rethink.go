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
	"invader/rules/event"
	"invader/rules/lang"
)

// rethink offers second thoughts on the last command.
func (d *Dialogue) rethink() error {
	h := d.Session.History
	var options []Option
	asked, _ := h.Asked() // at the start of a game there is nothing to take again
	for i, a := range asked {
		if len(d.answersTo(a)) > 1 && !d.Voice.Conceals(a) {
			label := d.subject(a) + ": " + d.worded(a, a.Answer)
			override := func() error { return d.override(i+1, a) }
			options = append(options, option(label, "Choose this to override it.", override))
		}
	}
	if options != nil && slices.ContainsFunc(asked, isRerolled) {
		reroll := func() error { return d.rework(h.Reroll) }
		const about = "The same card or command, with fresh dice and picks."
		options = slices.Insert(options, 0, option("Re-roll", about, reroll))
	}
	if d.Voice.Played > 0 {
		about := "It goes before the last " + d.turnName() + ", which is played again on the same luck."
		options = slices.Insert(options, 0, option("Slip in a forgotten move", about, d.askSlip))
	}
	if d.justTurned() {
		back := func() error {
			if err := d.change(h.Undo, d.tell, asItIs); err != nil {
				return err
			}
			return d.rethink()
		}
		options = append(options, option("The turn before…", "Takes back the end of the round first.", back))
	}
	if options == nil {
		return d.inform("There is nothing to think over yet.")
	}
	return d.choose("Second thoughts", "", options...)
}

// isRerolled tells whether a re-roll takes something again. A card that was drawn stays.
func isRerolled(a game.Asked) bool { return a.IsRoll() || a.Question.Topic != event.WhichCard }

// answersTo is every answer that a roll or a question could have had.
func (d *Dialogue) answersTo(a game.Asked) (all []int) {
	if !a.IsRoll() {
		return distinct(d.Game, a.Question)
	}
	for total := a.Throw.Dice.Min(); total <= a.Throw.Dice.Max(); total++ {
		all = append(all, total)
	}
	return all
}

// distinct is a question's options. The copies of a card that is drawn are one, unless they have counters.
func distinct(g *game.Game, q event.Question) (all []int) {
	for answer := range q.Options.All() {
		all = append(all, int(answer))
	}
	if q.Topic != event.WhichCard || game.HasCounters(g.Rules.Program, q.Of) {
		return all
	}
	return slices.CompactFunc(all, func(a, b int) bool { return g.Table().AnswerID(q, a) == g.Table().AnswerID(q, b) })
}

func (d *Dialogue) subject(a game.Asked) string {
	if a.IsRoll() {
		return d.Voice.Throw(a.Throw)
	}
	return names.Capital(d.Voice.Subject(a))
}

// worded is an answer to a roll or a question.
func (d *Dialogue) worded(a game.Asked, answer int) string {
	switch {
	case a.IsRoll():
		return fmt.Sprint(answer)
	case a.Question.Figures != nil:
		figure := (*a.Question.Figures)[answer]
		return d.Voice.Units[figure.Unit].Title + " in " + d.Voice.Place(figure.Place)
	case a.Question.Topic == event.WhichMember || a.Question.Topic == event.WhichCard:
		return memberName(d.Game, a.Question.Of, lang.Value(answer))
	case a.IsPick():
		return d.Voice.Place(a.Question.Place(answer))
	}
	return names.Title(d.Voice.AnswerID(a.Question, answer))
}

func (d *Dialogue) override(n int, a game.Asked) error {
	const highestMark = 35 // the totals are marked 0 to 9, and then a to z
	p := Prompt{Title: "Override", Message: message(d.subject(a) + ":")}
	for i, answer := range d.answersTo(a) {
		o := Option{Label: d.worded(a, answer), ID: fmt.Sprint(answer)}
		if !a.IsRoll() {
			o.ID = game.Asked{Question: a.Question, Answer: answer}.Name(d.Voice.Table)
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

func (d *Dialogue) slip(fact notation.Settable) error {
	command := func(*game.Game) (game.Command, error) { return game.Command{Move: &notation.Set{Fact: fact}}, nil }
	return d.rework(func() ([]narrate.Entry, error) { return d.Session.History.Slip(command) })
}

func (d *Dialogue) askSlip() error {
	var options []Option
	if d.Voice.HasBoard() {
		options = d.boardSlips()
	}
	if d.Voice.Program.Actions != nil {
		options = append(options, option("I took an action…", "", d.asksCommand("slip act ")))
	}
	if LedgerOf(d.Game, "").Counters != nil {
		options = append(options, option("A counter changed…", "", d.asksCommand("slip set counter ")))
	}
	options = append(options, option("Something else…", "", d.asksCommand("slip ")))
	return d.choose("Before the last "+d.turnName()+"…", "", options...)
}

func (d *Dialogue) boardSlips() []Option {
	where := func(label string, fact func(board.Area) notation.Settable) Option {
		label = d.say(label)
		return option(label, "", func() error {
			return d.askArea(label, d.Voice.Areas, func(a board.Area) error { return d.slip(fact(a)) })
		})
	}
	var options []Option
	if !d.Voice.Tracked() { // where the units are kept, they would have to be named
		took := func(a board.Area) notation.Settable { return &notation.AreaFact{Area: a, Side: board.Player} }
		options = append(options, where("I took {a area}", took))
	}
	options = append(options,
		where("I left {a area}", func(a board.Area) notation.Settable { return &notation.AreaFact{Area: a} }),
		where(
			"I built {a base}",
			func(a board.Area) notation.Settable { return &notation.BaseFact{Area: a, Side: board.Player} },
		),
		where("I {depleted} {a area}", d.nextDepletion),
	)
	if d.Voice.Shields && !d.Voice.Shield {
		gain := func() error { return d.slip(&notation.ShieldFact{On: true}) }
		options = append(options, option(d.say("I gained {shield}"), "", gain))
	}
	return options
}
