package narrate

import (
	"fmt"

	"invader/internal/board"
	"invader/internal/names"
	"invader/rules/event"
	"invader/rules/lang"
)

// bonus is what one modifier adds for a side just now.
type bonus struct {
	modifier *lang.Modifier
	side     board.Side
	text     string
}

func (v Voice) bonuses(side board.Side, stats ...lang.Stat) (all []bonus) {
	if v.engine == nil {
		return nil
	}
	for _, m := range v.Program.Modifiers {
		var given lang.Bonuses
		_ = v.machine().Modify(m, board.Only(side), &given) // one that fails has failed its command
		var adds []string
		for _, stat := range stats {
			if n := given[side][stat]; n != 0 {
				adds = append(adds, fmt.Sprintf("%+d %s", n, v.Speaker().Stat(stat)))
			}
		}
		if adds != nil {
			text := fmt.Sprintf("%s gives %s %s.", lang.Label(m.ID), v.Side(side), names.And(adds))
			all = append(all, bonus{m, side, text})
		}
	}
	return all
}

// Modifiers says what each modifier adds now.
func (v Voice) Modifiers() (lines []string) {
	for side := range (v.Sides | board.Only(board.Player)).All() {
		for _, b := range v.bonuses(side, lang.Attack, lang.Health, lang.LineLimit) {
			lines = append(lines, b.text)
		}
	}
	return lines
}

func (v Voice) battleBonuses() []bonus {
	theirs := v.bonuses(v.Battle.Side, lang.Attack, lang.Health)
	return append(theirs, v.bonuses(board.Player, lang.Attack, lang.Health)...)
}

// BattleModifiers says what each modifier adds in the open battle.
func (v Voice) BattleModifiers() (lines []string) {
	for _, b := range v.battleBonuses() {
		lines = append(lines, b.text)
	}
	return lines
}

// modified is a step, since a battle on the table has no other way to get it.
func (n *Narrator) modified() {
	for _, b := range n.battleBonuses() {
		e := n.tell(&event.Event{Kind: event.Modified, Side: b.side}, Step, "%s Count that in each skirmish.", b.text)
		n.asNews(e, "%s", b.text)
		e.Rules, e.Source = []string{"modifiers." + b.modifier.ID}, b.modifier.Source.String()
	}
}
