package commander

import (
	"invader/factions"
	"invader/internal/ai/estimate"
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/internal/tomlfile"
	"invader/rules/event"
)

// Defense proposes units near every threatened base at once.
type Defense struct {
	tomlfile.At
	Weight   int            `key:"weight" default:"100" doc:"What each missing defender is worth."`
	Cap      int            `key:"cap" range:"1,15" default:"3" doc:"The most defenders for one threat."`
	Never    []tomlfile.Ref `key:"never" default:"scout" range:"0,8" doc:"Roles that are never sent to defend."`
	Garrison int            `key:"garrison" doc:"With headquarters: how much it wants to garrison an area that is worth keeping."`

	never []factions.Want
}

func (k *Defense) prepare(l *loader) {
	k.never = Wants(l.Checker, l.book, k.Never, l.strict && k.Never != nil && k.Never[0].Given())
}

func (k *Defense) propose(pl *Planner) {
	var scouts factions.Slots
	for i := range k.never {
		scouts |= k.never[i].In(pl.seat.Faction)
	}
	for base := range (pl.Bases(pl.side) & pl.Held(pl.side)).All() {
		if short := min(k.Cap, pl.threat(pl.PlanetOf(base))) - pl.Garrison(base).Len(); short > 0 {
			k.guard(pl, base, short, scouts)
		}
	}
}

// threat counts the player's units on a planet and those next to it.
func (pl *Planner) threat(planet board.Planet) (units int) {
	for a := range (pl.Garrisons(board.Player) & pl.AreasOf(pl.Near(board.Only(planet)))).All() {
		units += estimate.Count(pl.Table, a)
	}
	return units
}

func (k *Defense) guard(pl *Planner, base board.Area, short int, scouts factions.Slots) {
	paths, score := pl.Worlds[pl.PlanetOf(base)].Paths, int32(k.Weight*short)
	choice := Choice{Act: Strike, To: base.Place(), Axis: plan.Domestic, Motive: ToGuard}
	if pl.tasks.Has(board.Attack) && pl.Forced(pl.side, pl.PlanetOf(base)) == 0 {
		for p := range (paths & pl.Lined(pl.side)).All() {
			line := pl.Line(p).Units()
			going := line[:min(len(line), pl.Room(base))]
			if len(going) > 0 && pl.Among(going, scouts) == 0 && pl.LineReach(p).Has(base) {
				choice.Squad = p.Place()
				pl.propose(choice, score)
			}
		}
	}
	if open := paths & pl.OpenPaths(pl.side); pl.tasks.Has(board.Build) && open != 0 {
		pl.propose(Choice{Act: Open, To: open.First().Place(), Axis: plan.Domestic, Motive: ToGuard}, score)
	}
}

// garrisons is the part of Defense that needs headquarters.
type garrisons struct{ *Defense }

// propose posts units to the held area that is most worth keeping and has fewest.
func (k garrisons) propose(pl *Planner) {
	var thin board.Areas
	for a := range (pl.Held(pl.side) & pl.Live()).All() {
		thin.Put(a, pl.Garrison(a).Len() < min(k.Cap, pl.Limit(a)))
	}
	if thin == 0 || k.Garrison == 0 {
		return
	}
	if offer, ok := pl.offer(event.Garrison); ok && thin&pl.Reach(&offer.Units) != 0 {
		a := pl.richest(thin & pl.Reach(&offer.Units))
		choice := Choice{To: a.Place(), Axis: plan.Domestic, Motive: WorthKeeping}
		pl.launch(event.Garrison, choice, percent(pl.worth[a], k.Garrison))
	}
}
