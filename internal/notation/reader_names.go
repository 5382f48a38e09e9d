package notation

import (
	"slices"
	"strings"

	"invader/factions"
	"invader/internal/board"
	"invader/internal/names"
	"invader/rules"
)

func (r *reader) yes() bool { return r.oneOf("answer", yesNo) == 1 }

var yesNo = []string{"no", "yes"}

func spellYes(yes bool) string {
	if yes {
		return yesNo[1]
	}
	return yesNo[0]
}

func spellAll[T ~uint8](set board.Set[T], spell func(T) string) []string {
	return ids(slices.Collect(set.All()), spell)
}

func ids[T any](items []T, id func(T) string) []string {
	var all []string
	for _, item := range items {
		all = append(all, id(item))
	}
	return all
}

func (r *reader) areaIDs() []string { return spellAll(r.Areas, r.AreaID) }

func (r *reader) pathIDs() []string { return spellAll(r.Paths, rules.PathID) }

func (r *reader) planetIDs() []string { return spellAll(r.Planets, r.PlanetID) }

func (r *reader) unitIDs(side board.Side) []string { return r.UnitIDs(r.Faction(side).Units) }

func (r *reader) resourceIDs() []string {
	return ids(r.Resources, func(r rules.Resource) string { return r.ID })
}

func (r *reader) buildingIDs(side board.Side) []string {
	return ids(r.Faction(side).Buildings, func(b factions.Building) string { return b.ID })
}

func (r *reader) area() board.Area { return board.Area(r.oneOf("{area}", r.areaIDs())) }

func (r *reader) areaOrNone() board.Place {
	if i := r.oneOf("{area}", append(r.areaIDs(), "none")); i < r.Areas.Len() {
		return board.Area(i).Place()
	}
	return board.Nowhere
}

func (r *reader) areaOption(key string) board.Place {
	if name, ok := r.value(key); ok {
		return board.Area(r.find("{area}", name, r.areaIDs())).Place()
	}
	return board.Nowhere
}

func (r *reader) path() board.Path {
	return board.Path(r.oneOf("{path}", r.pathIDs()))
}

func (r *reader) planet() board.Planet {
	return board.Planet(r.oneOf("{planet}", r.planetIDs()))
}

// side reads an invader, the player if allowed, or the word for nobody if there is one.
func (r *reader) side(nobody string, player bool) board.Side {
	known, sides := spellAll(r.Sides, r.SideID), slices.Collect(r.Sides.All())
	if player {
		known, sides = append(known, "player"), append(sides, board.Player)
	}
	if nobody != "" {
		known, sides = append(known, nobody), append(sides, board.Nobody)
	}
	name := r.word("the side", known)
	if name == r.Faction(board.Player).ID {
		if player {
			return board.Player
		}
		r.fail("%s is the player's {faction}, not {a invader}; use %s", name, names.Or(known))
	}
	return sides[r.find("side", name, known)]
}

func (r *reader) unitOf(side board.Side, name string) board.Unit {
	f := r.Faction(side)
	return f.Units[r.find(f.ID+" {unit}", name, r.UnitIDs(f.Units))]
}

func (r *reader) unit(side board.Side) board.Unit {
	return r.unitOf(side, r.word("the {unit}", r.unitIDs(side)))
}

// force reads words such as "scout*2".
func (r *reader) force(side board.Side, words []string) (f board.Force) {
	for _, word := range words {
		name, times, repeated := strings.Cut(word, "*")
		u, n := r.unitOf(side, name), 1
		if repeated {
			n = r.parseInt("a repeat count", times, 1, board.MaxForce)
		}
		if f.Len()+n > board.MaxForce {
			r.fail("no {line}, {area} or battle holds more than %d {units}; list fewer", board.MaxForce)
			break
		}
		for range n {
			f.Push(u)
		}
	}
	return f
}

// units reads the rest of the words as a side's units. An invader needs at least one.
func (r *reader) units(side board.Side) board.Force {
	if side == board.Nobody {
		return board.Force{}
	}
	known, words := r.unitIDs(side), r.line.Words
	if side.Invades() {
		r.word("the list of {units}", known)
	}
	r.want(known)
	r.line.Words = nil
	return r.force(side, words)
}

// spellForce writes a side and its units, or the word for nobody.
func spellForce(t rules.Table, side board.Side, units *board.Force, nobody string) string {
	if side == board.Nobody {
		return nobody
	}
	return strings.TrimSpace(t.SideID(side) + " " + t.Spell(units, " "))
}
