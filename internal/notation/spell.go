// Package notation is the written form of a game, both ways: it reads commands and facts
// from a script's lines, and spells them. Nothing below it handles that text.
//
// A line is a command cut into words and options. A fact is one thing that is true of a
// game, which `set` makes so and `expect` checks. A record is a whole state by name.
package notation

import (
	"strings"

	"invader/internal/game"
	"invader/rules"
	"invader/rules/headquarters"
)

// Spell writes a command as a script does.
func Spell(g *game.Game, c game.Command) string {
	return strings.TrimSpace(SpellMove(g, c.Move) + " " + c.Luck.String())
}

// SpellMove writes a move as a script does. A part of an agent's order, which must just have
// been made, is the `set` lines that do the same to the board; it is "" if there are none.
func SpellMove(g *game.Game, move rules.Move) string {
	set := func(f Fact) string { return "set " + f.Actual(g).Text(g.Table()) }
	switch m := move.(type) {
	case *game.Start:
		return spellStart(g, m)
	case *rules.Draw:
		return spellDraw(g, m)
	case *game.Play:
		return spellPlay(g, m)
	case *rules.Attack:
		return spellAttack(g, m)
	case *rules.Outcome:
		return spellOutcome(g, m)
	case *rules.Muster:
		return spellMuster(g, m)
	case *rules.Pair:
		return spellPair(g, m)
	case *rules.Skirmish:
		return spellSkirmish(m)
	case *rules.Splash:
		return spellSplash(g, m)
	case *rules.Overrule:
		return spellOverrule(g, m)
	case *rules.Finish:
		return spellFinish(g, m)
	case *headquarters.Intercept:
		return spellIntercept(g, m)
	case *game.Autoplay:
		return spellAutoplay(g, m)
	case rules.Regroup:
		return "regroup"
	case rules.End:
		return "end"
	case *Set:
		return "set " + m.Fact.Text(g.Table())
	case rules.LastRound:
		return set(&CountFact{Counter: LastRound})
	case *rules.Deploy:
		return set(&AreaFact{Area: m.Area})
	case *rules.Recruit:
		return set(&AreaFact{Area: m.To})
	case *rules.Found:
		return set(&BaseFact{Area: m.Area})
	case rules.SwitchShield:
		return set(&ShieldFact{})
	case *rules.March:
		if g.Order.Assault == m.To.Place() {
			return set(&AreaFact{Area: m.From})
		}
		return set(&AreaFact{Area: m.From}) + "\n" + set(&AreaFact{Area: m.To})
	}
	return ""
}
