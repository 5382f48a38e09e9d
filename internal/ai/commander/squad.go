package commander

import (
	"invader/factions"
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/internal/tomlfile"
	"invader/rules/combat"
)

// Squad proposes when to go, and at what. Each line is a squad, and so are each planet's marchers.
type Squad struct {
	tomlfile.At
	Mix     []tomlfile.Ref `key:"mix" range:"0,8" doc:"The roles that a line waits for before its first attack."`
	Size    []int          `key:"size" range:"2,2" doc:"The least and the most units that a line waits for; its size is drawn between them."`
	AntiAir int            `key:"anti_air" default:"50" doc:"Units that hit fliers that it wants, per cent of the fliers that it knows of."`
	Threat  int            `key:"threat" range:"0,100" default:"50" doc:"How far poor odds put it off a target, per cent."`
	GangUp  bool           `key:"gang_up" doc:"Whether two squads may take the same one of the player's areas."`

	mix []factions.Want
}

func (k *Squad) prepare(w *workshop) {
	k.mix = w.wants(k.Mix...)
	if k.Size != nil && (k.Size[0] < 1 || k.Size[0] > k.Size[1] || k.Size[1] > board.MaxForce) {
		w.Add(k.Key("size"), "a squad's size cannot run from %d to %d; write [least, most], from 1 to %d", k.Size[0], k.Size[1], board.MaxForce)
	}
}

func (k *Squad) propose(c *council) {
	if c.tasks.Has(board.Build) {
		k.recruit(c)
	}
	c.mind.Blooded &= c.Lined(c.side)
	for p := range (c.Paths &^ c.Lined(c.side)).All() {
		c.mind.Sizes[p] = 0
	}
	if !c.tasks.Has(board.Attack) {
		return
	}
	for base := range c.Bases(c.side).All() {
		k.march(c, base)
	}
	for p := range c.Lined(c.side).All() {
		k.land(c, p)
	}
}

// antiAirWanted is how many more units that hit fliers it wants.
func (c *council) antiAirWanted() int {
	if !c.preset.Squad.Given() {
		return 0
	}
	wanted := (int(c.survey.inputs[Fliers])*c.preset.Squad.AntiAir + 99) / 100
	if wanted == 0 {
		return 0
	}
	// Only those that wait in line are sure to be free to meet them.
	for p := range c.Lined(c.side).All() {
		wanted -= c.Among(c.Line(p).Units(), c.preset.antiAir[c.seat.Faction]&^board.Only(c.Units[c.faction.Basic].Slot))
	}
	return max(0, wanted)
}

// recruit asks for what the squads lack: an answer to fliers, and the active line's mix.
func (k *Squad) recruit(c *council) {
	ready := c.seat.Stocked(c.Unlocked(c.faction, &c.seat.Levels))
	if n := c.antiAirWanted(); n > 0 {
		for slot := range (ready & c.preset.antiAir[c.seat.Faction]).All() {
			choice := Choice{Act: Make, N: slot, Uses: uint8(min(n, board.MaxForce)), Axis: plan.Military, Motive: AgainstFliers, Figure: int16(c.survey.inputs[Fliers])}
			c.propose(choice, antiAirScore+c.preset.power[c.faction.Units[slot]]/10)
		}
	}
	if !c.Paths.Has(c.seat.Active) {
		return
	}
	for i := range k.mix {
		answers := k.mix[i].In(c.seat.Faction)
		short := k.mix[i].Count - c.Among(c.Line(c.seat.Active).Units(), answers)
		if u := c.Best(c.faction, ready&answers); short > 0 && u != board.NoUnit {
			c.propose(Choice{Act: Make, N: c.Units[u].Slot, Uses: uint8(short), Axis: plan.Military, Motive: Mustering}, waveScore-1)
		}
	}
}

