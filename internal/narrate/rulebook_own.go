package narrate

import (
	"cmp"
	"fmt"
	"slices"

	"invader/internal/board"
	"invader/internal/names"
	"invader/rules"
	"invader/rules/combat"
	"invader/rules/event"
	"invader/rules/lang"
)

// workedTexts is the player's rules, in a pack with workers and a hand of cards.
var workedTexts = [event.RuleCount]string{
	event.P1: "You start with a leader's {units}, workers and transport, {a base}, " +
		"every resource card of your home {planet}, and a hand.",
	event.P2: "You plan the round's orders first, each on {a planet} where you have {a unit} or {base}, " +
		"or next to one. Each {planet}'s are played in their sequence, and you choose which {planet} is next. " +
		"A gold order needs a module of its own.",
	event.P3: "You may drop any order, and draw an event card for it.",
	event.P4: "Nothing is banked. Each resource that you spend puts a worker from your pool on a card of that kind " +
		"until the {regroup}. A card takes as many as its number, and pays for any {planet}. " +
		"The permanent cards pay first, and then the {areas}' in order.",
	event.P5: "One worker over {a area}'s number yields one more, and leaves it partly {depleted}. " +
		"A second time {depletes} it, and its workers become unavailable. It happens only when you say so.",
	event.P6: "With {a base} on the {planet}, besieged or not, a {build} order buys workers, transports for its " +
		"{routes}, and unlocked {units} for its empty or friendly {areas}. Then, with {a base} or {a unit}, one " +
		"{building} level and one module. Then, if you have none there, {a base} in {a area} with your {unit}. " +
		"New workers are unavailable until the {regroup}.",
	event.P7: "An order buys {units} up to your {build} limit, and never more than the box has. One that is made of " +
		"others needs its technology and its parts on the {planet}, but no {base}.",
	event.P8: "A move order moves {units} between {a planet}'s {areas}, and onto it over {routes} with your " +
		"transport. It enters one enemy {area} at most, by up to its limit plus the overrun.",
	event.P9: "A {research} order needs your {base} on the {planet}. You draw an event card, may draw combat cards, " +
		"and may buy one technology, whose cards are shuffled into your deck with the discards. " +
		"Gold adds a second event card, or puts one new card in your hand.",
	event.P10: "At the {regroup}, transports with no {base} at either end go. " + cardsChangeHands +
		" Workers on a card that you give up die, and the others return. " +
		"After the scoring you play one event card at most, and discard to your hand limit.",
	event.P11: "You draw cards as a battle opens. Each skirmish gets one standard card and at most one reinforcement " +
		"that matches, all before any is shown; or your deck's top standard card, unseen. A card that matches your " +
		"front-liner gives its major values and its ability, and any other its minor ones. " +
		"The discards are shuffled in when the deck is empty.",
	event.P12: retreats + " {A route} needs your transport.",
	event.P13: "While you have {shield}, it helps your {units} in each {area} with your {base}.",
	event.P14: "An event card is drawn as each round opens, and all are read at the {regroup}. " +
		"Each that brings the end nearer must be played, in place of any other.",
}

const (
	cardsChangeHands = "You give up the resource card of {a area} with an enemy {unit} or {base}, " +
		"or on {a planet} where you have no {base}. On each {planet} with your {base} you gain the cards of your " +
		"{areas}, and of the empty ones if yours is the only {base} there. You keep every other card. " +
		"{Areas} that score or are {depleted} have none."
	retreats = "You retreat to one {area} that is empty or yours, on the {planet} or over {a route}. " +
		"{Units} that do not fit or may not enter are destroyed. Winners over the limit retreat so too. " +
		"Cloaked {units} withdraw one by one, each where you like."
)

// bankedTexts is those that differ in the banked economy.
var bankedTexts = [event.RuleCount]string{
	event.P1: "You start with a leader's {units} on your home {planet}, and {a base}.",
	event.P2: "You choose each order, to {build} or to move, when its turn comes.",
	event.P3: "You may drop any order.",
	event.P4: "Each round you bank your income, and what your {areas} yield on each {planet} with your {base}. " +
		"You pay from that, and keep what is left.",
	event.P5: "No {area} yields more than its number.",
	event.P6: "A {build} order buys {units} on {a planet} with your unbesieged {base}, then one {building} level, " +
		"and then {a base} in {a area} with your {unit}, if you have none on that {planet}.",
	event.P7: "An order buys {units} up to your {build} limit, and never more than the box has. " +
		"One that is made of others is bought whole.",
	event.P8: "A move order moves {units} between {a planet}'s {areas}, and onto it from its neighbours. " +
		"It enters one enemy {area} at most, by up to its limit plus the overrun.",
	event.P9:  "You have no {research} order.",
	event.P10: "At the {regroup}, resource cards change hands, if the game has them. " + cardsChangeHands,
	event.P11: "You roll on your own {units}' tables, or state a card's values, in each skirmish.",
	event.P12: retreats,
}

// ruleText is a rule in the economy that the game has. A player who keeps their own side plays the pack's usual one.
func (v Voice) ruleText(rule event.Rule) string {
	if v.banked() {
		return cmp.Or(ruleTexts[rule], bankedTexts[rule], workedTexts[rule])
	}
	return cmp.Or(ruleTexts[rule], workedTexts[rule])
}

