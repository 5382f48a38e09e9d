package narrate

import (
	"invader/internal/board"
	"invader/internal/names"
	"invader/rules/combat"
	"invader/rules/event"
)

// Barred warns that every route from the player's planets to an area is blockaded (H9). It is "" if not.
func (v Voice) Barred(a board.Area) string {
	to := v.PlanetOf(a)
	mine := v.PlanetsOf(v.Held(board.Player))
	if mine.Has(to) || v.Passable(to)&mine != 0 || v.Worlds[to].Routes&mine == 0 {
		return ""
	}
	for side := range v.Sides.All() {
		if o := &v.HQ.Corps[side].Ops[event.Blockade]; o.Out() && o.Planets().Has(to) && o.Planets()&mine != 0 {
			return v.Say("The {route} there is barred by %s %s. %s",
				v.Whose(side), v.Mission(o.Mission), v.Counter(o))
		}
	}
	return ""
}

const splash = "if you hit, one more of their "

var cardAbilities = map[combat.Ability]string{
	combat.SplashBasic:   splash + "basic {units} dies after the last skirmish.",
	combat.SplashGround:  splash + "ground {units} dies after the last skirmish.",
	combat.SplashFlying:  splash + "{fliers} dies after the last skirmish.",
	combat.SplashAny:     splash + "{units} dies after the last skirmish.",
	combat.Cloak:         "your front {unit} withdraws instead of dying.",
	combat.Detector:      "cancels their cloak in this skirmish.",
	combat.Sacrifice:     "your front {unit} dies, if there is anything that it can hit.",
	combat.CancelSupport: "their supporters add no support to the attack.",
	combat.KillGround:    "kills a ground {unit} in this skirmish, whatever your attack.",
	combat.StopRanged:    "their attack kills nothing, unless it is melee.",
	combat.CloakField:    "your other {units} in this skirmish withdraw instead of dying.",
	combat.Melee:         "your attack is not stopped by Stop Ranged.",
}

// CardAbility says what an ability does on the player's card. It is "" for one that only a unit can have.
func (v Voice) CardAbility(a combat.Ability) string { return names.Capital(v.Say(cardAbilities[a])) }
