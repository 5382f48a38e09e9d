// Package notation is the written form of a game, both ways: it reads commands and facts
// from a script's lines, and spells them. Nothing below it handles that text.
//
// A line is a command cut into words and options. A fact is one thing that is true of a
// game, which `set` makes so and `expect` checks. A record is a whole state by name, in
// JSON, and a form is the one function that both writes and reads a part of it (see clerk).
package notation

import (
	"cmp"
	"fmt"
	"strings"

	"invader/internal/board"
	"invader/internal/game"
	"invader/rules"
	"invader/rules/combat"
	"invader/rules/headquarters"
)

// Spell writes a command as a script does. An answer must just have been given.
func Spell(g *game.Game, c game.Command) string {
	if draw, draws := c.Move.(*rules.Draw); draws && g.Rules.HasDeck() && len(c.Luck.Cards) > 0 {
		first := anyCard
		if draw.Stated {
			first = g.Rules.Deck.Cards[draw.Card].ID
		}
		c.Move, c.Luck.Cards = &rules.Draw{}, append([]string{first}, c.Luck.Cards...)
	}
	return strings.TrimSpace(SpellMove(g, c.Move) + " " + c.Luck.String())
}

// SpellMove writes a move as a script does. In the reported seat a part of an agent's order, which must just
// have been made, is the `set` lines that do the same to the board; it is "" if there are none.
func SpellMove(g *game.Game, move rules.Move) string {
	t := g.Table()
	set := func(f Fact) string { return "set " + f.Actual(g).Text(t) }
	card := func(i int) string { return t.Deck.Cards[i].ID }
	switch m := move.(type) {
	case *game.Start:
		return spellStart(g.Rules, m)
	case *rules.Draw:
		if m.Stated {
			return "draw card=" + card(m.Card)
		}
		return "draw"
	case *game.Play:
		text := "card"
		for _, o := range m.Card.Orders[:m.Card.Count] {
			text += " " + t.Factions[o.Faction].ID + ":" + o.Task.String()
		}
		if m.HasLetter {
			text += option("letter", m.Card.Letter.String())
		}
		return text + option("buildings", spellBuildings(m.Card.Buildings))
	case *rules.Attack:
		return "attack " + t.AreaID(m.Area) + option("units", t.Spell(&m.Units, ","))
	case *headquarters.Intercept:
		return fmt.Sprintf("intercept %s %s %s", t.SideID(m.Side), m.Op, t.AreaID(m.From))
	case *game.Autoplay:
		text := "autoplay"
		if m.Cards > 0 {
			text += fmt.Sprint(" ", m.Cards)
		}
		return text + option("skill", string(m.Skill)) + option("cards", ids(m.Drawn, card)...)
	case rules.Answer:
		return spellReply(g, m)
	case rules.Act:
		return spellAct(g, m)
	case rules.SetCounter:
		return set(CounterFactOf(g, m.Counter, m.Owners))
	case *rules.SetPile:
		return set(&PileFact{SetPile: *m})
	case rules.Regroup:
		return spellRegroup(t, m)
	case rules.End:
		return "end"
	case *Set:
		return "set " + m.Fact.Text(t)
	case rules.LastRound:
		return set(&CountFact{Counter: LastRound})
	case *rules.Deploy:
		return set(&AreaFact{Area: m.Area})
	case *rules.Recruit:
		return set(&AreaFact{Area: m.To})
	case rules.Found:
		return set(&BaseFact{Area: m.Area})
	case rules.Raise:
		return set(&BuildingFact{Side: board.Player, Building: m.Building})
	case rules.SwitchShield:
		return set(&ShieldFact{})
	case *rules.March:
		if g.Order.Assault == m.To.Place() {
			return set(&AreaFact{Area: m.From})
		}
		return set(&AreaFact{Area: m.From}) + "\n" + set(&AreaFact{Area: m.To})
	}
	return cmp.Or(spellAnswer(t, move), spellOwn(t, move))
}

// spellAnswer writes an answer to a battle.
func spellAnswer(t rules.Table, move rules.Move) string {
	switch m := move.(type) {
	case *rules.Outcome:
		text := "battle lost"
		if m.Won {
			text = "battle won"
		}
		return text + option("dead", t.Spell(&m.Dead, ",")) + option("lost", t.Spell(&m.Lost, ",")) +
			option("retreat", t.PlaceID(m.Retreat))
	case *rules.Muster:
		return "battle units " + t.Spell(&m.Units, " ")
	case *rules.Pair:
		text := "battle pair"
		for _, s := range m.Skirmishes {
			text += " " + t.Spell(&s[combat.Invader], "+") + "/" + t.Spell(&s[combat.Player], "+")
		}
		return text
	case *rules.Skirmish:
		if m.Card == nil {
			return "battle play"
		}
		return fmt.Sprintf("battle play %d/%d", m.Card.Attack, m.Card.Health) +
			numberOption("bonus", int(m.Card.VsGround)) +
			option("ability", ids(m.Card.AbilityList(), combat.Ability.String)...)
	case *rules.Splash:
		return "battle splash " + t.Units[m.Unit].ID
	case *rules.Overrule:
		return "battle " + fateVerbs[m.Fate] + " " + t.Units[m.Unit].ID
	case *rules.Finish:
		text := "battle done"
		if m.Auto {
			text = "battle auto"
		}
		return text + option("retreat", t.PlaceID(m.Retreat)) + option("withdraw", ids(m.Cloaked, t.AreaID)...)
	}
	return ""
}

// option spells an option with a space before it, or nothing if it has no value.
func option(key string, values ...string) string {
	if value := strings.Join(values, ","); value != "" {
		return " " + key + "=" + value
	}
	return ""
}

func numberOption(key string, n int) string {
	if n == 0 {
		return ""
	}
	return fmt.Sprint(" ", key, "=", n)
}
