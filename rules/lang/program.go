package lang

import (
	"slices"

	"invader/dice"
	"invader/internal/board"
)

// The limits on a program and on a run.
const (
	MaxWork    = 2_000_000 // in one run; a step is stepWork, and each part of a value is 1
	MaxCalls   = 200       // orders, cards and rows within each other
	MaxLuck    = 12        // rolls and questions in one condition, value or effect
	MaxMembers = 64        // of a set, deck, list or map
	MaxPiles   = 16        // of one deck
	MaxOptions = 12
	MaxChoices = 3      // in one action
	MaxCells   = 1024   // one for each card and option, and for each owner of each counter
	MaxCount   = 30_000 // in a counter or an answer, either side of 0
	MaxNumber  = 1_000_000_000

	stepWork = 40
)

// Program is a pack's rules, compiled.
type Program struct {
	Rules []*Rule  // an order, card or row is here once for each way in which it is called
	Steps []*Step  // by ID
	Names []string // of the rules as written, by Rule.Tally

	Origins []Origin // of Names

	Turn      *Rule             // or nil
	Moments   [NumMoments]*Rule // each calls its triggers; nil if there are none
	Actions   []*Action
	Modifiers []*Modifier
	Endings   []*Ending
	Questions []*Question
	Standing  *Formula // how well the player stands, higher being better; or nil
	Formulas  []*Formula

	Counters []*Counter // and options
	Decks    []*Deck
	Kinds    []Kind          // the pack's own types, from FirstOwn
	Map      *Map            // or nil, where areas are the board's
	Looks    map[string]Look // by id
	Guide    []Paragraph     // how to play
	Glossary []Paragraph     // the pack's own terms
	Lists    [][]Value
	Cells    int // how much of a Store it uses
}

// Kind is a set of the pack's own, an option's choices, or a deck's cards.
type Kind struct {
	Name    string
	Members []string
	Deck    *Deck // if they are cards
}

// Moment is when triggers fire.
type Moment uint8

// The moments.
const (
	OnSetup Moment = iota
	OnRound
	OnCard
	OnRegroup
	NumMoments
)

// Names lets packs spell a Moment.
func (Moment) Names() []string { return []string{"setup", "round", "card", "regroup"} }

// Origin is where something was written.
type Origin struct {
	File string
	Line int
}

// Rule is an order, trigger, card, row, action or turn.
type Rule struct {
	Name   string // its key, such as orders.attack
	Key    string // Name with the types that it is given; no two rules share one
	Tally  int    // its place in Program.Names and Machine.Fired
	Task   int    // if it is one of the host's orders, which, counting from 1
	Params []Type // its first slots: self and it, where it has them, and then others
	Slots  int
	Do     []*Step

	block
	linked bool
}

// Act is what a step does.
type Act uint8

// The acts. One written step is several of these, one within another.
const (
	Each   Act = iota // Do for each of Args[0]; Slot is the member, and the next slots what is left
	Pick              // Do for one of Args[0], in Slot; with none, Else
	Repeat            // Do, Args[0] times; Slot is how many are left
	Break             // ends the Repeat that owns Slot
	Let               // puts Args[0] in Slot
	If                // Do if Args[0] holds, and otherwise Else
	Say               // Text
	Add               // Args[0] to Counter, whose owners are the other Args
	Put               // as Add, but sets it
	Call              // Rules[0], with Args
	Roll              // Dice, and calls Rules[total - lowest]
	Draw              // from Deck to Pile, and calls any Rules[face], with Args and the card; with none, Else
	Shift             // the cards Args[0] to Pile of Deck, at Depth
	Mix               // Deck's discards into it
	End               // with Ending
	Do                // Verb, with Args
)

// Step is one thing that a rule does. What a run reads most comes first, to share the processor's cache lines.
type Step struct {
	ID       int
	Slot     int
	Self     int // its slot, or -1
	Citation int // the host's number for Cites, or -1
	linkage

	Act       Act
	Inherited bool // it is in a file of built-in orders
	Fires     bool // reaching it counts as its rule's firing
	Args      []*Expr
	Verb      *Verb
	Rule      *Rule
	Scope     []Type // of the slots in use as it starts
	Do, Else  []*Step
	Prefer    []Preference
	Weight    *Expr
	Counter   *Counter
	Rules     []*Rule
	Dice      dice.Dice
	Deck      *Deck
	Pile      Pile
	Depth     Depth
	Ending    *Ending
	Text      Text
	Name      string // of its member or value, or what it calls
	Cites     string // the `rule` that it or a step around it gives
	Source    board.Source
	Origin
}

// Preference narrows a pick to the candidates with the highest Sign × Value.
type Preference struct {
	Value *Expr
	Sign  Value
	Text  string
}

// Text is words with values among them: Words[0], Values[0], Words[1] and so on.
type Text struct {
	Words  []string
	Values []*Expr
}

// Op is what an Expr works out.
type Op uint8

