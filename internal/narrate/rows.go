package narrate

import (
	"slices"
	"strconv"
	"strings"

	"invader/internal/board"
	"invader/rules/combat"
)

// BattleRows is what it takes to fight the open battle on the table: the rows of each kind of the invader's units,
// and what it adds from behind.
func (v Voice) BattleRows() (all []Term) {
	for _, u := range v.battleKinds() {
		profile := &v.Combat.Profiles[u]
		hits := profile.Hits.String()
		if profile.Hits == board.AnyLayer {
			hits = "all"
		}
		text := v.rows(profile.Front, false) + v.Say(" Hits %s; support +%d", hits, profile.Support)
		for a := range profile.Abilities.All() {
			text += "; " + a.String()
		}
		text += "."
		if profile.Behind != nil {
			text += " In support it also rolls. " + v.rows(profile.Behind, true)
		}
		text += " " + v.WhoseRows(u)
		all = append(all, Term{Title: v.title(u) + " on " + v.Combat.Dice.String(), Text: text})
	}
	return all
}

func (v Voice) battleKinds() []board.Unit {
	return slices.Compact(slices.Sorted(slices.Values(v.Battle.Invaders().Units())))
}

// rows is a table in one line, with each run of like totals as one: "[1-3] 4/4 [4] 5/4."
func (v Voice) rows(rows []combat.Row, support bool) string {
	var runs []string
	first, lowest := 0, v.Combat.Dice.Min()
	for i := range rows {
		text := v.CombatRow(&rows[i], support)
		if i+1 < len(rows) && v.CombatRow(&rows[i+1], support) == text {
			continue
		}
		totals := strconv.Itoa(lowest + first)
		if i > first {
			totals += "-" + strconv.Itoa(lowest+i)
		}
		runs, first = append(runs, "["+totals+"]\u00a0"+text), i+1
	}
	return strings.Join(runs, " ") + "."
}
