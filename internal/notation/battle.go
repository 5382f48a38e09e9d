package notation

import (
	"invader/internal/board"
	"invader/internal/game"
	"invader/rules"
)

var attackSyntax = spec("attack", "AREA [units=UNIT,…]", "The player attacks an area that an invader holds.", func(r *reader) rules.Move {
	return &rules.Attack{Area: r.area(), Units: r.force(board.Player, r.values("units"))}
})

func spellAttack(g *game.Game, m *rules.Attack) string {
	return "attack " + g.Table().AreaID(m.Area) + option("units", g.Rules.Spell(&m.Units, ","))
}

var battleMoves = []syntax[rules.Move]{
	spec("won", "[dead=UNIT,…] [lost=UNIT,…] [retreat=AREA]", "The player keeps or takes the area. dead= is the invader's losses, lost= their own, and retreat= is for winners over the limit.", parseOutcome(true)),
	spec("lost", "[dead=UNIT,…] [lost=UNIT,…] [retreat=AREA]", "The player has no units left in the area.", parseOutcome(false)),
	musterSyntax, pairSyntax, skirmishSyntax, splashSyntax, killSyntax, spareSyntax, withdrawSyntax, doneSyntax, autoSyntax,
}

func parseBattle(r *reader) rules.Move {
	if r.err = r.InBattle(); r.err != nil {
		return nil
	}
	return parseBy(r, "answer", "battle ", battleMoves)
}

func parseOutcome(won bool) func(*reader) rules.Move {
	return func(r *reader) rules.Move {
		m := &rules.Outcome{Won: won, Dead: r.force(r.Battle.Side, r.values("dead")), Lost: r.force(board.Player, r.values("lost"))}
		m.Retreat = r.areaOption("retreat")
		return m
	}
}

func spellOutcome(g *game.Game, m *rules.Outcome) string {
	text := "battle lost"
	if m.Won {
		text = "battle won"
	}
	return text + option("dead", g.Rules.Spell(&m.Dead, ",")) + option("lost", g.Rules.Spell(&m.Lost, ",")) +
		option("retreat", g.Table().PlaceID(m.Retreat))
}
