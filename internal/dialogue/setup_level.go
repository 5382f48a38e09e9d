package dialogue

import (
	"slices"

	"invader/internal/record"
	"invader/packs"
)

// readRecord finds how the player has done in this pack, and what they might try next.
func (s *setup) readRecord() {
	all, err := record.Load()
	if err != nil {
		s.d.Notice = err.Error()
	}
	s.record = all.Of(packs.Stem(s.pack))
	s.advice = record.NewLadder(s.rules, s.overlays).Next(s.record)
}

// advise puts the record and its advice on a question.
func (s *setup) advise(p *Prompt) {
	if len(s.record) == 0 {
		return
	}
	tally, advice := "You have "+s.record.Tally()+". ", s.advice.String()
	p.Message = append([]Span{faint(tally), strong(advice), {Text: " ", Tone: Break}}, p.Message...)
	p.Before = append([]string{tally + advice}, p.Before...)
}

// tally is the value of a line that stands for some of the record.
func (s *setup) tally(of func(record.Result) bool) Span { return faint(s.record.Where(of).Tally()) }

func (s *setup) levelTally(id string) Span {
	return s.tally(func(r record.Result) bool { return r.Level.ID == id })
}

func (s *setup) overlaysWhere(holds func(packs.Overlay) bool) packs.Choices {
	return slices.DeleteFunc(slices.Clone(s.overlays), func(o packs.Overlay) bool { return !holds(o) })
}

func (s *setup) scenarios() packs.Choices {
	return s.overlaysWhere(func(o packs.Overlay) bool { return o.Kind == packs.Scenario })
}

func (s *setup) isLevel(id string) bool {
	return slices.ContainsFunc(s.overlays, func(o packs.Overlay) bool { return o.ID == id && o.IsLevel() })
}

func (s *setup) isScenario(id string) bool {
	return slices.ContainsFunc(s.scenarios(), func(o packs.Overlay) bool { return o.ID == id })
}

// offerScenarios adds some to the list of factions. One that leaves a choice of faction asks for that next.
func (s *setup) offerScenarios(p *Prompt, scenarios packs.Choices, then func() error) {
	for _, o := range scenarios {
		if slices.Contains(s.last.With, o.ID) {
			p.Default = len(p.Options)
		}
		choose := func() error {
			if err := s.load(s.overlays.Toggle(nil, o.ID), nil); err != nil {
				return err
			}
			s.last.With = s.overlays.Toggle(slices.DeleteFunc(s.last.With, s.isScenario), o.ID)
			return s.askFaction(nil, then)
		}
		p.add(Option{
			ID: o.ID, Label: o.Title, Aside: "scenario", About: o.About, Value: s.levelTally(o.ID), Choose: choose,
		})
	}
}

// rulesOnOffer leaves out the scenarios where they were listed with the factions, and after one its rivals too.
func (s *setup) rulesOnOffer() packs.Choices {
	if s.d.style.Lines || !s.rules.HasBoard() {
		return s.overlays
	}
	inScenario := slices.ContainsFunc(s.last.With, s.isScenario)
	return s.overlaysWhere(func(o packs.Overlay) bool {
		return !o.IsLevel() || o.Kind == packs.Difficulty && !inScenario
	})
}

// dropFixed takes out of the galaxy's question whatever the rules have settled.
func (s *setup) dropFixed(p *Prompt) {
	p.Options = slices.DeleteFunc(p.Options, func(o Option) bool {
		return o.ID == "layout" && s.rules.FixesGalaxy() || o.ID == "home" && s.rules.Fixed.HomeSite > 0
	})
	if s.rules.FixesGalaxy() {
		p.Line = "Enter starts the game."
	}
}
