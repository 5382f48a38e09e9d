package sim

import (
	"fmt"
	"slices"
	"strings"

	"invader/internal/game"
	"invader/internal/names"
	"invader/rules/lang"
)

// Prospect is the chance, in each horizon, of something that a pack's own rules could bring about.
type Prospect struct {
	Text        string
	Card, Round float64
}

// sightings counts the futures in which each rule has fired, and each cell of the store has gone up or down.
type sightings struct{ fired, rose, fell []int }

func newSightings(p *lang.Program) sightings {
	return sightings{make([]int, len(p.Names)), make([]int, p.Cells), make([]int, p.Cells)}
}

func (s *sightings) note(m *lang.Machine, before *lang.Store) {
	for rule, n := range m.Fired {
		s.fired[rule] += min(1, n)
	}
	for cell := range m.Cells {
		if m.Store[cell] > before[cell] {
			s.rose[cell]++
		} else if m.Store[cell] < before[cell] {
			s.fell[cell]++
		}
	}
}

// addProspects lists the pack's endings, cards and triggers, and each counter that is neither quiet nor secret.
func (f *Forecast) addProspects(now *game.Game, shares []forecaster) {
	p := now.Rules.Program
	add := func(count func(*sightings) int, text func() string) {
		var card, round int
		for i := range shares {
			card, round = card+count(&shares[i].byCard), round+count(&shares[i].byRound)
		}
		if n := float64(f.Futures); card+round > 0 {
			f.Prospects = append(f.Prospects, Prospect{text(), float64(card) / n, float64(round) / n})
		}
	}
	for _, rule := range ownRules(now.Rules) {
		if text := firing(p, rule); text != "" {
			add(func(s *sightings) int { return s.fired[rule] }, func() string { return text })
		}
	}
	for _, c := range p.Counters {
		if c.Hidden || c.Quiet {
			continue
		}
		for owner := range p.Owners(c) {
			cell, name := c.Cell+owner, func() string { return f.counter(c, owner) }
			if c.Stands() {
				add(func(s *sightings) int { return s.rose[cell] + s.fell[cell] },
					func() string { return name() + " somewhere else" })
				continue
			}
			add(func(s *sightings) int { return s.rose[cell] }, func() string { return name() + " higher than now" })
			add(func(s *sightings) int { return s.fell[cell] }, func() string { return name() + " lower than now" })
		}
	}
}

// firing words a rule's firing, if it is an ending, a trigger or a card.
func firing(p *lang.Program, rule int) string {
	key := strings.Split(p.Names[rule], ".")
	title := names.Title(key[len(key)-1])
	switch key[0] {
	case "endings":
		if slices.ContainsFunc(p.Endings, func(e *lang.Ending) bool { return e.Tally == rule && e.Won }) {
			return "You win (" + title + ")"
		}
		return "You lose (" + title + ")"
	case "triggers":
		return title + " fires"
	case "decks":
		if len(key) == 3 {
			return fmt.Sprintf("The %s card %s takes effect", names.Title(key[1]), title)
		}
	}
	return ""
}

// counter names one of a counter's cells.
func (f *Forecast) counter(c *lang.Counter, cell int) string {
	var owners []string
	for _, t := range slices.Backward(c.Per) {
		size := f.machine.Size(t)
		owners = slices.Insert(owners, 0, f.machine.Show(t, lang.Value(cell%size)))
		cell /= size
	}
	if owners == nil {
		return names.Title(c.ID)
	}
	return names.Title(c.ID) + " (" + strings.Join(owners, ", ") + ")"
}

// ProspectLines is the Prospects, a line each.
func (f *Forecast) ProspectLines() (lines []string) {
	for _, p := range f.Prospects {
		lines = append(lines, fmt.Sprintf("%s: %s then %s.", p.Text, Percent(p.Card), Percent(p.Round)))
	}
	return lines
}
