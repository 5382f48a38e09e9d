package commander

import (
	"invader/factions"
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

func (k *Defense) prepare(w *workshop) {
	k.never = Wants(w.Checker, w.book, k.Never, w.strict && k.Never != nil && k.Never[0].Given())
}

func (k *Defense) propose(c *council) {
	var scouts factions.Slots
	for i := range k.never {
		scouts |= k.never[i].In(c.seat.Faction)
	}
	for base := range (c.Bases(c.side) & c.Held(c.side)).All() {
		if short := min(k.Cap, c.threat(c.PlanetOf(base))) - c.Garrison(base).Len(); short > 0 {
			k.guard(c, base, short, scouts)
		}
	}
	if c.hq != nil && k.Garrison > 0 {
		k.garrison(c)
	}
}

// threat counts the player's units on a planet and those next to it.
func (c *council) threat(planet board.Planet) (units int) {
	for a := range (c.Garrisons(board.Player) & c.AreasOf(c.Near(board.Only(planet)))).All() {
		units += c.count(a)
	}
	return units
}

func (k *Defense) guard(c *council, base board.Area, short int, scouts factions.Slots) {
	paths, score := c.Worlds[c.PlanetOf(base)].Paths, int32(k.Weight*short)
	choice := Choice{Act: Strike, To: base.Place(), Axis: plan.Domestic, Motive: ToGuard}
	if c.tasks.Has(board.Attack) && c.Forced(c.side, c.PlanetOf(base)) == 0 {
		for p := range (paths & c.Lined(c.side)).All() {
			line := c.Line(p).Units()
			if going := line[:min(len(line), c.Room(base))]; len(going) > 0 && c.Among(going, scouts) == 0 && c.LineReach(p).Has(base) {
				choice.Squad = p.Place()
				c.propose(choice, score)
			}
		}
	}
	if open := paths & c.OpenPaths(c.side); c.tasks.Has(board.Build) && open != 0 {
		c.propose(Choice{Act: Open, To: open.First().Place(), Axis: plan.Domestic, Motive: ToGuard}, score)
	}
}

// garrison posts units to the held area that is most worth keeping and has fewest.
func (k *Defense) garrison(c *council) {
	var thin board.Areas
	for a := range (c.Held(c.side) & c.Live()).All() {
		thin.Put(a, c.Garrison(a).Len() < min(k.Cap, c.Limit(a)))
	}
	if thin == 0 {
		return
	}
	if offer, ok := c.offer(event.Garrison); ok && thin&c.Reach(&offer.Units) != 0 {
		a := c.richest(thin & c.Reach(&offer.Units))
		c.order(event.Garrison, &offer, Choice{To: a.Place(), Axis: plan.Domestic, Motive: WorthKeeping}, percent(c.worth[a], k.Garrison))
	}
}
