// Package staff seats the agents at a game: a commander for each invader that has one, and
// the simulated player. It shows them what they may see, and passes on their answers.
//
// A roster says who commands each faction. A chief is what one commander remembers.
package staff

import (
	"slices"

	"invader/internal/ai/commander"
	"invader/internal/ai/player"
	"invader/internal/ai/search"
	"invader/internal/board"
	"invader/internal/game"
	"invader/rules"
)

// Roster is the commanders that a rule set names. One that is nil is classic.
type Roster struct {
	ByFaction []*commander.Preset
	Player    *commander.Preset // weighs the simulated player's proposals
}

// RosterOf is a rule set's roster.
func RosterOf(r *game.Rules) *Roster { return r.Roster.(*Roster) }

// Commands implements game.Roster.
func (r *Roster) Commands(f board.Faction) bool { return r.ByFaction[f] != nil }

// Classic tells whether nobody has a commander.
func (r *Roster) Classic() bool {
	return r.Player == nil && !slices.ContainsFunc(r.ByFaction, func(p *commander.Preset) bool { return p != nil })
}

// Seat implements game.Roster. A classic game gets no Staff.
func (r *Roster) Seat(g *game.Game) {
	seated := player.At(g)
	g.Player, seated.Search = seated, (&search.Expert{Agent: seated}).Choose
	if r.Classic() {
		return
	}
	s := &Staff{g: g, roster: r}
	g.Advisor, g.Engine.Hooks = s, append(g.Engine.Hooks, s)
	if r.Player != nil {
		seated.Weigher = s.playerWeights
	}
}

// Of is a game's staff; nil in a classic game.
func Of(g *game.Game) *Staff { return rules.HookOf[*Staff](&g.Engine) }

// Commander is the preset that thinks for a side; nil for classic.
func Commander(g *game.Game, side board.Side) *commander.Preset { return RosterOf(g.Rules).of(g, side) }

func (r *Roster) of(g *game.Game, side board.Side) *commander.Preset {
	if side == board.Player {
		return r.Player
	}
	return r.ByFaction[g.Seats[side].Faction]
}

// ChiefOf is what a side's commander remembers. For classic it is blank.
func ChiefOf(g *game.Game, side board.Side) *Chief {
	if s := Of(g); s != nil {
		return s.chiefs.of(side)
	}
	return &Chief{}
}
