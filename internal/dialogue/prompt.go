package dialogue

import (
	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/internal/prefs"
	"invader/internal/recap"
	"invader/rules/combat"
)

// Kind is the kind of answer that a prompt takes.
type Kind uint8

// The kinds of answer. With any of them, the prompt's actions are answers too.
const (
	Choice  Kind = iota // one of the options
	Form                // changes to the options, and then Accept
	Force               // a form whose options count units
	Place               // one of the options, each of which is a place on the board
	Roll                // a total from Low to High, for Type
	Number              // a number from Low to High, for Type
	Text                // a line, for Type
	Turn                // Accept, after the checklist and the player's move; any options are their actions or orders
	Query               // in place of the turn: one of the actions, or with Type a number from Low to High
	Step                // in a battle: Accept, or one of the options
	Card                // in a battle: a combat card, for Type
	Pairing             // in a battle: a form whose options are each camp's units, and then the skirmishes
)

// Backdrop is what a prompt is best shown with.
type Backdrop uint8

// The backdrops.
const (
	Board Backdrop = iota // or the battle, while one is being fought
	Start                 // the program's name
	Alone
)

// Prompt is an open question, with its legal answers and what each does.
// An answer that gives an error has changed nothing, and the question stands.
type Prompt struct {
	Serial  int // differs for each question that is opened
	Kind    Kind
	Title   string
	Message []Span
	Options []Option
	Default int    // among the options
	Accept  Action // its Do is nil if there is none
	Actions []Action

	Type      func(text string) error
	Draft     string // what has been typed so far
	Low, High int
	Hint      func(text string) []Span   // on a draft
	Complete  func(text string) []string // whole lines

	Rows []narrate.Term // the invader's, to show with a battle's question if there is room

	Backdrop Backdrop
	Banner   string        // over a prompt that stands alone, in place of the game's name
	Galaxy   *game.Game    // to show in place of the game, during set-up
	Preview  *game.Game    // to show in place of the game, as an order's draft would leave it
	Skirmish int           // in a battle, the one that is asked about, if it is past the next
	Recap    *recap.Recap  // of a game that is over
	Fight    *combat.Fight // to show in place of the battle's, while it is rearranged

	// Line is the whole question in one line, to be said after Before. It leaves the
	// options unsaid unless they are Listed. With no Line, the title and the options do.
	Line   string
	Before []string
	Listed bool
	read   func(notation.Line) error // takes a typed line that says more than one option does
}

// Option is one line of a list.
type Option struct {
	Label  string
	Aside  string      // follows the label
	Badge  prefs.Badge // of whom the label is about
	Value  Span
	Flips  bool   // its value is a switch in other words than yes and no
	About  string // explains it
	ID     string // names it in a typed line, as its label does
	Mark   string // a letter or a digit that belongs to it
	Place  board.Place
	Areas  board.Areas // of the pack's own map, that it stands for
	Barred string      // why it is not possible now; choosing it says so
	Choose func() error
	Adjust func(by int) error // changes its value
}

// Press chooses an option, or else moves its value on.
func (o Option) Press() error {
	if o.Choose == nil {
		return o.Adjust(1)
	}
	return o.Choose()
}

// Action is an answer that stands beside the options.
type Action struct {
	Verb  Verb
	Label string
	Brief string // a shorter label; "" for one that is seldom needed
	Do    func() error
}

// Verb names an action. A text names one in backquotes, for a front end to put its own key or button there.
type Verb string

// The verbs.
const (
	Enter     Verb = "enter"
	Clear     Verb = "clear"
	Other     Verb = "other" // the second way out of a form
	Take      Verb = "take"
	Base      Verb = "base"
	Attack    Verb = "attack"
	Deplete   Verb = "deplete"
	Gain      Verb = "gain a point"
	Lose      Verb = "lose a point"
	EndCard   Verb = "endcard"
	Shield    Verb = "shield"
	Regroup   Verb = "regroup"
	End       Verb = "end"
	Reorder   Verb = "reorder"
	Intercept Verb = "intercept"
	Correct   Verb = "correct"
	Rethink   Verb = "rethink"
	Undo      Verb = "undo"
	Redo      Verb = "redo"
	RedoOlder Verb = "redo older"
	Arrange   Verb = "arrange"
	Muster    Verb = "muster"
	Ability   Verb = "ability"
	Overrule  Verb = "overrule"
	Retreat   Verb = "retreat"
	Hide      Verb = "hide"
	Auto      Verb = "auto"
	Act       Verb = "act"
	Side      Verb = "side"
	Hint      Verb = "hint"
	Rows      Verb = "rows"
	Affirm    Verb = "yes"
	Deny      Verb = "no"
)

// Span is a run of text in one tone.
type Span struct {
	Text  string
	Tone  Tone
	Badge prefs.Badge // of whom it names
}

// Tone is how much a span matters, and how.
type Tone uint8

// The tones.
const (
	Plain Tone = iota
	Faint
	Strong
	Good
	Bad
	Yes   // a switch that is on
	Key   // a verb, for the front end to name in its own way
	Break // a space that starts a new paragraph
)

func plain(text string) Span { return Span{Text: text} }

func faint(text string) Span { return Span{Text: text, Tone: Faint} }

func strong(text string) Span { return Span{Text: text, Tone: Strong} }

func message(text string) []Span { return []Span{plain(text)} }

// Switch is the value of something that is on or off.
func Switch(on bool) Span {
	if on {
		return Span{Text: "yes", Tone: Yes}
	}
	return faint("no")
}

// option is a line that is only chosen.
func option(label, about string, choose func() error) Option {
	return Option{Label: label, About: about, Choose: choose}
}

// accept is the action that closes a form.
func accept(label string, do func() error) Action { return Action{Enter, label, label, do} }

// offer adds an action to a prompt.
func (p *Prompt) offer(verb Verb, label, brief string, do func() error) {
	p.Actions = append(p.Actions, Action{verb, label, brief, do})
}

func (p *Prompt) add(options ...Option) { p.Options = append(p.Options, options...) }
