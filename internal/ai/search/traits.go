package search

import (
	"invader/internal/board"
	"invader/rules"
)

// Trait is something about a position on a board that bears on who will win.
type Trait uint8

// The traits. Each is near 100 when it is large, whatever the pack.
const (
	Always Trait = iota
	PointsLacking
	PointsInSight // of those lacking, what three more regroups would bring
	PointsHeld
	PointsOpen
	PointsInvaded
	TimeLeft
	FirstTroops // the army's worth, as far as a starting force's twice over
	Troops
	Fliers
	Ground // areas held
	Sky    // of those, ones for fliers only
	FirstBase
	SecondBase
	Income
	Levels
	Shield
	Modules
	Technologies
	Refuge // the army's worth on planets with no invader's base
	FoesNear
	FoesFar
	FoesInLine
	FoeBasesNear
	FoeBasesFar
	FoeLevels
	Traits
)

// Names spells each Trait as the file of weights does.
func (Trait) Names() []string {
	return []string{
		"always", "points-lacking", "points-in-sight", "points-held", "points-open", "points-invaded", "time-left",
		"first-troops", "troops", "fliers", "ground", "sky", "first-base", "second-base", "income", "levels", "shield",
		"modules", "technologies", "refuge", "foes-near", "foes-far", "foes-in-line", "foe-bases-near", "foe-bases-far",
		"foe-levels",
	}
}

// IsGood tells whether the player wants more of a trait, in a position.
func (trait Trait) IsGood(t rules.Table) bool {
	switch trait {
	case TimeLeft:
		return t.Score < t.Target
	case PointsLacking, PointsInvaded:
		return false
	}
	return trait < FoesNear
}

// Reading is each trait of a position.
type Reading [Traits]int

// Read takes a position's traits, as a round opens.
func Read(t rules.Table) (r Reading) {
	r[Always] = 100
	r.points(t)
	r.ownSide(t)
	r.foes(t)
	return r
}

func (r *Reading) points(t rules.Table) {
	target, live := max(1, t.Target), t.Live()
	lacking, held := max(0, t.Target-t.Score), t.Points(t.Scoring())
	r[PointsLacking] = 100 * lacking / target
	r[PointsInSight] = 100 * min(lacking, 3*held) / max(1, lacking)
	r[PointsHeld] = 500 * held / target
	r[PointsOpen] = 500 * t.Points(live&t.Empty()) / target
	r[PointsInvaded] = 500 * t.Points(live&t.Invaded()) / target
	r[TimeLeft] = 100 * (t.LastRound - t.Round) / t.UsualRounds
	if t.Own.Events.Kept && t.LastRound == 0 {
		r[TimeLeft] = 100 - 100*int(t.Own.Events.Drawn)/t.Clock.Size
	}
	r[TimeLeft] = min(r[TimeLeft], 150)
}

func (r *Reading) ownSide(t rules.Table) {
	const perPrice, perPiece = 5, 20
	held, bases := t.Held(board.Player), t.Bases(board.Player)
	contested := t.AreasOf(t.PlanetsOf(t.AllBases() &^ bases))
	for a := range t.Garrisons(board.Player).All() {
		for _, u := range t.Garrison(a).Units() {
			worth := perPrice * t.Units[u].Price
			r[Troops] += worth
			if t.Units[u].Moves == board.Flying {
				r[Fliers] += worth
			}
			if !contested.Has(a) {
				r[Refuge] += worth
			}
		}
	}
	r[FirstTroops] = min(100, 2*r[Troops])
	r[Ground], r[Sky] = perPiece*held.Len(), 100*(held&^t.BaseSites()).Len()
	r[FirstBase], r[SecondBase] = 100*min(1, bases.Len()), 100*min(1, bases.Len()/2)
	means := t.Means()
	r[Income] = 10 * min(means.Sum(), 15)
	for _, level := range t.Seats[board.Player].Levels {
		r[Levels] += perPiece * int(level)
	}
	if t.Shield {
		r[Shield] = 100
	}
	if t.Worked() {
		r[Income] = min(r[Income], 10*int(t.Own.Workers.Pool))
		r[Modules] = perPiece * (t.BuildLimit(false) + t.GoldOrders() - t.Economy.UnitsPerBuild)
		r[Technologies] = perPiece * t.Own.Technologies.Len()
	}
}

func (r *Reading) foes(t rules.Table) {
	const perPrice = 3
	near := t.AreasOf(t.PlanetsOf(t.Presence(board.Player)))
	for a := range (t.AllGarrisons() &^ t.Garrisons(board.Player)).All() {
		trait := FoesFar
		if near.Has(a) {
			trait = FoesNear
		}
		r[trait] += perPrice * t.Worth(t.Garrison(a).Units())
	}
	for p := range t.AllLined().All() {
		r[FoesInLine] += perPrice * t.Worth(t.Line(p).Units())
	}
	bases := t.AllBases() &^ t.Bases(board.Player)
	r[FoeBasesNear], r[FoeBasesFar] = 50*(bases&near).Len(), 50*(bases&^near).Len()
	for side := range t.Sides.All() {
		for _, level := range t.Seats[side].Levels {
			r[FoeLevels] += 10 * int(level)
		}
	}
}
