package commander

import (
	"invader/factions"
	"invader/internal/ai/estimate"
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/internal/tomlfile"
)

// Squad proposes when to go, and at what. Each line is a squad, and so are each planet's marchers.
type Squad struct {
	tomlfile.At
	Mix      []tomlfile.Ref `key:"mix" range:"0,8" doc:"The roles that a line waits for before its first attack."`
	Size     []int          `key:"size" range:"2,2" doc:"The least and the most units that a line waits for; its size is drawn between them."`
	AntiAir  int            `key:"anti_air" default:"50" doc:"Units that hit fliers that it wants, per cent of the fliers that it knows of."`
	Threat   int            `key:"threat" range:"0,100" default:"50" doc:"How far poor odds put it off a target, per cent, at a caution of 50."`
	Wariness int            `key:"wariness" range:"0,100" doc:"How much better it wants its odds, and how much more they put it off a target, for each attack in a row that was thrown back, per cent, at a caution of 50."`
	GangUp   bool           `key:"gang_up" doc:"No longer read."`

	mix []factions.Want
}

func (k *Squad) prepare(l *loader) {
	k.mix = l.wants(k.Mix...)
	if k.Size != nil && (k.Size[0] < 1 || k.Size[0] > k.Size[1] || k.Size[1] > board.MaxForce) {
		l.Add(k.Key("size"), "a squad's size cannot run from %d to %d; write [least, most], from 1 to %d",
			k.Size[0], k.Size[1], board.MaxForce)
	}
}

func (k *Squad) propose(pl *Planner) {
	if pl.tasks.Has(board.Build) {
		k.recruit(pl)
	}
	pl.mind.Blooded &= pl.Lined(pl.side)
	for p := range (pl.Paths &^ pl.Lined(pl.side)).All() {
		pl.mind.Sizes[p] = 0
	}
	if !pl.tasks.Has(board.Attack) {
		return
	}
	for base := range pl.Bases(pl.side).All() {
		k.march(pl, base)
	}
	for p := range pl.Lined(pl.side).All() {
		k.land(pl, p)
	}
}

// antiAirWanted is how many more units that hit fliers it wants.
func (pl *Planner) antiAirWanted() int {
	if !pl.preset.Squad.Given() {
		return 0
	}
	wanted := (int(pl.survey.inputs[Fliers])*pl.preset.Squad.AntiAir + 99) / 100
	if wanted == 0 {
		return 0
	}
	// Only those that wait in line are sure to be free to meet them.
	answers := pl.preset.antiAir[pl.seat.Faction] &^ board.Only(pl.Units[pl.faction.Basic].Slot)
	for p := range pl.Lined(pl.side).All() {
		wanted -= pl.Among(pl.Line(p).Units(), answers)
	}
	return max(0, wanted)
}

// recruit asks for what the squads lack: an answer to fliers, and the active line's mix.
func (k *Squad) recruit(pl *Planner) {
	ready := pl.makeable()
	if n := pl.antiAirWanted(); n > 0 {
		for slot := range (ready & pl.preset.antiAir[pl.seat.Faction]).All() {
			choice := making(slot, min(n, board.MaxForce), AgainstFliers)
			choice.Figure = int16(pl.survey.inputs[Fliers])
			pl.propose(choice, antiAirScore+pl.strengthOf(slot)/10)
		}
	}
	k.takeWing(pl, ready&pl.wings())
	if !pl.Paths.Has(pl.seat.Active) {
		return
	}
	for i := range k.mix {
		answers := k.mix[i].In(pl.seat.Faction)
		short := k.mix[i].Count - pl.Among(pl.Line(pl.seat.Active).Units(), answers)
		if u := pl.Best(pl.faction, ready&answers); short > 0 && u != board.NoUnit {
			pl.propose(making(pl.Units[u].Slot, short, Mustering), waveScore-1)
		}
	}
}

// takeWing asks for fliers where they can reach points that nothing else can.
func (k *Squad) takeWing(pl *Planner, fliers factions.Slots) {
	for planet := range pl.PlanetsOf(pl.aloft()).All() {
		paths := pl.Worlds[planet].Paths
		bound := paths.Has(pl.seat.Active) || paths&pl.OpenPaths(pl.side) != 0
		for slot := range fliers.All() {
			choice := making(slot, 0, ByAir)
			if !bound {
				choice.Squad = planet.Place()
			}
			pl.propose(choice, antiAirScore+pl.strengthOf(slot)/10)
		}
	}
}

// lacks is how many more units a line wants before its first attack.
func (k *Squad) lacks(pl *Planner, p board.Path) (n int) {
	line := pl.Line(p)
	if pl.mind.Blooded.Has(p) || p != pl.seat.Active {
		return 0
	}
	for i := range k.mix {
		if answers := k.mix[i].In(pl.seat.Faction); answers != 0 {
			n += max(0, k.mix[i].Count-pl.Among(line.Units(), answers))
		}
	}
	if k.Size != nil {
		if pl.mind.Sizes[p] == 0 {
			pl.mind.Sizes[p] = uint8(k.Size[0] + pl.luck.Intn(k.Size[1]-k.Size[0]+1))
		}
		n = max(n, int(pl.mind.Sizes[p])-line.Len())
	}
	return min(n, pl.LineRoom(pl.side, p))
}

