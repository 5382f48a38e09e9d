package commander

import (
	"cmp"
	"slices"

	"invader/factions"
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/tomlfile"
	"invader/rules/event"
)

// Construction proposes the building to raise.
type Construction struct {
	tomlfile.At
	Boost int                          `key:"boost" default:"100" doc:"What is added for a building that leads to a unit that the plan needs and lacks."`
	Rules tomlfile.Named[BuildingRule] `key:"rules" range:"0,32" doc:"Weighted rules, by any name."`
}

// BuildingRule wants the buildings of one role.
type BuildingRule struct {
	tomlfile.At
	Role     tomlfile.Ref `key:"role" doc:"The building's role or name, or that of a unit that it makes; any building if left out."`
	Weight   int          `key:"weight" default:"50" doc:"How much it is wanted."`
	From     int          `key:"from_round" doc:"The first round in which it counts."`
	Until    int          `key:"until_round" default:"999" doc:"The last round in which it counts."`
	Cap      int          `key:"cap" range:"1,9" default:"9" doc:"The highest level that it asks for."`
	Affinity plan.Axis    `key:"affinity" default:"military" doc:"The priority that it rises and falls with."`

	buildings []board.Buildings // by faction
}

func (k *Construction) prepare(w *workshop) {
	for i := range k.Rules {
		rule := &k.Rules[i].Value
		want, _ := w.book.ParseWant(rule.Role.ID)
		rule.buildings = make([]board.Buildings, len(w.book.Factions))
		for id := range w.book.Factions {
			f := &w.book.Factions[id]
			var named, making board.Buildings
			for b, building := range f.Buildings {
				named.Put(board.Building(b), !rule.Role.Given() || building.ID == want.Role || slices.Contains(building.Roles, want.Role))
				making.Put(board.Building(b), w.book.Unlocks(f, board.Building(b), uint8(len(building.Levels)))&want.In(board.Faction(id)) != 0)
			}
			rule.buildings[id] = cmp.Or(named, making)
		}
		if w.strict && slices.Max(rule.buildings) == 0 {
			w.Add(rule.Role.At, "no building of %s carries the role %s; %s", w.book.Name, names.Quote(want.Role), names.Suggest(want.Role, w.book.Roles()))
		}
	}
}

func (k *Construction) propose(c *council) {
	if !c.tasks.Has(board.Research) {
		return
	}
	missing := c.missing()
	for b := range c.faction.Raisable(&c.seat.Levels).All() {
		choice, score, top := Choice{Act: Raise, N: uint8(b), Motive: ByDoctrine, Axis: plan.Military}, int32(0), int32(0)
		for i := range k.Rules {
			rule := &k.Rules[i].Value
			applies := rule.buildings[c.seat.Faction].Has(b) && c.Round >= rule.From && c.Round <= rule.Until && int(c.seat.Levels[b]) < rule.Cap
			if weighed := c.weigh(rule.Affinity, int32(rule.Weight)); applies && weighed > top {
				choice.Axis, score, top = rule.Affinity, int32(rule.Weight), weighed
			}
		}
		ahead := c.Evolved(c.faction, c.Unlocks(c.faction, b, uint8(len(c.faction.Buildings[b].Levels))))
		if needed := ahead & missing; needed != 0 && k.Boost > 0 {
			choice.Motive, choice.Figure = ForMissingUnit, int16(needed.First())
			score += int32(k.Boost)
		}
		c.propose(choice, score)
	}
}

// aloft is the points that only fliers could take.
func (c *council) aloft() board.Areas {
	return c.Conquest & c.Live() &^ c.Invaded() &^ c.Admitting(board.Ground)
}

// missing is the units that would meet a need of the plan which no unlocked unit meets.
func (c *council) missing() (slots factions.Slots) {
	unlocked, f := c.Unlocked(c.faction, &c.seat.Levels), c.seat.Faction
	need := func(answers factions.Slots) {
		if answers&unlocked == 0 {
			slots |= answers
		}
	}
	if want, _ := c.preset.Production.next(c); want != nil {
		need(want.In(f))
	}
	for i := range c.preset.Squad.mix {
		need(c.preset.Squad.mix[i].In(f))
	}
	if c.antiAirWanted() > 0 {
		need(c.preset.antiAir[f])
	}
	if c.aloft() != 0 {
		need(c.Fliers(c.faction))
	}
	if c.hq != nil && c.preset.Operations.Battery > 0 {
		for i := range c.hq.Terms.Missions[event.Battery].Units {
			need(c.hq.Terms.Missions[event.Battery].Units[i].In(f))
		}
	}
	return slots &^ c.Evolved(c.faction, unlocked)
}
