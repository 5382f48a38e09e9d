package narrate

import (
	"strings"

	"invader/internal/game"
	"invader/rules/event"
)

// ruleTexts is each rule as any pack plays it. Its numbers and names come from values.
var ruleTexts = [event.RuleCount]string{
	event.S1: "You play one {faction}, and the others invade. They are allies, and pay for nothing.",
	event.S2: "The {planets} lie in a row unless you lay them otherwise. Each unused {route} slot is {a path}, " +
		"and every {planet} has at least one. {A galaxy} with no {points} is refused.",
	event.S3: "In turn, each {invader} picks a free {path} as its active {path}, " +
		"and lines up its starting {units} there.",
	event.S4: "No figure is ever placed that the box lacks.",
	event.S5: "You start with {a base} and your starting {units} on your home {planet}.",
	event.T1: "After each of your orders, one action card is drawn.",
	event.T2: "A card gives different {factions} one order each, resolved as listed. Your own {faction}'s is skipped.",
	event.T3: "The deck is shuffled when it runs out.",
	event.T4: "At the {regroup}, besieged {bases} are removed. Then you score the {points} of the {areas} that you " +
		"hold and that are not {depleted}.",
	event.T5: "When the end comes, you win if you have reached the target, and lose if not.",
	event.T6: "You lose with no {unit} and no {base}, or if you are short of the target with every scoring {area} " +
		"{depleted}. This is checked after each whole card, each battle that you opened, and each {regroup}.",
	event.O1: "An order is carried out once on each {planet} where the {faction} has {units} or {a base}, " +
		"and once for each {path} that it occupies.",
	event.O2: "{Planets} go first and then {paths}, in board order. The active {path} counts even when empty. " +
		"Which {paths} take part is settled before the first one acts.",
	event.O3: "Where the {faction} has {units} and no {base}, any order places one instead, " +
		"in a picked {area} that it holds, that has no {base} and is not for {fliers} only. With no such {area}, " +
		"only {research} goes ahead there.",
	event.O4: "{Invaders} never fight each other. If a pick falls on an ally's {units} or {base}, " +
		"that action is ignored.",
	event.B1: "A production makes one {unit} for each {building} that takes part, in order, " +
		"and then any extra {units}.",
	event.B2: "{A building} makes the {unit} of its highest level; the card's letter chooses between two. " +
		"If the box has none it tries the level's other {unit}, each lower level, and then the basic {unit}, " +
		"which an unbuilt one makes too.",
	event.B3: "Each occupied {path} makes one production, whose {units} join the back of the active {line} one by " +
		"one.",
	event.B4: "When {a unit} finds the active {line} full, a new active {path} is picked: " +
		"one with no {line} that is not an ally's active {path}, or failing that an own {line} with room. " +
		"With neither, the {unit} is not made.",
	event.B5: "Before {a path}'s production, the foremost {unit} in its {line} that can {morph} does so in place, " +
		"and no extra {unit} is made. It needs the new figure.",
	event.B6: "{A unit} that would join {a line} holding its partner {fuses} instead: " +
		"the foremost partner changes in place, and the newcomer stays in the box. It needs the new figure, " +
		"works in a full {line}, and is tried before and after a new {path} is picked.",
	event.B7: "After {a path}'s production, the foremost {unit} in its {line} that {morphs} late does so, " +
		"unless there was a fusion earlier in this order or the box lacks the figure.",
	event.B8: "{A base} that is not besieged makes one production. Each {unit} goes to the {base}'s {area} if it " +
		"can, or else to the last overflow {area}, or else to a picked one that is empty or the {faction}'s and " +
		"takes it.",
	event.A1: "{A faction} with {a base} on {a planet} must attack you there: a pick among your {areas}, " +
		"leaving out those that none of its {units} may enter and those with an ally's {base}.",
	event.A2: "Against you it sends all it can, up to the {area}'s limit plus the overrun. " +
		"Anywhere else it sends up to the limit.",
	event.A3: "{A planet}'s marchers are the {units} at its {base}, cheapest first, " +
		"and then all but the dearest of each other {area} that it holds.",
	event.A4: "In a forced attack from {a planet}, the first {line} that can reach the target goes in first, " +
		"and the marchers fill what is left. That {line} has then had its turn.",
	event.A5: "{A planet} with no forced attack moves on a picked {area} that it does not hold and a marcher may " +
		"enter. The {base} keeps its dearest {unit} too.",
	event.A6: "{A line} makes a forced attack alone. Any other {line} picks among the {planet}'s {areas}, " +
		"leaving out its own full ones and those that it may not enter, and its front {units} go there.",
	event.A7: "While you have {shield}, no {line} may enter {a area} with your {base}. Marchers may.",
	event.A8: "Sending {units} into {a area} that you hold opens a battle, and the order waits for its outcome.",
	event.A9: "Winning attackers take the {area}: the dearest stay, up to the limit, and the others retreat. " +
		"Beaten attackers all retreat.",
	event.A10: "A retreat fills the {base}'s {area} with the dearest, then the front of the {line}, " +
		"which has then had its turn, then the {faction}'s other {areas} and the empty ones on that {planet}. " +
		"The rest are destroyed. You may reorder the {line}.",
	event.A11: "When you attack and win, the surviving defenders retreat in the same way, " +
		"joining {a line} dearest first.",
	event.R1: "Once for each order, roll on the {faction}'s table and raise one {building} by a level.",
	event.R2: "If that {building} is at its top level, the next one that is not is raised, wrapping round.",
	event.R3: "On each {planet} the {faction} then {depletes} a picked {area} that it holds and that still yields.",
	event.C1: "You pair the front-line {units}: as many skirmishes as possible, " +
		"each {invader} facing {a unit} that it can hit wherever such a pairing exists. The others support. " +
		"Assist {units} stay behind unless a side has nothing else.",
	event.C2: "You play your cards. Each front-line {invader} rolls on its table, " +
		"and each supporter that has a support table rolls on that.",
	event.C3: "Attack is the card or row, plus bonuses, plus the support of each supporter that can hit the enemy " +
		"in front. Attack that reaches health kills. A front-liner that cannot hit the enemy in front kills a " +
		"supporter that it can hit instead.",
	event.C4: "Splash triggers if its side killed in that skirmish. After all skirmishes each splash, " +
		"two of one kind included, takes one more survivor of its kind. You choose the losses.",
	event.C5: "A cloaked {unit} that would die withdraws to a friendly or empty {area} of the {planet}, " +
		"or dies if there is none. A detector in the skirmish cancels that, and cloak does not stop splash. " +
		"A sacrifice {unit} in front dies, unless it could hit nothing there or faces an undetected cloaked {unit}.",
	event.C6: "If only attackers remain, they win. If both sides remain the attackers retreat, " +
		"unless the defenders are all assist {units}: then those do. If nobody remains, the {area} has no {units}.",
	event.D1: "A commander has the same cards, figures and limits. It takes the decisions that the rules leave to a " +
		"pick, a research roll or a fixed order, and may hold back {a line} that is not forced to attack. " +
		"A handicap, if its preset has one, buys it {units} just before its orders.",
	event.H1: "{A invader} sees only the {planets} where it holds {a area} or has scouts, a searcher or hunters " +
		"that stand by, and what its survivors tell of a battle. It goes on believing what it last saw " +
		"until that fades. It always knows where its allies' pieces are, but not what they see. If it " +
		"attacks on {a planet} that it cannot see, you ambush it.",
	event.H2: "Its posts check in at each {regroup}. One that you wiped out, with no other on the {planet}, " +
		"is not missed until then, which opens an investigation. Confirmed losses make it commit fewer figures.",
	event.H3: "It is calm with no belief about you, searching with any, and hunting while it is sure of one. " +
		"The costlier operations need a higher alert.",
	event.H4: "At each {regroup} its workers bring in funds, each the yield of one resource {area} that it holds. " +
		"Funds pay for workers and operations. An announced operation starts as a round opens, before you " +
		"plan, and acts on that round's last card. Any other starts just before an order.",
	event.H5: "An operation's figures come from the box, up to a cap, and stand beside {a planet}. For a move " +
		"order there, your {units} in one {area} may intercept it, and stay where they are. If you win it " +
		"is broken off. Its dead are gone for good.",
	event.H6: "Scouts visit the {planets} where it holds nothing, in a shuffled round. Intercepted, they leave at " +
		"once.",
	event.H7: "One {flier} searches {a planet} that a belief points to, for a while. " +
		"A lost one is replaced only after a delay.",
	event.H8: "Hunters answer a contact. They face the {area} where you were believed to be, and then attack it " +
		"without taking it. If they win they take a captive, who costs you {points} and shows them every " +
		"{planet} until you take the {base} that holds it. They stand by for the next contact. Destroyed, " +
		"they are not raised again.",
	event.H9: "A picket bars {a route} from where you were just seen to {a planet} that is not your home and where " +
		"you have never been seen, until you beat it or it is recalled. Mines cost you one {unit} to clear.",
	event.H10: "A battery digs in, and then marks {a area} on its {planet} or the next, where it believes you are. " +
		"When the shell lands, you lose your cheapest {units} there. Beaten or spent, it stays so.",
	event.H11: "A convoy takes a load from a nearby {base}'s depot to a garrison, spilling into that {planet}'s " +
		"other {areas}, or to the battery. You gain {points} for the load of a convoy that you beat, and " +
		"for those left in {a base} that you take. An airlift is quicker, and needs the air search's " +
		"{flier}.",
	event.H12: "A garrison is posted to {a area} that is worth keeping, if it is still held when they arrive. " +
		"Now and then one brings anti-air.",
}

// FindRule finds a rule by its number, in any case.
func FindRule(id string) (event.Rule, bool) {
	for rule := event.NoRule + 1; rule < event.RuleCount; rule++ {
		if strings.EqualFold(rule.String(), id) {
			return rule, true
		}
	}
	return event.NoRule, false
}

// InForce tells whether a rule has any work in a game.
func InForce(g *game.Game, rule event.Rule) bool {
	return g.Rules.InForce(rule) || rule == event.D1 && g.Advisor != nil || rule > event.D1 && g.HQ != nil
}
