package notation

import (
	"fmt"
	"strings"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/names"
	"invader/rules"
	"invader/rules/combat"
)

var musterSyntax = spec("units", "UNIT…", "Lists the player's units in the battle, and proposes a pairing.", func(r *reader) rules.Move {
	m := &rules.Muster{Units: r.units(board.Player)}
	if m.Units.Len() == 0 {
		r.word("the list of {units}", nil)
	}
	return m
})

func spellMuster(g *game.Game, m *rules.Muster) string {
	return "battle units " + g.Rules.Spell(&m.Units, " ")
}

var pairSyntax = spec("pair", "INVADER[+SUPPORTER…]/YOURS[+SUPPORTER…] …", "Rearranges the pairing, one word for each skirmish.", func(r *reader) rules.Move {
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
})

func spellPair(g *game.Game, m *rules.Pair) string {
	text := "battle pair"
	for i := range m.Skirmishes {
		s := &m.Skirmishes[i]
		text += " " + g.Rules.Spell(&s[combat.Invader], "+") + "/" + g.Rules.Spell(&s[combat.Player], "+")
	}
	return text
}

var skirmishSyntax = spec("play", "[ATTACK/HEALTH] [bonus=ATTACK[/HEALTH]] [ability=A,…]",
	"Fights the next skirmish with the player's card, or with none on their tables.", func(r *reader) rules.Move {
		if !r.more() {
			return &rules.Skirmish{}
		}
		hand := combat.HandOf(r.abilities(r.values("ability")))
		card := &hand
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
		return &rules.Skirmish{Card: card}
	})

func (r *reader) abilities(words []string) (all []combat.Ability) {
	for _, word := range words {
		all = append(all, combat.Ability(r.find("ability", word, combat.AbilityNames)))
	}
	return all
}

func spellSkirmish(m *rules.Skirmish) string {
	if m.Card == nil {
		return "battle play"
	}
	text := fmt.Sprintf("battle play %d/%d", m.Card.Attack, m.Card.Health)
	if m.Card.VsGround != 0 {
		text += fmt.Sprint(" bonus=", m.Card.VsGround)
	}
	return text + option("ability", strings.Join(ids(m.Card.AbilityList(), (*combat.Ability).String), ","))
}

var splashSyntax = spec("splash", "UNIT", "Names the victim of the waiting splash.", func(r *reader) rules.Move {
	_, u := r.fighter()
	return &rules.Splash{Unit: u}
})

// fighter reads a unit of either camp.
func (r *reader) fighter() (combat.Camp, board.Unit) {
	theirs, mine := r.Faction(r.Battle.Side).Units, r.Faction(board.Player).Units
	i := r.oneOf("{unit}", append(r.UnitIDs(theirs), r.UnitIDs(mine)...))
	if i < len(theirs) {
		return combat.Invader, theirs[i]
	}
	return combat.Player, mine[i-len(theirs)]
}

func spellSplash(g *game.Game, m *rules.Splash) string {
	return "battle splash " + g.Rules.Units[m.Unit].ID
}

var (
	fateVerbs      = [...]string{combat.Alive: "spare", combat.Dead: "kill", combat.Fled: "withdraw"}
	killSyntax     = overruleSyntax(combat.Dead, "Overrules a result: the unit dies.")
	spareSyntax    = overruleSyntax(combat.Alive, "Overrules a result: the unit stands.")
	withdrawSyntax = overruleSyntax(combat.Fled, "Overrules a result: the unit withdraws as if cloaked.")
)

func overruleSyntax(fate combat.Fate, about string) syntax[rules.Move] {
	return spec(fateVerbs[fate], "UNIT", about, func(r *reader) rules.Move {
		camp, u := r.fighter()
		return &rules.Overrule{Camp: camp, Unit: u, Fate: fate}
	})
}

func spellOverrule(g *game.Game, m *rules.Overrule) string {
	return "battle " + fateVerbs[m.Fate] + " " + g.Rules.Units[m.Unit].ID
}

var (
	doneSyntax = spec("done", "[retreat=AREA] [withdraw=AREA,…]", "Carries out the deaths and retreats. withdraw= is an area for each cloaked unit, dearest first.", func(r *reader) rules.Move {
		m := &rules.Finish{Retreat: r.areaOption("retreat")}
		for _, name := range r.values("withdraw") {
			m.Cloaked = append(m.Cloaked, board.Area(r.find("{area}", name, r.areaIDs())))
		}
		return m
	})
	autoSyntax = spec("auto", "[retreat=AREA]", "Fights the rest of the battle with both sides on their tables.", func(r *reader) rules.Move {
		return &rules.Finish{Auto: true, Retreat: r.areaOption("retreat")}
	})
)

func spellFinish(g *game.Game, m *rules.Finish) string {
	cloaked := ids(m.Cloaked, func(a *board.Area) string { return g.Table().AreaID(*a) })
	text := "battle done"
	if m.Auto {
		text = "battle auto"
	}
	return text + option("retreat", g.Table().PlaceID(m.Retreat)) + option("withdraw", strings.Join(cloaked, ","))
}