// The operations, on Args unless they say otherwise.
const (
	Const Op = iota // N
	Slot            // N
	Named           // the host's N-th name, as the side Args[0] means it
	Get             // Word
	Read            // Counter, of its owners
	Datum           // Data[Args[0] - N]; beyond Data, its nearest end
	Dice
	Ask // Question, with Prompt; Args[0], if any, is a simulated answer
	Not
	And
	Or
	Equal
	Unequal
	Less
	AtMost
	More
	AtLeast
	Plus
	Minus
	Times
	Over
	Min
	Max
	In       // Args[0] is among Args[1]
	All      // the members of its type
	Only     // the set of one member
	Members  // the set of a list's members
	Item     // of a list, counting from 1
	Where    // those of Args[0] for which Args[1] holds, each in slot N
	Count    // of a set or a list
	Sum      // of Args[1] over Args[0], each in slot N
	Highest  // likewise, or 0
	Lowest   // likewise
	Near     // an area's neighbours
	Distance // in links
	AsPlace
	Cards // in pile N of Deck
	Left  // how many cards Deck can still give
	Top   // the card of Args[0] that is known to lie highest
)

// Expr is a value to work out.
type Expr struct {
	Op       Op
	Type     Type
	Secret   bool // it tells of a hidden counter
	N        Value
	reckon   reckoner
	Args     []*Expr
	Size     int // of its tree
	Word     *Word
	Counter  *Counter
	Data     []Value
	Dice     dice.Dice
	Deck     *Deck
	Question *Question
	Prompt   *Text
	Name     string // of a slot, datum or constant
	Text     string // as written
}

// Counter is a number that the game keeps, or an option that set-up fixes.
type Counter struct {
	ID, About       string
	Type            Type // Number, but for an option with choices and a counter that Stands
	Start, Min, Max Value
	Starts          []Value // by owner, if it Stands
	Per             []Type  // at most two
	Quiet, Hidden   bool
	Option          bool
	Cell            int
}

// Question is something that only the player knows.
type Question struct {
	ID       string
	Type     Type // Truth or Number
	Min, Max Value
	Guessed  bool // a simulated game takes any answer as likely
}

// Ending is a way for the game to end.
type Ending struct {
	ID, Text string
	If       *Expr // or nil
	Won      bool
	Source   board.Source
	Slots    int
	Tally    int
	Origin
}

// Formula is a value with no luck in it, which the host has worked out when it needs to.
type Formula struct {
	Value     *Expr
	Inherited bool
	Slots     int
	Origin
}

// Stat is what a modifier adds to.
type Stat uint8

// The stats.
const (
	Attack Stat = iota
	Health
	LineLimit
	NumStats
)

// Modifier adds to a side's stats while a condition holds. The side is slot 0.
type Modifier struct {
	ID     string
	Sides  *Expr // a set
	If     *Expr // or nil
	Adds   [NumStats]*Expr
	Source board.Source
	Tally  int // Machine.Fired counts each time that it is found to add anything
	Slots  int
	Origin
}

// Action is something that the player may do. Its choices are its rule's Params.
type Action struct {
	ID      string
	Text    Text
	Hint    Text     // what it will do, and the odds; may be empty
	Refusal Text     // why If does not hold; may be empty
	Names   []string // of the choices
	Choices []*Expr  // sets; each may use the choices before it
	If      *Expr    // or nil
	Costs   []*Step  // each an Add of the price, which Play takes away
	Rule    *Rule
	Origin

	flat, varying []*Step // the Costs that are the same whatever is chosen, and the others
	allowed       sifter  // puts If to the candidates for the last choice; nil if either is lacking
}

// Innermost is the slot of the step's innermost member that has one of some types, or -1.
func (s *Step) Innermost(types ...Type) int {
	for slot, t := range slices.Backward(s.Scope) {
		if slices.Contains(types, t) {
			return slot
		}
	}
	return -1
}

// values is what a step works out before it acts.
func (s *Step) values() []*Expr {
	if s.Act == Say {
		return s.Text.Values
	}
	return s.Args
}

// Find is the first part of a value, which may be nil, that passes a test.
func (e *Expr) Find(test func(*Expr) bool) *Expr {
	if e == nil || test(e) {
		return e
	}
	for _, arg := range e.Args {
		if found := arg.Find(test); found != nil {
			return found
		}
	}
	return nil
}

// Size is how many ids a type of member has.
func (p *Program) Size(t Type) int {
	switch {
	case t >= FirstOwn:
		return len(p.Kinds[t-FirstOwn].Members)
	case t == Area && p.Map != nil:
		return len(p.Map.Areas)
	case t == Side:
		return board.MaxSides
	case t == Planet:
		return board.MaxPlanets
	case t == Path:
		return board.MaxPaths
	}
	return t.Pages() * MaxMembers
}

// Members is the ids of a type that the program itself names, or nil.
func (p *Program) Members(t Type) []string {
	switch {
	case t.IsMember() && t >= FirstOwn:
		return p.Kinds[t-FirstOwn].Members
	case t == Area && p.Map != nil:
		return p.Map.Areas
	}
	return nil
}

var typeNames = [FirstOwn]string{
	"number", "condition", "side", "area", "planet", "path", "unit", "kind of unit", "resource", "building", "place",
	"reason",
}

// TypeName is a noun for a type.
func (p *Program) TypeName(t Type) string {
	switch {
	case t&SetOf != 0:
		return p.TypeName(t.Member()) + " set"
	case t&ListOf != 0:
		return p.TypeName(t.Member()) + " list"
	case t < FirstOwn:
		return typeNames[t]
	case p.Kinds[t-FirstOwn].Deck != nil:
		return p.Kinds[t-FirstOwn].Name + " card"
	}
	return p.Kinds[t-FirstOwn].Name + " member"
}

// Uses tells whether any rule has a verb.
func (p *Program) Uses(verb string) bool {
	return slices.ContainsFunc(p.Steps, func(s *Step) bool { return s.Verb != nil && s.Verb.Name == verb })
}
