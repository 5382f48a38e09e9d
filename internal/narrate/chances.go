package narrate

import (
	"fmt"

	"invader/rules/combat"
)

// BattleOdds words the odds of the open battle.
func (v Voice) BattleOdds(o combat.Odds) string {
	with := "both sides on their tables"
	if v.Worked() {
		with = "your combat cards"
	}
	return v.Say("With %s, you win about %.0f%% of the time. On average you lose %.1f {units}, and %s loses %.1f.",
		with, 100*o.Win, o.Losses[combat.Player], v.Side(v.Battle.Side), o.Losses[combat.Invader])
}

// CardChances words the odds of a card in the open battle's next skirmish.
func (v Voice) CardChances(o combat.CardOdds) string {
	f := &v.Battle.Fight
	mine := v.Fighter(combat.Player, f.Skirmishes[f.Fought][combat.Player].Front)
	return fmt.Sprintf("That card kills %.3g%% of the time, and %s survives %.3g%% of the time.",
		100*o.Kill, mine, 100*o.Survive)
}
