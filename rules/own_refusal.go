package rules

import "strings"

// Why an order or one of its parts is not allowed. Each can stand alone beside a choice in a menu.
const (
	NoOrderLeft   Reason = "the round has no order left (P2); `regroup` starts the next"
	OutOfReach    Reason = "you have nothing on that {planet} or next to it (P2); choose a nearer one"
	NoPlainToken  Reason = "the round's plain orders of that kind are used (P2); choose another kind, or gold"
	NoGoldToken   Reason = "the round's gold order of that kind is used (P2); give a plain one"
	NoGoldModule  Reason = "each gold order needs a module of its own (P2); give a plain one, or buy the module"
	PlanIsOpen    Reason = "the plan is not finished (P2); plan the rest first"
	NotPlanned    Reason = "no order is waiting on that {planet} (P2); give one that you planned"
	OutOfSequence Reason = "another order comes first on that {planet} (P2); give that one, or drop it with `pass`"
	NotWhenBanked Reason = "the banked economy has no such thing; `tables` says what it has"

	NothingToBuildWith Reason = "you have no {unit} or {base} there (P6); choose another {planet}"
	NothingInReach     Reason = "you have no {unit} there or within reach (P8); choose another {planet}"
	NoBaseToStudyAt    Reason = "you have no {base} there (P9); choose {a planet} that has one"
	NotThisOrder       Reason = "it is no part of this order; leave it out"
	TooLate            Reason = "the order is past that step (P6); buy {units} first, and {a base} last"

	CardsAreFull Reason = "your resource cards cannot yield that much (P4); buy less, or force {a area} (P5)"
	NoWorkers    Reason = "each resource takes a free worker (P4); buy less"
	PurseIsShort Reason = "you have not banked that much (P4); buy less"
	CardNotHeld  Reason = "you do not hold its resource card (P4, P5); name {a area} whose card you hold"
	MinedOut     Reason = "it would be {depleted} already (P5); force another {area}"

	NoBaseToBuildAt Reason = "it needs your {base} on the {planet} (P6); {build} one first"
	Locked          Reason = "no {building} of yours unlocks it (P6); raise one in an earlier order"
	NoneInBox       Reason = "the box has no more (P7); buy something else"
	OverBuildLimit  Reason = "the order is at its {build} limit (P7); buy fewer {units}"
	NotFriendly     Reason = "it must go to an empty or friendly {area} of the {planet} (P6); choose another"
	MayNotEnter     Reason = "that {area} does not admit it (P6, P8); choose another"
	AreaIsFull      Reason = "that {area} is full (P6, P8); choose another"
	NoTechnology    Reason = "it needs its technology (P7); {research} that first"
	NoParts         Reason = "its parts are not on the {planet} (P7); bring them there first"
	NoRouteToFill   Reason = "no {route} joins it to this {planet} (P6); name a neighbour"
	RouteIsTaken    Reason = "that {route} has one (P6); name another"
	AtTopLevel      Reason = "it is at its top level (P6); raise another"
	OnlyOne         Reason = "an order has only one (P6); leave it for the next"
	NoModuleSpace   Reason = "your spaces for modules are full (P7); buy something else"
	AlreadyBased    Reason = "you have one on this {planet} (P6); choose another {planet}"
	NoSite          Reason = "it needs {a area} with ground, your {unit} and no other {base} (P6, P8); choose another"

	NotThere          Reason = "you have no more there (P8); check the {area}"
	AlreadyThere      Reason = "it is there already (P8); name another {area}"
	LeavesPlanet      Reason = "every move of an order ends on its one {planet} (P8); give another order for the rest"
	NoRoute           Reason = "no {route} joins the two (P8); move one {planet} at a time"
	RouteIsBarred     Reason = "that {route} is blockaded (H9); intercept the blockade first"
	NoTransport       Reason = "that {route} has no transport of yours (P8); {build} one first"
	SecondAssault     Reason = "an order enters one enemy {area} at most (P8); choose one"
	TooManyAttackers  Reason = "that {area} takes no more attackers (P8); send fewer"
	BaseIsFixed       Reason = "your {faction} cannot move {a base} (P8); {build} another"
	BaseStaysOnPlanet Reason = "{a base} stays on its {planet} (P8); choose {a area} there"
	BaseIsBesieged    Reason = "it is besieged (P8); win its {area} back first"

	AlreadyStudied Reason = "you have it (P9); choose another"
	OneTechnology  Reason = "an order buys one technology (P9); leave it for the next"
	NoCardToKeep   Reason = "only a gold order keeps a new card, if there is one (P9); take out bonus="

	NotInHand Reason = "your hand does not hold that (P11); `show` lists it, and `set hand-cards` corrects it"
	OneOfEach Reason = "a skirmish takes one standard card, and at most one reinforcement (P11); " +
		"write card=STANDARD with=REINFORCEMENT"
	NoMatch Reason = "the reinforcement matches none of your {units} there (P11); leave it out"
)

// Why other moves of the player's side are refused.
const (
	NotTracked Reason = "the program does not keep your side in this game; " +
		"play the order on the table, or start with `new … seat=tracked`"
	IsTracked Reason = "the program keeps your {units} in this seat (P8); " +
		"use `move`, or take your side over with `set seat reported`"
	MustList       Reason = "the program keeps your {units} in this seat; list them, as in `set area %s player %s`"
	NoWayBack      Reason = "the program has not kept your side; `undo` to when it did, or start with seat=tracked"
	NoPlanning     Reason = "the banked economy has no planning; give each order when its turn comes"
	AlreadyPlanned Reason = "the round's orders are planned or under way (P2); `undo` to plan them anew"
	Overfilled     Reason = "%s takes at most %s, not %d (P8); move fewer there"
	NoHand         Reason = "the program keeps no hand of cards in this game; give a card's values, as in 7/6"
	NotSurplus     Reason = "%s would not be left in a hand of over %d cards (P10); name fewer, or others"
	NoSurplus      Reason = "you discard down to %d, and are %d over (P10); name fewer"
	NothingToRead  Reason = "no event card is waiting to be read (P14); go on with `regroup`"
	EventNotHeld   Reason = "you do not hold %s (P10); you hold %s"
	EndComesFirst  Reason = "%s must be played, in place of any other (P14); take out event="
	ForeignModule  Reason = "your {faction} has no %s module (P7); name another"
	OverPieces     Reason = "the box has %d of those (P7); use fewer"
	CardNotOwned   Reason = "%s is not among your cards, or not so often; set its technology first, or name fewer"
	NoSuchEvent    Reason = "the event deck has no more of %s; name fewer"
	NoSuchRoute    Reason = "no {route} joins %s and %s; name two neighbours"
	NoCrossing     Reason = "no {route} joins your home to %s (P1); name a neighbour in transport="
)

// Explain words a reason that needs no subject, without its fix.
func (b *Book) Explain(reason Reason) string {
	what, _, _ := strings.Cut(b.Words.Say(string(reason)), "; ")
	return what
}

// refusePart refuses something for a reason that needs no subject.
func (t Table) refusePart(what string, reason Reason) error {
	why, fix, _ := strings.Cut(t.Words.Say(string(reason)), "; ")
	return &Refusal{reason, what + ": " + why, fix}
}
