package rules

import (
	"strings"

	"invader/internal/board"
)

// Refusal is a command that cannot be carried out, and what to do about it.
type Refusal struct {
	Reason    Reason // "" for one that is not the rules'
	What, Fix string
}

func (r *Refusal) Error() string {
	if r.Fix == "" {
		return r.What
	}
	return r.What + "; " + r.Fix
}

// Reason is why the rules refuse a move. Its value is its wording, as "what; fix".
type Reason string

// The reasons.
const (
	InterceptorsStay Reason = "{units} that intercept stay in their {area} (H5); take out retreat="
	OutOfRetreat     Reason = "you cannot retreat to %s (P12); choose {a area} within reach that is empty or yours: %s"
	TooManyHideouts  Reason = "withdraw= names %s, and %d of your {units} withdraw; name one for each at most"
	NoHideout        Reason = "you cannot withdraw to %s (C5); " +
		"choose {a area} of this {planet} that is empty or yours, and has room: %s"

	NoResourceCard Reason = "%s has no resource card (P10); " +
		"name {a area} that yields, does not score and is not {depleted}"

	CardIsDrawn Reason = "card %s has been drawn since the last shuffle; the deck holds %s"

	FoughtOver  Reason = "%s is being fought over; finish the battle first, or `undo` it"
	OverLimit   Reason = "%s takes at most %s, not %d; list fewer"
	NotAdmitted Reason = "%s may not enter %s, which is %s only; leave it out"
	OverBox     Reason = "that takes more of %s than the box has, which is %d; " +
		"list fewer, or take some off the table first"
	OverLine   Reason = "a %s {line} holds %s, not %d; list fewer"
	SharedPath Reason = "%s is %s's, and two {invaders} never share {a path}; " +
		"move %[2]s off it first with `set active` and `set line`"
	SecondBase      Reason = "%s already has {a base} on this {planet}; remove it first with `set base %s none`"
	NoGroundForBase Reason = "%s is for {fliers} only and takes no {base}; choose another {area}"
	NoSuchLevel     Reason = "%s has no level %d; use 0 to %d"
	WouldNotFit     Reason = "the pieces in %s would not fit; move them first"
	NoShield        Reason = "%s has no {shield}; leave it at no"

	AlreadyFighting  Reason = "a skirmish has been fought; `undo` back to before it"
	LeftOut          Reason = "the pairing leaves out %s; put each {unit} in front or in support"
	TooFewSkirmishes Reason = "there must be as many skirmishes as possible (C1); make %d"
	AssistInFront    Reason = "the %s is an assist {unit} and stays behind (C1); put another in front"
	CouldHit         Reason = "the %s cannot hit the %s, and %s could face a target (C1); change who faces whom"
	AllFought        Reason = "every skirmish has been fought; finish with `battle done`"
	NoSplash         Reason = "no splash is waiting for a victim; " +
		"to change a result, use `battle kill` or `battle spare`"
	NotSplashable Reason = "this splash cannot take %s; choose among %s"
	NoSuchFate    Reason = "%s has no %s in this battle that is not %s already; check the {unit}"
	Unfought      Reason = "skirmish %d has not been fought; play it with `battle play ATTACK/HEALTH`"

	NoDeal        Reason = "no {galaxy} with enough {points} can be dealt; name its {planets} with planets="
	OnlyInvades   Reason = "%s only invades; play another {faction}"
	NoInvader     Reason = "no {faction} is left to invade; play another {faction}"
	BadInvader    Reason = "%s cannot be that {invader}; name each once, and not your own {faction}"
	PlanetTwice   Reason = "%s is named twice; the box has one of each {planet}"
	TableFull     Reason = "the table takes at most %d {areas} and %d {paths}; use fewer"
	NoPoints      Reason = "this {galaxy} has no {points} to score (S2); name {a planet} that has some"
	TooFewPaths   Reason = "%d {invaders} need %d {paths}, and there are %d; add some, as in planets=%s:%d"
	NoGround      Reason = "no {area} here can take {a base}; name {a planet} with ground"
	HomeElsewhere Reason = "the home is on %s, which is not in the {galaxy}; " +
		"add it to planets=, or choose another home"
	HomeAloft Reason = "%s.%d is for {fliers} only and takes no {base}; choose another home"

	NotInvaded    Reason = "no {invader} holds %s; to move in, use `set area %[1]s player`"
	WonWithNobody Reason = "with none of your {units} left there you cannot have won; use `battle lost`"
	NoDefenders   Reason = "you have no {units} there to fight (C6); use `battle lost`, with no dead="
	WinnersStay   Reason = "only listed winners over the {area}'s limit retreat (P12); take out retreat="
	NotInBattle   Reason = "that is more of %s than the battle holds; %s has %s there"
	Unlisted      Reason = "your {units} in this battle are not listed; list them with `battle units UNIT,…`"
	NoBattle      Reason = "no battle is open; `draw` or `attack AREA` opens one"

	NoOrderToEnd Reason = "no order can end now; answer what is open first"

	BattleIsOpen Reason = "a battle is open in %s; " +
		"answer it first with `battle won`, `battle lost` or `battle auto`"
	QuestionIsOpen Reason = "a question is waiting; answer it first with `answer`"
	NoDeck         Reason = "this game has no action deck; use `draw`"
	OrderIsOpen    Reason = "an order is under way; finish it first"
	GameIsOver     Reason = "the game is over; `undo` goes back, and `new` starts another"
)

// Refuse words a refusal in the pack's terms.
func (b *Book) Refuse(reason Reason, subjects ...any) error {
	what, fix, _ := strings.Cut(b.Words.Say(string(reason), subjects...), "; ")
	return &Refusal{reason, what, fix}
}

// Refuse is the Book's, with the things on the table spelled as scripts do.
func (t Table) Refuse(reason Reason, subjects ...any) error {
	for i, subject := range subjects {
		switch id := subject.(type) {
		case board.Area:
			subjects[i] = t.AreaID(id)
		case board.Path:
			subjects[i] = PathID(id)
		case board.Planet:
			subjects[i] = t.PlanetID(id)
		case board.Side:
			subjects[i] = t.SideID(id)
		case board.Unit:
			subjects[i] = t.Units[id].ID
		case *board.Force:
			subjects[i] = t.Spell(id, " ")
		}
	}
	return t.Book.Refuse(reason, subjects...)
}
