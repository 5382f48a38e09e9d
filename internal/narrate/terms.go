package narrate

import "invader/rules/event"

// general is a term of any game with a board. Its texts go through the pack's words.
type general struct {
	id     string
	rule   event.Rule // the term is in a game that has this rule in force
	forms  string     // what gives it away in a text, with commas between; the first is its title
	lesson bool       // a first game explains it unasked
	text   string
}

// generals lists them, those that a newcomer needs most first. A lesson fits two lines of 80 columns.
var generals = []general{
	{"path", event.S2, "{path}, {paths}", true,
		"A way onto {a planet} from outside the {galaxy}. {Invaders} gather there, and you can neither enter it " +
			"nor {attack} it."},
	{"active-marker", event.S3, "active marker, active {path}", true,
		"Any token that shows on which {path} {a invader}'s new {units} join. It moves on when that {line} is full."},
	{"line", event.S3, "{line}, {lines}, line up, lines up, back of {path}, front of {path}", true,
		"One {invader}'s {units}, waiting on {a path}. New ones join at the back, and the front ones {attack} first."},
	{"besieged", event.T4, "besieged, unbesieged", true,
		"Said of {a base} with enemy {units} in its {area}. It is removed at the {regroup} unless it is freed."},
	{"regroup", event.T4, "{regroup}, {regroups}", true,
		"The end of a round. Besieged {bases} are removed, and you score the {points} of the {areas} that you hold."},
	{"depleted", event.R3, "{depleted}, {deplete}, {depletes}", true,
		"Said of {a area} that yields nothing any more, not even {points}. {Invaders} {deplete} what they hold."},
	{"skirmish", event.C1, "skirmish", true,
		"One of your {units} against one of theirs. A battle is a row of them. 7/6 is attack 7 and health 6: " +
			"attack that reaches health kills."},
	{"action-card", event.T2, "action card, card #:", true,
		"One is drawn after each of your orders. It tells some {invaders} to {build}, {attack} or {research}."},
	{"order", event.T1, "order", true,
		"One thing that you do on one {planet}, such as a move or a {build}. The {invaders} answer each with a card."},
	{"plan", event.P9, "your plan", true,
		"You choose all the round's orders first, each for {a planet}. Who goes where is settled as you give each."},
	{"gold-order", event.P9, "gold order, gold", true,
		"A stronger order of any kind. You may plan one for each module of yours that allows it."},
	{"building", event.B1, "{building}, {buildings}, level", true,
		"Each makes {units}, and better ones at a higher level. {A invader} raises one when it {researchs}."},
	{"base", event.B8, "{base}, {bases}", true,
		"Where a side makes {units} on {a planet}. {A invader} with one must {attack} you if you are there too."},
	{"route", event.S2, "{route}, {routes}", true, "A link between two {planets}. Your {units} travel along it."},
	{"points", event.T4, "{point}, {points}", true,
		"What you play for. Some {areas} yield them, at each {regroup} at which you hold them."},
	{"score", event.T5, "score, round # card # # # #", false,
		"3/15 (+2) is 3 {points} of the 15 that you need, with 2 to come at the {regroup} if nothing changes."},
	{"transport", event.P9, "transport", true,
		"Your {units} cross {a route} only if your transport lies on it. A {build} order buys one."},
	{"worker", event.P9, "worker", true,
		"Each resource that you spend ties up a worker until the {regroup}. Nothing is saved for a later round."},
	{"resource-card", event.P9, "resource card", false,
		"It lets you spend what {a area} yields. You gain it at the {regroup}, on {a planet} where you have {a base}."},
	{"module", event.P9, "module", true, "A lasting improvement to all your {bases}. A {build} order buys one."},
	{"technology", event.P9, "technology, technologies", true,
		"Better combat cards for your deck. A {research} order buys one."},
	{"combat-card", event.P9, "combat card, hand", false,
		"You play one in each skirmish. 7/6 is its attack and health for the {units} that it names; others get less."},
	{"event-card", event.P14, "event card, event deck, events", true,
		"The game's clock: one comes as each round opens, and the last ones end the game."},
	{"support", event.C3, "support, supporter, behind", true,
		"{Units} with no opponent of their own stand behind one that has, and add to its attack."},
	{"retreat", event.A10, "retreat", true,
		"After a battle, the losers and any winners over the {area}'s limit leave. Those with nowhere to go die."},
	{"splash", event.C4, "splash", true,
		"If its side kills in that skirmish, one more enemy {unit} dies after the last skirmish."},
	{"cloak", event.C5, "cloak, cloaked, detector", true,
		"A cloaked {unit} withdraws instead of dying, unless an enemy detector is in its skirmish."},
	{"morph", event.B5, "{morph}, {morphs}", true, "{A unit} in {a line} turns into a stronger one, where it stands."},
	{"fuse", event.B6, "{fuse}, {fuses}, fusion", true, "Two {units} in {a line} become one stronger {unit}."},
	{"shield", event.A7, "{shield}", true, "While you have it, no {line} may enter {a area} with your {base}."},
	{"invader", event.S1, "{invader}, {invaders}", false,
		"{A faction} that the program plays. They are all allies, and pay for nothing."},
	{"galaxy", event.S1, "{galaxy}", false, "The whole board: some {planets}, joined by {routes}."},
	{"area", event.S1, "{area}, {areas}", false,
		"A numbered part of {a planet}, with a limit of {units} and perhaps a yield. " +
			"Whoever has {units} there holds it, or else the owner of its {base}."},
	{"flier", event.S1, "{flier}, {fliers}, flying", false,
		"{A unit} that flies. Not every {unit} can hit one, and some {areas} take only those, or none."},
	{"assist", event.C1, "assist", false, "Such {a unit} stays behind in a battle, unless its side has no other."},
	{"sacrifice", event.C5, "sacrifice", false, "Such {a unit} dies in its skirmish, if it can hit anything there."},
	{"overrun", event.A2, "overrun", false, "The {units} by which attackers may exceed {a area}'s limit."},
	{"marcher", event.A3, "marcher", false, "{A invader}'s {unit} that is on {a planet}, and free to {attack}."},
	{"production", event.B1, "production", false, "One batch of new {units}, from {a path} or {a base}."},
	{"dearest", event.A3, "dearest, cheapest", false, "With the highest price, all resources together."},
	{"pick", event.S3, "pick", false, "A choice at random, with equal chances."},
	{"commander", event.S1, "commander", true,
		"It leads {a invader} by a plan, in place of random picks, with the same cards and figures."},
	{"operation", event.H5, "operation, intercept", true,
		"A mission that {a invader} pays for, with figures beside {a planet}. Your {units} there may intercept it."},
	{"alert", event.H3, "alert, calm, searching, hunting", true,
		"How much {a invader} knows of you: calm, searching or hunting. A higher alert allows costlier operations."},
	{"funds", event.H4, "funds", false, "What {a invader}'s {areas} earn it at each {regroup}, to pay for operations."},
	{"seed", event.NoRule, "seed", false,
		"The number that all of a game's luck comes from. The same seed and the same moves give the same game."},
}