// lacks is how many more units a line wants before its first attack.
func (k *Squad) lacks(c *council, p board.Path) (n int) {
	line := c.Line(p)
	if c.mind.Blooded.Has(p) || p != c.seat.Active {
		return 0
	}
	for i := range k.mix {
		if answers := k.mix[i].In(c.seat.Faction); answers != 0 {
			n += max(0, k.mix[i].Count-c.Among(line.Units(), answers))
		}
	}
	if k.Size != nil {
		if c.mind.Sizes[p] == 0 {
			c.mind.Sizes[p] = uint8(k.Size[0] + c.luck.Intn(k.Size[1]-k.Size[0]+1))
		}
		n = max(n, int(c.mind.Sizes[p])-line.Len())
	}
	return min(n, c.LineRoom(c.side, p))
}

// land proposes a line's targets, and that it wait.
func (k *Squad) land(c *council, p board.Path) {
	reach := c.LineReach(p) &^ c.Allied(c.side)
	targets, forced := c.Forced(c.side, c.Onto(p))&reach, true
	if targets == 0 {
		targets, forced = c.Roomy(reach&c.Garrisons(c.side))|reach&^c.Garrisons(c.side), false
	}
	var best int32
	for a := range c.few(targets).All() {
		best = max(best, k.aim(c, p.Place(), a, c.Line(p).Units()))
	}
	if forced {
		return
	}
	wait := Choice{Act: Wait, Squad: p.Place(), Axis: plan.Domestic, Motive: NoGoodTarget}
	score := int32(1)
	if n := k.lacks(c, p); n > 0 {
		// Mustering outweighs any target, unless the priorities and the mode are all for war.
		wait.Motive, wait.Figure, score = Mustering, int16(n), max(1, 3*best)
	}
	c.propose(wait, score)
}

// march proposes the targets of a planet's marchers, with the line that would join them.
func (k *Squad) march(c *council, base board.Area) {
	planet := c.PlanetOf(base)
	targets := c.Forced(c.side, planet)
	var units board.Force
	add := func(more []board.Unit) {
		for _, u := range more[:min(len(more), board.MaxForce-units.Len())] {
			units.Push(u)
		}
	}
	if lines := c.Lined(c.side) & c.Worlds[planet].Paths; targets != 0 && lines != 0 {
		add(c.Line(lines.First()).Units())
	}
	for a := range (c.Garrisons(c.side) & c.Around(base)).All() {
		add(c.Marchers(a, base, targets != 0))
	}
	if targets &= c.Reach(&units); targets == 0 {
		targets = c.Around(base) & c.Reach(&units) &^ c.Held(c.side) &^ c.Allied(c.side)
	}
	for a := range c.few(targets).All() {
		k.aim(c, planet.Place(), a, units.Units())
	}
}

// aim proposes that a squad go for an area, weighed by value and threat, and gives the score.
func (k *Squad) aim(c *council, squad board.Place, a board.Area, units []board.Unit) int32 {
	choice, score := c.about(Strike, a), c.worth[a]
	choice.Squad = squad
	switch c.Holder(a) {
	case c.side:
		choice.Axis, choice.Motive, score = plan.Domestic, ToGuard, score/4
	case board.Player:
		odds := c.odds(units, a)
		score = percent(score, 100-k.Threat*(100-odds)/100)
		choice.Axis, choice.Hold = plan.Military, holdAt(odds)
		if c.Allied(c.side)&c.Around(a) != 0 {
			if choice.Axis = plan.Diplomacy; choice.Motive == AtYourUnits {
				choice.Motive = WithAlly
			}
		}
	}
	c.propose(choice, max(1, score))
	return score
}

// odds is a rough chance, per cent, that units take one of the player's areas. Only clearing it counts.
func (c *council) odds(units []board.Unit, a board.Area) int {
	if c.Occupant(a) != board.Player {
		return 100
	}
	var mine int64
	var hits board.Layer
	room := c.Limit(a) + c.Overrun
	for _, u := range units {
		if room > 0 && c.Admits(a, u) {
			mine, hits, room = mine+int64(c.preset.power[u]), hits|c.Combat.Profiles[u].Hits, room-1
		}
	}
	for _, u := range c.Garrison(a).Units() {
		if hits&c.Units[u].Moves == 0 && !c.Combat.Has(u, combat.Assist) {
			return 0 // a defender that cannot be hit keeps the area
		}
	}
	theirs := int64(c.strength(a)) * 3 / 2
	return min(99, int(100*mine*mine/max(1, mine*mine+theirs*theirs)))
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
