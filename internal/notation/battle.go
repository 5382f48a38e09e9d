package notation

import (
	"strings"

	"invader/internal/board"
	"invader/internal/names"
	"invader/rules"
	"invader/rules/combat"
)

const outcomeUsage = "[dead=UNIT,…] [lost=UNIT,…] [retreat=AREA]"

var battleMoves = []syntax[rules.Move]{
	spec("won", outcomeUsage, "The player keeps or takes the area. dead= is the invader's losses, lost= their own, "+
		"and retreat= is for winners over the limit.", parseOutcome(true)),
	spec("lost", outcomeUsage, "The player has no units left in the area.", parseOutcome(false)),
	spec("units", "UNIT…", "Lists the player's units in the battle, and proposes a pairing.",
		func(r *reader) rules.Move {
			if !r.more() {
				r.word("the list of {units}", r.unitIDs(board.Player))
			}
			return &rules.Muster{Units: r.units(board.Player)}
		}),
	spec("pair", "INVADER[+SUPPORTER…]/YOURS[+SUPPORTER…] …",
		"Rearranges the pairing, one word for each skirmish.", parsePair),
	spec("play", "[ATTACK/HEALTH] [bonus=ATTACK[/HEALTH]] [ability=A,…] [card=ID|top] [with=ID]",
		"Fights the next skirmish with a card's values, or with cards of the tracked hand; with neither, as auto does.",
		parseSkirmish),
	spec("splash", "UNIT", "Names the victim of the waiting splash.", func(r *reader) rules.Move {
		_, u := r.fighter()
		return &rules.Splash{Unit: u}
	}),
	overruling(combat.Dead, "Overrules a result: the unit dies."),
	overruling(combat.Alive, "Overrules a result: the unit stands."),
	overruling(combat.Fled, "Overrules a result: the unit withdraws as if cloaked."),
	spec("done", "[retreat=AREA] [withdraw=AREA,…]",
		"Carries out the deaths and retreats. withdraw= is an area for each cloaked unit, dearest first.",
		func(r *reader) rules.Move {
			return &rules.Finish{
				Retreat: r.areaOption("retreat"), Cloaked: listOption[board.Area](r, "withdraw", "{area}", r.areaIDs()),
			}
		}),
	spec("auto", "[retreat=AREA]", "Fights the rest with the proposed cards, or with both sides on their tables.",
		func(r *reader) rules.Move { return &rules.Finish{Auto: true, Retreat: r.areaOption("retreat")} }),
}

func parseBattle(r *reader) rules.Move {
	r.err = r.InBattle()
	return parseBy(r, "answer", "battle ", battleMoves)
}

func parseOutcome(won bool) func(*reader) rules.Move {
	return func(r *reader) rules.Move {
		return &rules.Outcome{
			Won: won, Dead: r.force(r.Battle.Side, r.values("dead")), Lost: r.force(board.Player, r.values("lost")),
			Retreat: r.areaOption("retreat"),
		}
	}
}

func parsePair(r *reader) rules.Move {
	m := &rules.Pair{}
	for len(m.Skirmishes) == 0 || r.more() {
		word := r.word("a skirmish", nil)
		theirs, mine, ok := strings.Cut(word, "/")
		if !ok {
			r.fail("%s is not a skirmish; write `%s`", names.Quote(word), r.usage)
		}
		m.Skirmishes = append(m.Skirmishes, [2]board.Force{
			r.force(r.Battle.Side, strings.Split(theirs, "+")), r.force(board.Player, strings.Split(mine, "+")),
		})
	}
	return m
}

func parseSkirmish(r *reader) rules.Move {
	if !r.more() && r.Worked() && r.line.Values("card") != nil {
		return parsePlay(r)
	}
	if !r.more() {
		if r.Worked() {
			r.want([]string{"card=", "with="})
		}
		return &rules.Skirmish{}
	}
	card := combat.HandOf(listOption[combat.Ability](r, "ability", "ability", combat.AbilityNames))
	word := r.word("the card", nil)
	attack, health, ok := strings.Cut(word, "/")
	if !ok {
		r.fail("%s is not a card; write its attack and health, as in 7/6", names.Quote(word))
	}
	card.Attack = int16(r.parseInt("attack", attack, 0, combat.MaxValue))
	card.Health = int16(r.parseInt("health", health, 0, combat.MaxValue))
	if bonus, ok := r.value("bonus"); ok {
		attack, health, both := strings.Cut(bonus, "/")
		card.VsGround = int16(r.parseInt("a bonus", attack, -combat.MaxValue, combat.MaxValue))
		card.VsFlying = card.VsGround
		if both {
			card.Health += int16(r.parseInt("a bonus", health, -int(card.Health), combat.MaxValue-int(card.Health)))
		}
	}
	return &rules.Skirmish{Card: &card}
}

// fighter reads a unit of one camp or the other.
func (r *reader) fighter() (combat.Camp, board.Unit) {
	theirs, mine := r.Faction(r.Battle.Side).Units, r.Faction(board.Player).Units
	i := r.oneOf("{unit}", append(r.UnitIDs(theirs), r.UnitIDs(mine)...))
	if i < len(theirs) {
		return combat.Invader, theirs[i]
	}
	return combat.Player, mine[i-len(theirs)]
}

var fateVerbs = [...]string{combat.Alive: "spare", combat.Dead: "kill", combat.Fled: "withdraw"}

func overruling(fate combat.Fate, about string) syntax[rules.Move] {
	return spec(fateVerbs[fate], "UNIT", about, func(r *reader) rules.Move {
		camp, u := r.fighter()
		return &rules.Overrule{Camp: camp, Unit: u, Fate: fate}
	})
}