func (v Voice) banked() bool {
	if v.Position != nil && v.Tracked() {
		return !v.Worked()
	}
	return !v.Economy.ByWorkers || v.Position == nil && v.Economy.Fallback != ""
}

// kits visits the factions whose numbers a rule quotes: the player's in a game, or else all that have a kit.
func (q *quoter) kits(visit func(title string, kit *rules.Kit, key func(string) rules.Setting)) {
	for i, kit := range q.Kits {
		if kit != nil && (q.Position == nil || q.Seats[board.Player].Faction == board.Faction(i)) {
			f := &q.Factions[i]
			visit(f.Title, kit, func(key string) rules.Setting { return rules.SettingOf(f.ID, key) })
		}
	}
}

// own quotes the numbers of one of the player's rules.
func (q *quoter) own(rule event.Rule) {
	e := &q.Economy
	switch rule {
	case event.P4:
		q.whyBanked()
		template := "The permanent cards give %s"
		if q.banked() {
			template = "Your income is %s"
		}
		q.say(template, q.CostText(e.Income)).from("player.income")
	case event.P6:
		q.say("{A base} costs %s", q.CostText(e.BaseCost)).from("player.base_cost")
	case event.P7:
		q.say("The limit is %d", e.UnitsPerBuild).from("player.units_per_build")
	case event.P10:
		q.cardsChanged("you may have only the cards of", q.KeepsCards)
		q.cardsChanged("you gain the cards of", q.GainsCards)
	case event.P14:
		q.eventDeck()
	}
	if !q.banked() && e.Fallback == "" {
		q.worked(rule)
		q.kits(func(title string, kit *rules.Kit, key func(string) rules.Setting) { q.kit(rule, title, kit, key) })
	}
}

// cardsChanged quotes a set of areas that has replaced the inherited one.
func (q *quoter) cardsChanged(lead string, areas *lang.Formula) {
	if q.HasBoard() && !areas.Inherited {
		q.text = append(q.text, "In this game, though, "+lead+" "+q.Speaker().Value(areas.Value)+".")
	}
}

func (q *quoter) whyBanked() {
	switch {
	case !q.banked() || !q.Economy.ByWorkers:
	case q.Position == nil:
		q.text = append(q.text, q.WhyBanked(0))
	default:
		q.text = append(q.text, q.WhyBanked(q.Seats[board.Player].Faction))
	}
}

func (q *quoter) eventDeck() {
	if q.Clock.Size == 0 || q.banked() && q.Economy.ByWorkers {
		return
	}
	stages := names.Each(slices.Values(q.Clock.Stages), func(s rules.EventStage) string { return fmt.Sprint(s.Dealt) })
	q.say("From the top, its stages have %s cards, with %d of %s", names.And(stages), q.Clock.Ends.Len(),
		q.Credits.EndCard).from("events.stages")
	q.tables = q.WhoseEvents()
}

func (q *quoter) worked(rule event.Rule) {
	switch e := &q.Economy; rule {
	case event.P2:
		q.say("Of one kind, you have %d plain and %d gold", e.PlainOrders, e.GoldOrders).
			from("player.plain_orders", "player.gold_orders")
	case event.P6:
		q.say("A worker costs %s, and a transport %s", q.CostText(e.Workers.Cost), q.CostText(e.Transports.Cost)).
			from("player.workers", "player.transports")
		q.say("Gold adds %s, and takes %d off one thing other than a worker",
			q.Words.Count(e.GoldUnits, "unit"), e.GoldSavings).from("player.gold")
	case event.P7:
		q.say("The box has %d workers, %d transports and %s", e.Workers.Most, e.Transports.Most,
			q.Words.Count(e.MostBases, "base")).from("player.workers", "player.transports", "player.bases")
	case event.P8:
		q.say("In its battle, gold adds %d to the cards drawn, and %d to each attack", e.GoldCards, e.GoldAttack).
			from("player.gold")
	case event.P9:
		q.say("It draws %s", names.Count(e.ResearchCards, "combat card", "combat cards")).from("player.research_cards")
		q.tables = q.WhoseTechnologies()
	case event.P11:
		q.tables = q.WhoseHands()
	}
}

func (q *quoter) kit(rule event.Rule, title string, kit *rules.Kit, key func(string) rules.Setting) {
	switch rule {
	case event.P1, event.P10:
		q.say("%s's hand is %d", title, kit.HandLimit).from(key("hand"))
	case event.P7:
		if kit.UnitsPerBuilding > 0 {
			q.say("%s's limit is %d for each {building} instead", title, kit.UnitsPerBuilding).
				from(key("units_per_building"))
		}
		q.say("%s has space for %s", title, names.Count(kit.ModuleSpaces, "module", "modules")).
			from(key("module_spaces"))
	case event.P8:
		if kit.MovesBase {
			q.say("%s may move its {base} to another {area} there with its {units}", title).from(key("moves_base"))
		}
	case event.P11:
		after := ""
		if kit.Refill > 0 {
			after = fmt.Sprintf(", and %d after placing cards", kit.Refill)
		}
		q.say("%s draws %d to attack and %d to defend%s",
			title, kit.Draws[combat.Player], kit.Draws[combat.Invader], after).from(key("draws"))
	}
}
