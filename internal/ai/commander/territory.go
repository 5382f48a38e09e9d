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
	Spare   int `key:"spare" range:"0,100" doc:"How loath it is to deplete an area that scores, per cent."`
}

func (*Territory) prepare(*workshop) {}

func (k *Territory) propose(c *council) {
	held := c.Held(c.side)
	for planet := range c.PlanetsOf(held).All() {
		areas := c.Worlds[planet].Areas
		_, based := c.BaseOn(planet, c.side)
		if !based {
			c.each(Settle, held&areas&c.BaseSites()&^c.AllBases())
		}
		if based && c.tasks.Has(board.Build) {
			c.each(Post, c.Roomy(areas&(held|c.Empty())&^c.Bases(c.side)))
		}
		if c.tasks.Has(board.Research) {
			k.deplete(c, held&areas&c.Live())
		}
	}
	if c.tasks.Has(board.Build) {
		k.open(c)
	}
}

// each proposes an act for the best few of some areas, by their worth.
func (c *council) each(act Act, areas board.Areas) {
	for a := range c.few(areas).All() {
		choice, score := c.about(act, a), c.worth[a]
		if act == Post && c.Holder(a) == c.side {
			choice.Axis, choice.Motive, score = plan.Domestic, ToGuard, score/2
		}
		c.propose(choice, max(1, score))
	}
}

func (k *Territory) deplete(c *council, areas board.Areas) {
	for a := range c.few(areas).All() {
		choice, score := c.about(Deplete, a), c.worth[a]
		if choice.Axis = plan.Economy; c.Conquest.Has(a) {
			score = percent(score, 100-k.Spare)
		}
		c.propose(choice, max(1, score))
	}
}

// open proposes up to two open paths onto each planet, by what is left to take there.
func (k *Territory) open(c *council) {
	open, allied := c.OpenPaths(c.side), c.AlliedPaths(c.side)
	for planet := range c.Planets.All() {
		world := &c.Worlds[planet]
		paths := open & world.Paths
		if paths == 0 {
			continue
		}
		choice, score := Choice{Act: Open, Axis: plan.Expansion, Motive: ForRoom}, int32(1)
		prizes := world.Areas &^ c.Invaded()
		if prizes != 0 {
			choice = c.about(Open, c.richest(prizes))
		}
		for a := range prizes.All() {
			if c.Holder(a) == board.Player {
				choice.Axis, score = plan.Military, score+percent(c.worth[a], k.Contest)
			} else {
				score += c.worth[a]
			}
		}
		// Diplomacy joins an ally against the player, and keeps out of its way elsewhere.
		if diplomacy := c.weights[plan.Diplomacy]; allied&world.Paths != 0 && choice.Axis == plan.Military {
			score = score * diplomacy / (2 * plan.One)
		} else if allied&world.Paths != 0 {
			score = score * plan.One / (plan.One + 2*diplomacy)
		}
		if c.Lined(c.side)&world.Paths != 0 {
			score = percent(score, 70)
		}
		for _, p := range []board.Path{paths.First(), paths.Last()}[:min(2, paths.Len())] {
			choice.To = p.Place()
			c.propose(choice, max(1, score))
			score /= 2
		}
	}
}
