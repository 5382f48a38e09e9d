package commander

import (
	"invader/internal/ai/plan"
	"invader/internal/board"
	"invader/internal/tomlfile"
)

// Territory proposes paths, base sites, overflow areas and areas to deplete.
type Territory struct {
	tomlfile.At
	Contest int `key:"contest" default:"100" doc:"How much the player's areas count toward a path's planet, per cent."`
	Spare   int `key:"spare" range:"0,100" doc:"No longer read."`
}

func (k *Territory) propose(pl *Planner) {
	held := pl.Held(pl.side)
	for planet := range pl.PlanetsOf(held).All() {
		areas := pl.Worlds[planet].Areas
		_, based := pl.BaseOn(planet, pl.side)
		if !based {
			pl.proposeEach(Settle, held&areas&pl.BaseSites()&^pl.AllBases())
		}
		if based && pl.tasks.Has(board.Build) {
			pl.proposeEach(Post, pl.Roomy(areas&(held|pl.Empty())&^pl.Bases(pl.side)))
		}
		if pl.tasks.Has(board.Research) {
			pl.proposeEach(Deplete, held&areas&pl.Live())
		}
	}
	if pl.tasks.Has(board.Build) {
		k.open(pl)
	}
}

// proposeEach proposes an act for the best few of some areas, by their worth.
func (pl *Planner) proposeEach(act Act, areas board.Areas) {
	for a := range pl.bestFew(areas).All() {
		choice, score := pl.choiceOf(act, a), pl.worth[a]
		if act == Post && pl.Holder(a) == pl.side {
			choice.Axis, choice.Motive, score = plan.Domestic, ToGuard, score/2
		} else if act == Deplete {
			choice.Axis = plan.Economy
		}
		pl.propose(choice, max(1, score))
	}
}

// open proposes up to two open paths onto each planet, by what is left to take there.
func (k *Territory) open(pl *Planner) {
	open, allied := pl.OpenPaths(pl.side), pl.AlliedPaths(pl.side)
	// Points that its ground units cannot take are best denied by breaking the player.
	const contestPerCent = 40
	contest := k.Contest + contestPerCent*int(pl.aloftShare())
	for planet := range pl.Planets.All() {
		world := &pl.Worlds[planet]
		paths := open & world.Paths
		if paths == 0 {
			continue
		}
		choice, score := Choice{Act: Open, Axis: plan.Expansion, Motive: ForRoom}, int32(1)
		prizes := world.Areas &^ pl.Invaded()
		if prizes != 0 {
			choice = pl.choiceOf(Open, pl.richest(prizes))
		}
		for a := range prizes.All() {
			if pl.Holder(a) == board.Player {
				choice.Axis, score = plan.Military, score+percent(pl.worth[a], contest)
			} else {
				score += pl.worth[a]
			}
		}
		// Diplomacy joins an ally against the player, and keeps out of its way elsewhere.
		if diplomacy := pl.weights[plan.Diplomacy]; allied&world.Paths != 0 && choice.Axis == plan.Military {
			score = score * diplomacy / (2 * plan.One)
		} else if allied&world.Paths != 0 {
			score = score * plan.One / (plan.One + 2*diplomacy)
		}
		if pl.Lined(pl.side)&world.Paths != 0 {
			score = percent(score, 70)
		}
		for _, p := range []board.Path{paths.First(), paths.Last()}[:min(2, paths.Len())] {
			choice.To = p.Place()
			pl.propose(choice, max(1, score))
			score /= 2
		}
	}
}
