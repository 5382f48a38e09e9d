package event

import "slices"

// Kind says what happened.
type Kind uint8

// The kinds of event. The comments name the fields that each one fills.
const (
	NoKind  Kind = iota
	Started      // To: the player's home
	LinedUp      // Side, To, Units
	Shuffled
	CardDrawn  // Card
	Ordered    // Side, Task
	Skipped    // Faction
	Picked     // Side, Topic, To, Options
	Rolled     // Side, Total, and Unit if in battle
	Supported  // Side, Unit, Total
	Idle       // Side, Hindrance, From, To, Unit
	BasePlaced // Side, To
	Built      // Side, Unit, To, Building or Extra, Into: the unit that it stands in for
	Activated  // Side, To
	Morphed    // Side, Unit, Into, To
	Fused      // Side, Unit, Into, To, Units: the one that came
	Sent       // Side, Units, From, To
	Engaged    // Side, To: a battle opens
	Taken      // To: the player walks in
	Paired
	Skirmished // Skirmish
	Splashed   // Side: the victim's, Unit
	Overruled  // Side, Unit, Fate
	Decided    // Side: who has the area, To
	Killed     // Side, Units, From
	Stayed     // Side, Units, To
	Retreated  // Side, Units, From, To
	Destroyed  // Side, Units, From, and To if an old list says that it is full
	Raised     // Side, Building
	Depleted   // Side, To
	Regrouped
	BaseRemoved // Side, From
	Scored      // Points, Areas
	RoundBegan
	Ended       // Ending
	Planned     // Side
	Reasoned    // Side, Proposal
	Reported    // Side, Report, To
	Alerted     // Side
	Funded      // Side, Funds
	Launched    // Side, Mission, From, To, Units
	Operated    // Side, Mission, Result, From, To, Units
	Marched     // Units, From, To: the player's attackers leave a list
	CardsLost   // Areas
	CardsGained // Areas
	TurnTaken   // the pack's own turn begins
	Placed      // Side, Unit, To: a written rule takes it from the box
	Removed     // Side, From, Units; or of the player's unlisted ones Total, and Extra for the dearest
	Razed       // Side, From: a written rule removes a base
	Swapped     // Side: who had From, To
	Awarded     // Points, which may be below 0
	Renewed     // To: it is no longer depleted

	// The tracked player's. Cards are in Options.
	PlanFixed
	OrderBegan     // To
	Dropped        // To
	Collected      // the round's income is banked
	Paid           // Resource, Total, and To if workers go on an area's card
	Overworked     // To
	Hired          // Total, and Extra if a written rule gives them
	WorkersDied    // Total, From
	WorkersBack    // Total
	TransportBuilt // From, To
	TransportLost  // From, To
	Fitted         // Item
	ShieldSwitched // Extra: it is now on
	UsedUp         // Unit, To: where it stood, Into
	BaseMoved      // From, To
	Studied        // Item, and the card that is kept
	CardsDrawn     // the cards, or Total if the program keeps no hand
	CardsPlayed    // the cards, Skirmish, and Extra if it is the deck's top
	Discarded      // the cards
	EventDrawn
	EventsRead  // the cards
	EventPlayed // Item

	// No rule emits these. They are what else the player is told, and the answers to commands that only look.
	Reminder
	Said
	Counted
	Tested
	Drew
	Shifted
	Asked
	Answered
	Acted
	Modified
	Fired
	OutOfReach
	Corrected
	Remark
	Retraced
	Restored
	OlderLine
	ShowLine
	LookLine
	WhyLine
	LogLine
	OddsLine
	ForecastLine
	InspectLine
	TablesLine
	RuleLine
	HelpLine
	PicksLine
	HintLine

	KindCount
)

var kindNames = [KindCount]string{
	"", "start", "line-up", "shuffle", "card", "order", "skip", "pick", "roll", "support", "nothing", "base",
	"build", "activate", "morph", "fusion", "send", "battle", "take", "pairing", "skirmish", "splash", "overrule",
	"outcome", "losses", "stay", "retreat", "destroy", "research", "deplete", "regroup", "remove-base", "score",
	"round", "end", "plan", "reason", "journal", "alert", "funds", "launch", "operation", "march", "lose-income",
	"gain-income", "turn", "place", "remove", "raze", "swap", "points", "renew",
	"plan-orders", "your-order", "pass", "collect", "pay", "force", "hire", "lose-workers", "recall-workers",
	"transport", "lose-transport", "module", "shield", "use-up", "move-base", "technology", "draw-cards", "play-cards",
	"discard", "draw-event", "read-events", "play-event",
	"reminder", "say", "counter", "condition", "draw", "move-cards", "question", "answer", "action", "modifier",
	"trigger", "out-of-reach", "set", "note", "retrace", "restore", "older", "show", "look", "why",
	"log", "odds", "forecast", "inspect", "tables", "rule", "help", "picks", "hint",
}

// Names spells each Kind as JSON does.
func (Kind) Names() []string { return kindNames[:] }

func (k Kind) String() string { return kindNames[k] }

// MarshalText implements encoding.TextMarshaler.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler. A name that is not known is NoKind.
func (k *Kind) UnmarshalText(name []byte) error {
	*k = Kind(max(0, slices.Index(kindNames[:], string(name))))
	return nil
}
