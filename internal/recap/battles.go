package recap

import (
	"cmp"
	"slices"

	"invader/factions"
	"invader/internal/board"
	"invader/internal/narrate"
	"invader/rules/event"
)

// battle is one that has been decided.
type battle struct {
	round      int
	outcome    string
	won        bool
	dead, lost board.Force // the invader's, and the player's
}

// follow notes the outcome and the losses of each battle.
func (r *review) follow(e narrate.Entry, round int) {
	if e.Event != event.Decided && e.Event != event.Killed && e.Event != event.Destroyed {
		return
	}
	own := e.Side == r.SideID(board.Player)
	if e.Event == event.Decided {
		r.battles = append(r.battles, battle{round: round, outcome: e.Text, won: own})
	}
	if e.Event == event.Decided || r.battles == nil {
		return
	}
	last := &r.battles[len(r.battles)-1]
	fallen := &last.dead
	if own {
		fallen = &last.lost
	}
	for _, id := range e.Units {
		u := slices.IndexFunc(r.Units, func(u factions.Unit) bool { return u.ID == id })
		if u > 0 && fallen.Len() < board.MaxForce {
			fallen.Push(board.Unit(u))
		}
	}
}

// worth ranks battles: mostly by the price of what the invader lost, and then by the result and the size.
func (r *review) worth(b battle) int {
	price := func(f board.Force) (sum int) {
		for _, u := range f.Units() {
			sum += r.Units[u].Price
		}
		return sum
	}
	worth := 1 + 4*price(b.dead)
	if b.won {
		return 2*worth + price(b.lost)
	}
	return worth - price(b.lost)
}

// highlight is the best battle, or with none the best turn.
func (r *review) highlight(turning int) Note {
	if r.battles == nil {
		return r.bestTurn(turning)
	}
	best := slices.MaxFunc(r.battles, func(a, b battle) int { return cmp.Compare(r.worth(a), r.worth(b)) })
	losses := ""
	switch dead, lost := best.dead.Len() > 0, best.lost.Len() > 0; {
	case dead && lost:
		losses = "They lose " + r.Group(&best.dead) + ", and you " + r.Group(&best.lost) + "."
	case dead:
		losses = "They lose " + r.Group(&best.dead) + "."
	case lost:
		losses = "You lose " + r.Group(&best.lost) + "."
	}
	return Note{"Best battle", inRound(best.round, best.outcome, losses)}
}
