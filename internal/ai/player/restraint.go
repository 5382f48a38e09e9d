package player

import (
	"slices"

	"invader/internal/board"
	"invader/rules"
	"invader/rules/lang"
)

// Restraint is what steady and its candidates leave alone, so that a one-note plan can be played as well as it can be.
type Restraint struct {
	Actions   []int // places in the program's
	Units     []board.Unit
	Orders    board.Set[rules.OrderKind]
	Attacks   bool
	Strikes   bool // it pays no heed to operations
	Departure bool // it gives orders only where it has a base, or with none where its units are
}

// BarsAction tells whether one of the pack's own moves is left alone. A nil restraint bars nothing.
func (r *Restraint) BarsAction(move lang.Move) bool {
	return r != nil && slices.Contains(r.Actions, move.Action)
}

func (r *Restraint) barsUnit(u board.Unit) bool { return r != nil && slices.Contains(r.Units, u) }

// restrain narrows what the next order may be.
func (p *Player) restrain() {
	r := p.restraint
	for kind := range r.Orders.All() {
		p.may.plain[kind], p.may.gold[kind] = 0, 0
	}
	if r.Departure {
		home := p.Bases(board.Player)
		if home == 0 {
			home = p.Presence(board.Player)
		}
		p.may.restrict(p.PlanetsOf(home), true)
	}
	if r.Attacks {
		p.spared = p.Areas
	}
	if r.Strikes {
		p.hq = nil
	}
}
