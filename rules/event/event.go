// Package event is what the rules tell and ask. They tell a Listener of each event, which
// cites its numbered rule, and they ask a Decider for each roll, pick and choice.
package event

import "invader/internal/board"

// Kind says what happened.
type Kind uint8

// The kinds of event. The comments name the fields that each one fills.
const (
	Started     Kind = iota // To: the player's home
	LinedUp                 // Side, To, Units
	Shuffled                //
	CardDrawn               // N: its place in the deck, or -1
	Ordered                 // Side, N: the Task
	Skipped                 // N: the Faction
	Picked                  // Side, N: the Topic, To, Options
	Rolled                  // Side, Unit if in battle, N: the total
	Supported               // Side, Unit, N: the total of a support roll
	Idle                    // Side, Cause, From, To, Unit
	BasePlaced              // Side, To
	Built                   // Side, Unit, To, N: the Building or -1, Into: the unit it stands in for
	Activated               // Side, To
	Morphed                 // Side, Unit, Into, To
	Fused                   // Side, Unit, Into, To, Units: the one that came
	Sent                    // Side, Units, From, To
	Engaged                 // Side, To: a battle opens
	Taken                   // To: the player walks in
	Paired                  //
	Skirmished              // N: which
	Splashed                // Side: the victim's, Unit
	Overruled               // Side, Unit, N: its Fate
	Decided                 // Side: who has the area, To
	Killed                  // Side, Units, From
	Stayed                  // Side, Units, To
	Retreated               // Side, Units, From, To
	Destroyed               // Side, Units, From
	Raised                  // Side, N: the Building
	Depleted                // Side, To
	Regrouped               //
	BaseRemoved             // Side, From
	Scored                  // N, Options: the areas
	RoundBegan              //
	Ended                   // Cause
	Planned                 // Side
	Reasoned                // Side, N: the place in its plan, or -1
	Reported                // Side, Cause, To: a line of the journal
	Alerted                 // Side
	Funded                  // Side, N
	Launched                // Side, N: the Mission, To, Units
	Operated                // Side, N: the Mission, Cause, From, To, Units
	Marched                 // Units, From, To: the player's attackers leave a list
	CardsLost               // Options: the areas
	CardsGained             // Options: the areas
	KindCount
)

// KindNames spells each Kind as JSON does.
var KindNames = [KindCount]string{
	"start", "line-up", "shuffle", "card", "order", "skip", "pick", "roll", "support", "nothing", "base", "build", "activate",
	"morph", "fusion", "send", "battle", "take", "pairing", "skirmish", "splash", "overrule", "outcome", "losses", "stay",
	"retreat", "destroy", "research", "deplete", "regroup", "remove-base", "score", "round", "end",
	"plan", "reason", "journal", "alert", "funds", "launch", "operation", "march", "lose-income", "gain-income",
}

func (k Kind) String() string { return KindNames[k] }

// Cause says why nothing happened, why the game ended, or what came of something.
type Cause uint8

// The causes.
const (
	NoCause Cause = iota
	NoBaseSite
	Besieged
	NoFigure
	NoRoom
	LinesFull
	EmptyLine
	NoMarchers
	NoTarget
	AllyThere
	Waiting
	AllResearched
	NothingToDeplete

	EnoughPoints
	TooFewPoints
	WipedOut
	Starved

	// What an operation did.
	MovedOn
	Returned
	FoundNobody
	StoodBy
	DugIn
	Hit
	Spent
	Delivered
	Broken
	Stands
	Captured
	Freed
	Swept

	// What the journal records.
	Sighted
	Fought
	Spotted
	MissedCheckIn
	FoundRemains
	LostTrack
	LostUnits
	CauseCount
)

// CauseNames spells each Cause as JSON does.
var CauseNames = [CauseCount]string{
	"", "no-base-site", "besieged", "no-figure", "no-room", "lines-full", "empty-line", "no-marchers", "no-target",
	"ally-there", "waiting", "all-researched", "nothing-to-deplete", "enough-points", "too-few-points", "wiped-out", "starved",
	"moved-on", "returned", "found-nobody", "stood-by", "dug-in", "hit", "spent", "delivered", "broken", "stands", "captured", "freed", "swept",
	"seen", "battle", "search", "investigation", "remains", "lost-track", "loss",
}

func (c Cause) String() string { return CauseNames[c] }

// Event is one thing that a rule did.
type Event struct {
	Kind       Kind
	Rule       Rule
	Side       board.Side
	Cause      Cause
	From, To   board.Place
	Unit, Into board.Unit
	N          int32
	Also       Rules  // other rules that had a say
	Options    uint64 // a Set, of what the Kind says
	Units      board.Force
}

// Listener hears each event as it happens, with the position just after it.
// The event is only valid during the call.
type Listener interface{ Hear(*Event) }