// land proposes a line's targets, and that it wait.
func (k *Squad) land(pl *Planner, p board.Path) {
	reach := pl.LineReach(p) &^ pl.Allied(pl.side)
	targets, forced := pl.Forced(pl.side, pl.Onto(p))&reach, true
	if targets == 0 {
		targets, forced = pl.Roomy(reach&pl.Garrisons(pl.side))|reach&^pl.Garrisons(pl.side), false
	}
	wait := Choice{Act: Wait, Squad: p.Place(), Axis: plan.Domestic, Motive: NoGoodTarget}
	var best int32
	for a := range pl.bestFew(targets).All() {
		strike, score, odds := k.aim(pl, p.Place(), a, pl.Line(p).Units(), forced)
		if !forced && odds < pl.leastOdds() && strike.Motive != ToDenyWin {
			wait.Motive = PoorOdds
			continue
		}
		pl.propose(strike, score)
		best = max(best, score)
	}
	if forced {
		return
	}
	if wait.Motive == PoorOdds && pl.mind.Setbacks > 0 {
		wait.Motive = Stung
	}
	score := int32(1)
	if n := k.lacks(pl, p); n > 0 {
		// Mustering outweighs any target, unless its temper, the priorities and the mode are all for war.
		wait.Motive, wait.Figure = Mustering, int16(n)
		score = max(1, percent(3*best, lean(100-pl.preset.Personality.Aggression)))
	}
	pl.propose(wait, score)
}

// march proposes the targets of a planet's marchers, with the line that would join them.
func (k *Squad) march(pl *Planner, base board.Area) {
	planet := pl.PlanetOf(base)
	targets := pl.Forced(pl.side, planet)
	var units board.Force
	add := func(more []board.Unit) {
		for _, u := range more[:min(len(more), board.MaxForce-units.Len())] {
			units.Push(u)
		}
	}
	if lines := pl.Lined(pl.side) & pl.Worlds[planet].Paths; targets != 0 && lines != 0 {
		add(pl.Line(lines.First()).Units())
	}
	for a := range (pl.Garrisons(pl.side) & pl.Around(base)).All() {
		add(pl.Marchers(a, base, targets != 0))
	}
	targets &= pl.Reach(&units)
	forced := targets != 0
	if !forced {
		targets = pl.Around(base) & pl.Reach(&units) &^ pl.Held(pl.side) &^ pl.Allied(pl.side)
	}
	for a := range pl.bestFew(targets).All() {
		strike, score, _ := k.aim(pl, planet.Place(), a, units.Units(), forced)
		pl.propose(strike, score)
	}
}

// aim is the choice that a squad go for an area, its score by value and threat, and its odds.
func (k *Squad) aim(
	pl *Planner, squad board.Place, a board.Area, units []board.Unit, forced bool,
) (Choice, int32, int) {
	choice, score, odds := pl.choiceOf(Strike, a), pl.worth[a], pl.odds(units, a)
	choice.Squad = squad
	switch pl.Holder(a) {
	case pl.side:
		choice.Axis, choice.Motive, score = plan.Domestic, ToGuard, score/4
	case board.Player:
		threat := min(95, k.Threat*pl.preset.Personality.Caution/neutral+pl.stung())
		score = percent(score, 100-threat*(100-odds)/100)
		choice.Axis, choice.Hold = plan.Military, holdAt(odds)
		if pl.Allied(pl.side)&pl.Around(a) != 0 {
			choice.Axis = plan.Diplomacy
		}
		explain(&choice, odds, forced)
	default:
		if pl.expects(pl.PlanetOf(a)) && choice.Motive != ToDenyWin && pl.Held(board.Player)&pl.Around(a) == 0 {
			choice.Motive = ToForestall
		}
	}
	if choice.Motive == ToDenyPoints && pl.aloft().Has(a) {
		choice.Motive = ByAir
	}
	return choice, max(1, score), odds
}

// explain gives an attack its true reason, where that is not what the area is worth.
func explain(attack *Choice, odds int, forced bool) {
	switch {
	case odds == 0 && forced:
		attack.Motive, attack.Hold = MustAttack, NotHeld
	case odds == 0:
		attack.Motive, attack.Hold = ToWearDown, NotHeld
	case attack.Axis == plan.Diplomacy && attack.Motive == AtYourUnits:
		attack.Motive = WithAlly
	}
}

// odds is the chance, per cent, that some units take one of the player's areas. Only a walkover is certain.
func (pl *Planner) odds(units []board.Unit, a board.Area) int {
	if pl.Occupant(a) != board.Player {
		return 100
	}
	win, _ := pl.duels.Attack(pl.Table, units, a)
	return min(99, int(100*win/estimate.Whole))
}

func holdAt(odds int) Hold {
	switch {
	case odds == 100:
		return Undefended
	case odds >= 50:
		return LightlyHeld
	}
	return StronglyHeld
}
