package dialogue

import (
	"fmt"
	"slices"
	"strconv"

	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/notation"
	"invader/rules"
	"invader/rules/lang"
)

// setting is one of the pack's options, during set-up.
type setting struct {
	*lang.Counter
	setup   *setup
	choices []string // nil for a number
}

func (s *setup) settings() (all []setting) {
	for _, option := range s.rules.Program.Options() {
		all = append(all, setting{option, s, s.rules.Program.Members(option.Type)})
	}
	return all
}

// parse reads a value as a script spells it.
func (o setting) parse(text string) (lang.Value, bool) {
	if o.choices != nil {
		i := slices.Index(o.choices, names.Fold(text))
		return lang.Value(i), i >= 0
	}
	n, ok := number(text, int(o.Min), int(o.Max))
	return lang.Value(n), ok
}

// value is the last choice, or else the pack's default.
func (o setting) value() lang.Value {
	if v, ok := o.parse(o.setup.last.Options[o.ID]); ok {
		return v
	}
	return o.Start
}

func (o setting) spell(v lang.Value) string {
	if o.choices != nil {
		return o.choices[v]
	}
	return strconv.Itoa(int(v))
}

func (o setting) set(text string) error {
	v, ok := o.parse(text)
	switch {
	case ok:
		o.setup.last.Options[o.ID] = o.spell(v)
		return nil
	case o.choices != nil:
		return notListed(text, o.choices)
	}
	return notANumber(text, int(o.Min), int(o.Max))
}

func (o setting) line() Option {
	label, shown := names.Title(o.ID), o.spell(o.value())
	if o.choices != nil {
		shown = names.Title(shown)
	}
	return Option{
		ID: o.ID, Label: label, About: o.About, Value: plain(shown), Choose: o.ask,
		Adjust: func(by int) error {
			return o.set(o.spell(o.Min + lang.Value(Around(int(o.value()-o.Min), by, int(o.Max-o.Min)+1))))
		},
	}
}

func (o setting) ask() error {
	d, label := o.setup.d, names.Title(o.ID)
	take := func(text string) error {
		if err := o.set(text); err != nil {
			return err
		}
		return d.Back()
	}
	if o.choices == nil {
		title := fmt.Sprintf("%s, from %d to %d: ", label, o.Min, o.Max)
		return d.ask(Prompt{Kind: Number, Title: title, Low: int(o.Min), High: int(o.Max), Type: take})
	}
	p := Prompt{Title: label, Backdrop: Start, Default: int(o.value())}
	for _, id := range o.choices {
		p.add(Option{ID: id, Label: names.Title(id), Choose: func() error { return take(id) }})
	}
	return d.ask(p)
}

// chosenOptions is the pack's options for a Setup. One that stands at its default is left unstated.
func (s *setup) chosenOptions() (chosen [lang.MaxOptions]rules.Option) {
	for i, o := range s.settings() {
		if v := o.value(); v != o.Start {
			chosen[i] = rules.Option{Chosen: true, Value: int16(v)}
		}
	}
	return chosen
}

// askSettings asks for the pack's options and some other lines, unless there are none.
func (s *setup) askSettings(label string, others func() []Option, then func() error) error {
	settings := s.settings()
	if len(settings)+len(others()) == 0 {
		return then()
	}
	return s.d.Ask(func() Prompt {
		p := Prompt{Kind: Form, Title: s.rules.Name + ": how do you play?", Backdrop: Start}
		p.Accept = accept(label, then)
		for _, o := range settings {
			p.add(o.line())
		}
		p.add(others()...)
		form := p
		p.read = func(line notation.Line) error {
			named := slices.IndexFunc(settings, func(o setting) bool { return o.ID == line.Verb() })
			if named >= 0 && !line.Rest().Blank() {
				return settings[named].set(line.Rest().String())
			}
			return s.d.answer(form, line)
		}
		return p
	})
}

// askAndStart is the end of the set-up for a pack with no board.
func (s *setup) askAndStart() error {
	habits := func() (used []Option) {
		all, program := s.d.Habits(), s.rules.Program
		if slices.ContainsFunc(program.Steps, rolls) {
			used = append(used, all[0])
		}
		if program.Decks != nil {
			used = append(used, all[1])
		}
		return used
	}
	return s.askSettings("start", habits, func() error {
		s.start = game.Start{Seed: s.seed()}
		s.start.Setup.Options = s.chosenOptions()
		return s.play(game.Stated{}, func() error { return nil })
	})
}

func rolls(s *lang.Step) bool {
	hasDice := func(e *lang.Expr) bool { return e.Find(func(e *lang.Expr) bool { return e.Op == lang.Dice }) != nil }
	return s.Act == lang.Roll || slices.ContainsFunc(slices.Concat(s.Args, s.Text.Values), hasDice)
}
