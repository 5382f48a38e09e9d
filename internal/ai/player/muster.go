package player

import (
	"invader/dice"
	"invader/internal/board"
	"invader/rules"
)

// Leader is the force of one of the faction's leaders, or one basic unit if it has none.
func Leader(t rules.Table, luck *dice.Stream) board.Force {
	f := t.Faction(board.Player)
	if len(f.Leaders) == 0 {
		return board.ForceOf(f.Basic)
	}
	return f.Leaders[luck.Intn(len(f.Leaders))].Units
}

// Quarter takes from a force the dearest units that an area admits, holds and has figures for.
func Quarter(t rules.Table, a board.Area, force *board.Force) (units board.Force) {
	dearest := force.DearestFirst()
	for _, u := range dearest.Units() {
		if units.Len() < t.Limit(a) && t.Admits(a, u) && units.Count(u) < t.Supply(board.Player, u) {
			force.Remove(u)
			units.Push(u)
		}
	}
	return units
}

// UsualWorth is the price of the faction's mean starting force.
func UsualWorth(t rules.Table) int {
	f, worth := t.Faction(board.Player), 0
	if len(f.Leaders) == 0 {
		return t.Units[f.Basic].Price
	}
	for i := range f.Leaders {
		worth += t.Worth(f.Leaders[i].Units.Units())
	}
	return worth / len(f.Leaders)
}

// Guess makes up at most so many units for an area, at about a given price in
// all, from the kinds that the player is known to have. It is empty only if the box has no figure that may stand there.
func Guess(t rules.Table, a board.Area, most, worth int) (units board.Force) {
	for units.Len() < most && (worth > 0 || units.Len() == 0) {
		room := most - units.Len()
		share, best, miss := (worth+room-1)/room, board.NoUnit, 0
		for _, u := range t.Faction(board.Player).Units {
			if !t.Admits(a, u) || units.Count(u) >= t.Supply(board.Player, u) {
				continue
			}
			off := max(t.Units[u].Price-share, share-t.Units[u].Price)
			if t.Combat.Profiles[u].Hits&board.Ground == 0 {
				off += rules.MaxFunds
			}
			if u != t.Faction(board.Player).Basic && !t.Army.Fielded.Has(t.Units[u].Slot) {
				off = 2*rules.MaxFunds + t.Units[u].Price
			}
			if best == board.NoUnit || off < miss {
				best, miss = u, off
			}
		}
		if best == board.NoUnit {
			break
		}
		units.Push(best)
		worth -= t.Units[best].Price
	}
	return units
}
