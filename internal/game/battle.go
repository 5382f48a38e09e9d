package game

import (
	"invader/internal/board"
	"invader/rules"
)

// Attack is the player's attack on an invader's area. Units may be left unlisted.
type Attack struct {
	Area  board.Area
	Units board.Force
}

var attackSyntax = spec("attack", "AREA [units=UNIT,…]", "The player attacks an area that an invader holds.", func(r *reader) Move {
	return &Attack{r.area(), r.force(board.Player, r.values("units"))}
})

// Text implements Move.
func (m *Attack) Text(g *Game) string {
	return "attack " + g.Table().AreaID(m.Area) + option("units", g.Rules.Spell(&m.Units, ","))
}

func (m *Attack) apply(g *Game) error { return g.engine.Attack(m.Area, &m.Units) }

var battleMoves = []syntax[Move]{
	spec("won", "[dead=UNIT,…] [lost=UNIT,…] [retreat=AREA]", "The player keeps or takes the area. dead= is the invader's losses, lost= their own, and retreat= is for winners over the limit.", parseOutcome(true)),
	spec("lost", "[dead=UNIT,…] [lost=UNIT,…] [retreat=AREA]", "The player has no units left in the area.", parseOutcome(false)),
	musterSyntax, pairSyntax, skirmishSyntax, splashSyntax, killSyntax, spareSyntax, withdrawSyntax, doneSyntax, autoSyntax,
}

func parseBattle(r *reader) Move {
	if r.err = r.InBattle(); r.err != nil {
		return nil
	}
	return parseBy(r, "answer", "battle ", battleMoves)
}

// Outcome is the player's word on a battle that they fought on the table.
type Outcome rules.Report

func parseOutcome(won bool) func(*reader) Move {
	return func(r *reader) Move {
		m := &Outcome{Won: won, Dead: r.force(r.Battle.Side, r.values("dead")), Lost: r.force(board.Player, r.values("lost"))}
		m.Retreat = r.areaOption("retreat")
		return m
	}
}

// Text implements Move.
func (m *Outcome) Text(g *Game) string {
	text := "battle lost"
	if m.Won {
		text = "battle won"
	}
	return text + option("dead", g.Rules.Spell(&m.Dead, ",")) + option("lost", g.Rules.Spell(&m.Lost, ",")) +
		option("retreat", g.Table().PlaceID(m.Retreat))
}

func (m *Outcome) apply(g *Game) error { return g.engine.Report((*rules.Report)(m)) }
