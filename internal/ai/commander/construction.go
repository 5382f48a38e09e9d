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

func (k *Construction) prepare(l *loader) {
	for i := range k.Rules {
		rule := &k.Rules[i].Value
		want, _ := l.book.ParseWant(rule.Role.ID)
		rule.buildings = make([]board.Buildings, len(l.book.Factions))
		for id := range l.book.Factions {
			f := &l.book.Factions[id]
			var named, making board.Buildings
			for b, building := range f.Buildings {
				carries := building.ID == want.Role || slices.Contains(building.Roles, want.Role)
				named.Put(board.Building(b), carries || !rule.Role.Given())
				units := f.Unlocks(board.Building(b), uint8(len(building.Levels)))
				making.Put(board.Building(b), units&want.In(board.Faction(id)) != 0)
			}
			rule.buildings[id] = cmp.Or(named, making)
		}
		if l.strict && slices.Max(rule.buildings) == 0 {
			l.Add(rule.Role.At, "no building of %s carries the role %s; %s",
				l.book.Name, names.Quote(want.Role), names.Suggest(want.Role, l.book.Roles()))
		}
	}
}

func (k *Construction) propose(pl *Planner) {
	if !pl.tasks.Has(board.Research) {
		return
	}
	missing := pl.missing()
	for b := range pl.faction.Raisable(&pl.seat.Levels).All() {
		choice := Choice{Act: Raise, N: uint8(b), Motive: ByDoctrine, Axis: plan.Military}
		var score, top int32
		for i := range k.Rules {
			rule := &k.Rules[i].Value
			applies := rule.buildings[pl.seat.Faction].Has(b) &&
				pl.Round >= rule.From && pl.Round <= rule.Until && int(pl.seat.Levels[b]) < rule.Cap
			if weighed := pl.weigh(rule.Affinity, int32(rule.Weight)); applies && weighed > top {
				choice.Axis, score, top = rule.Affinity, int32(rule.Weight), weighed
			}
		}
		ahead := pl.Evolved(pl.faction, pl.faction.Unlocks(b, uint8(len(pl.faction.Buildings[b].Levels))))
		if needed := ahead & missing; needed != 0 && k.Boost > 0 {
			choice.Motive, choice.Figure = ForMissingUnit, int16(needed.First())
			score += int32(k.Boost)
		}
		if stake := pl.climb(b); stake > score {
			choice.Motive, score = ByAir, stake
		}
		pl.propose(choice, score)
	}
}

// aloft is the points that only fliers could take.
func (pl *Planner) aloft() board.Areas {
	return pl.Conquest & pl.Live() &^ pl.Invaded() &^ pl.Admitting(board.Ground)
}

func (pl *Planner) wings() factions.Slots { return pl.preset.wings[pl.seat.Faction] }

// aloftShare is how many per cent of the points that are left only fliers could take.
func (pl *Planner) aloftShare() int32 {
	return share(int32(pl.Points(pl.aloft())), int32(pl.Points(pl.Live())))
}

// climb is what a building is worth for leading to a new flier: more for the
// points that only fliers can reach, and less for each level that is still to go.
func (pl *Planner) climb(b board.Building) int32 {
	const worthPerCent = 12
	now, lacking := pl.seat.Levels[b], pl.wings()&^pl.Unlocked(pl.faction, &pl.seat.Levels)
	for level := now + 1; int(level) <= len(pl.faction.Buildings[b].Levels); level++ {
		if pl.faction.Unlocks(b, level)&lacking != 0 {
			return worthPerCent * pl.aloftShare() / int32(level-now)
		}
	}
	return 0
}

// missing is the units that would meet a need of the plan which no unlocked unit meets.
func (pl *Planner) missing() (slots factions.Slots) {
	unlocked, f := pl.Unlocked(pl.faction, &pl.seat.Levels), pl.seat.Faction
	need := func(answers factions.Slots) {
		if answers&unlocked == 0 {
			slots |= answers
		}
	}
	if want, _ := pl.preset.Production.next(pl); want != nil {
		need(want.In(f))
	}
	for i := range pl.preset.Squad.mix {
		need(pl.preset.Squad.mix[i].In(f))
	}
	if pl.antiAirWanted() > 0 {
		need(pl.preset.antiAir[f])
	}
	if pl.hq != nil && pl.preset.Operations.Battery > 0 {
		for i := range pl.hq.Terms.Missions[event.Battery].Units {
			need(pl.hq.Terms.Missions[event.Battery].Units[i].In(f))
		}
	}
	return slots &^ pl.Evolved(pl.faction, unlocked)
}
