// Package language reads the rules that a pack writes in TOML, checks them and compiles them for
// package lang. docs/language.md is the reference.
//
// Merge a struct that embeds File. Then call New, ask the Compiler for the rules that the host
// starts itself, and call Finish. Problems and warnings go to the tomlfile.Checker.
//
// An order, card or row is compiled once for each way in which it is called, as the types of
// `it` and `self` come from the caller. So every name is resolved, and every type checked, at load.
package language

import (
	"invader/internal/tomlfile"
	"invader/rules/lang"
)

type (
	loose = tomlfile.Loose
	ref   = tomlfile.Ref
	value = tomlfile.Value
)

// File is the language's part of a pack.
type File struct {
	Guide     tomlfile.Named[string]                `key:"guide" range:"0,24" doc:"How to play: a paragraph under each heading, printed first among the tables."`
	Glossary  tomlfile.Named[string]                `key:"glossary" range:"0,200" doc:"The pack's own terms, each with a sentence or two. One may replace a general term."`
	Areas     tomlfile.Named[Area]                  `key:"areas" range:"0,64" doc:"A map of linked areas, for a pack with no planets."`
	Lanes     tomlfile.Named[Lane]                  `key:"lanes" whole:"" range:"0,12" doc:"Rows of areas, along which things advance."`
	Looks     tomlfile.Named[Look]                  `key:"looks" doc:"How a counter, area, lane, tag, card or member is shown."`
	Sets      tomlfile.Named[tomlfile.Named[loose]] `key:"sets" rows:"" range:"0,24" doc:"Sets of the pack's own. Each member is a table of its data."`
	Lookups   tomlfile.Named[tomlfile.Named[loose]] `key:"lookups" whole:"" doc:"Values by number (3), run of numbers (1-3) or member."`
	Options   tomlfile.Named[Option]                `key:"options" range:"0,12" doc:"What the player chooses at set-up."`
	Counters  tomlfile.Named[Counter]               `key:"counters" doc:"Numbers that the game keeps."`
	Questions tomlfile.Named[Question]              `key:"questions" doc:"What rules may ask the player."`
	Decks     tomlfile.Named[Deck]                  `key:"decks" range:"0,16" doc:"Decks of cards."`
	Tables    tomlfile.Named[Table]                 `key:"tables" doc:"Tables to roll on."`
	Turn      Step                                  `key:"turn" doc:"What the opponent does on its turn."`
	Orders    tomlfile.Named[Order]                 `key:"orders" whole:"" doc:"Rules that others call by name."`
	Triggers  tomlfile.Named[Trigger]               `key:"triggers" whole:"" doc:"Rules that fire at a moment of the game."`
	Modifiers tomlfile.Named[Modifier]              `key:"modifiers" whole:"" doc:"Bonuses that last while a condition holds."`
	Endings   tomlfile.Named[Ending]                `key:"endings" whole:"" doc:"The ways in which the game ends."`
	Actions   tomlfile.Named[Action]                `key:"actions" whole:"" doc:"What the player may do."`
}

// Area is a place on a linked map.
type Area struct {
	tomlfile.At
	Links []ref `key:"links" doc:"Its neighbours. A link runs both ways."`
	Tags  []ref `key:"tags" doc:"Words that hold for it as conditions."`
	Data  loose `key:"data" doc:"Its own numbers, truths, names and lists."`
	Spot  []int `key:"at" range:"2,2" doc:"Its column and row on the drawn map, from 1."`
}

// Lane is a row of areas.
type Lane struct {
	tomlfile.At
	Areas []ref `key:"areas" need:"" range:"2,64" doc:"From the far end to the near one. Each is linked to the next."`
}

// Look is how something is shown.
type Look struct {
	tomlfile.At
	Title  string `key:"title" range:"1,40" doc:"What an area, lane, card or member is called."`
	Symbol string `key:"symbol" range:"1,2" doc:"Its mark on the map."`
	Colour ref    `key:"colour" doc:"Its colour, as #rrggbb."`
	About  string `key:"about" doc:"One line on what it is or does."`
}

// Option is a number or a choice that is fixed at set-up.
type Option struct {
	tomlfile.At
	About   string `key:"about" doc:"What set-up says of it."`
	Choices []ref  `key:"choices" range:"2,64" doc:"The choices. Without them it is a number."`
	Min     int    `key:"min" range:"-30000,30000" doc:"The least number."`
	Max     int    `key:"max" range:"-30000,30000" default:"9" doc:"The greatest number."`
	Default loose  `key:"default" doc:"What it is unless chosen; otherwise the first choice, or the number nearest 0."`
}

// Counter is a number that the game keeps.
type Counter struct {
	tomlfile.At
	Start  int   `key:"start" range:"-30000,30000" doc:"What it starts at." worked:"to work it out, set the counter in a trigger that has on = \"setup\""`
	Min    int   `key:"min" range:"-30000,30000" doc:"It stops here going down."`
	Max    int   `key:"max" range:"-30000,30000" default:"9999" doc:"It stops here going up."`
	Per    []ref `key:"per" range:"0,2" doc:"Who each has one: invader, area, planet, path or a set of the pack's, or a pair of those."`
	Quiet  bool  `key:"quiet" doc:"Its changes are no instruction."`
	Hidden bool  `key:"hidden" doc:"It is a secret until the game ends."`

	StartIn []ref `key:"start_in" range:"1,64" doc:"It holds an area and no number, and starts here: one area for all owners, or one for each."`
}

// Answer is a kind of question.
type Answer uint8

// Names lets packs spell an Answer.
func (Answer) Names() []string { return []string{"yes-no", "number"} }

// Question is something that only the player knows.
type Question struct {
	tomlfile.At
	Text      loose  `key:"text" need:"" doc:"The question. {VALUE} is filled in."`
	Kind      Answer `key:"kind" doc:"What sort of answer it takes."`
	Min       int    `key:"min" range:"-30000,30000" doc:"The least answer."`
	Max       int    `key:"max" range:"-30000,30000" default:"999" doc:"The greatest answer."`
	Simulated loose  `key:"simulated" doc:"How a simulated game answers. Otherwise all answers are as likely."`
}

// Deck is some cards.
type Deck struct {
	tomlfile.At
	Cards     tomlfile.Named[Card] `key:"cards" need:"" whole:"" range:"1,64" doc:"Its cards, each written as cards.NAME = { do = [STEPS] }."`
	Piles     []ref                `key:"piles" range:"0,13" doc:"Its piles, besides deck, discards and out."`
	To        ref                  `key:"to" default:"discards" doc:"The pile that a drawn card goes to."`
	Reshuffle bool                 `key:"reshuffle" default:"true" doc:"The discards are shuffled in when a card is needed and there is none."`
	Unseen    int                  `key:"unseen" range:"0,63" doc:"How many cards of each stage are left out, unseen."`
	Do        loose                `key:"do" doc:"The steps for any card, after its own."`
	Empty     loose                `key:"empty" doc:"The steps when there is no card to draw."`
}

// Table is rows to roll on.
type Table struct {
	tomlfile.At
	Dice ref                  `key:"dice" need:"" doc:"The dice, such as 2d6."`
	Rows tomlfile.Named[Step] `key:"rows" need:"" whole:"" doc:"A step for each total or run of totals, written as rows.1-3 = { do = [STEPS] }."`
}

// Modifier is a bonus.
type Modifier struct {
	tomlfile.At
	Side      loose `key:"side" need:"" doc:"Whom it is for: invaders, player or a faction."`
	If        loose `key:"if" doc:"It lasts while this holds."`
	Attack    loose `key:"attack" doc:"What it adds to attack."`
	Health    loose `key:"health" doc:"What it adds to health."`
	LineLimit loose `key:"line_limit" doc:"What it adds to the length of a line."`
}

// Result is how an ending leaves the player.
type Result uint8

// Names lets packs spell a Result.
func (Result) Names() []string { return []string{"lost", "won"} }

// Ending is a way for the game to end.
type Ending struct {
	tomlfile.At
	If     loose  `key:"if" doc:"When it comes. Without one, only the effect end brings it."`
	Result Result `key:"result" need:"" doc:"How it leaves the player: won or lost."`
	Text   string `key:"text" doc:"What is said."`
}

// Action is something that the player may do.
type Action struct {
	tomlfile.At
	Text    loose `key:"text" doc:"What a menu calls it. {VALUE} is filled in."`
	Hint    loose `key:"hint" doc:"What it will do, and the odds. {VALUE} is filled in."`
	Choose  loose `key:"choose" doc:"A name for each choice, with the set that it is made from."`
	If      loose `key:"if" doc:"It is offered only while this holds."`
	Refusal loose `key:"refusal" doc:"What is said when its if does not hold. {VALUE} is filled in."`
	Cost    loose `key:"cost" doc:"Counters, each with how much of it is paid."`
	Do      loose `key:"do" doc:"The steps."`
}

// StepKeys is the keys of a step, wherever it stands.
type StepKeys struct {
	Each   loose `key:"each" doc:"A set. The step is done once for each member."`
	Pick   loose `key:"pick" doc:"A set. The step is done for one member."`
	Prefer loose `key:"prefer" doc:"Conditions, or most or least of a value, that narrow a pick in turn."`
	Weight loose `key:"weight" doc:"How likely each candidate of a pick is."`
	As     loose `key:"as" doc:"A name for the member."`
	Let    loose `key:"let" doc:"Names for values, each worked out once."`
	If     loose `key:"if" doc:"A condition."`
	Do     loose `key:"do" doc:"The steps when it holds."`
	Else   loose `key:"else" doc:"The steps when it does not, or when there is nothing to pick."`
	Repeat loose `key:"repeat" doc:"How many times the whole step is done, at most."`
	While  loose `key:"while" doc:"The whole step is done again and again while this holds."`
	Rule   loose `key:"rule" doc:"The rule that why shows."`
	Source loose `key:"source" doc:"Whose rule it is."`
}

// Step is a turn or a table's row.
type Step struct {
	tomlfile.At
	StepKeys
}

// Order is a step that others call by name.
type Order struct {
	tomlfile.At
	With []ref `key:"with" range:"0,4" doc:"Names that it takes from its caller, besides it and self."`
	StepKeys
}

// Trigger is a step that fires at a moment.
type Trigger struct {
	tomlfile.At
	On lang.Moment `key:"on" need:"" doc:"When it fires: setup, round, card or regroup."`
	StepKeys
}

// Card is a step that is drawn.
type Card struct {
	tomlfile.At
	Copies int   `key:"copies" range:"1,64" default:"1" doc:"How many there are."`
	Stage  int   `key:"stage" range:"1,60" default:"1" doc:"Each stage is shuffled alone, and lies on the next."`
	Start  ref   `key:"start" default:"deck" doc:"The pile that it starts in."`
	To     ref   `key:"to" doc:"The pile that it goes to when drawn, if not the deck's usual one."`
	Data   loose `key:"data" doc:"Its own numbers, truths, names and lists."`
	StepKeys
}
