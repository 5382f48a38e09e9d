package sim

import (
	"cmp"
	"slices"

	"invader/internal/board"
	"invader/rules"
	"invader/rules/headquarters"
)

// ChoiceKind is what sort of thing the player chooses.
type ChoiceKind string

// The kinds.
const (
	ActionChoice     ChoiceKind = "action" // a pack's own
	OrderChoice      ChoiceKind = "order"
	UnitChoice       ChoiceKind = "unit"
	BuildingChoice   ChoiceKind = "building"
	ModuleChoice     ChoiceKind = "module"
	TechnologyChoice ChoiceKind = "technology"
	PieceChoice      ChoiceKind = "piece" // any other purchase
)

var choiceKinds = []ChoiceKind{
	ActionChoice, OrderChoice, UnitChoice, BuildingChoice, ModuleChoice, TechnologyChoice, PieceChoice,
}

// option is something that the player may choose, wherever and whenever.
type option struct {
	kind ChoiceKind
	name string
}

var attacking = option{OrderChoice, "attack"}

// optionOf is what a move chooses, if anything. An order that was planned was chosen then.
func optionOf(t rules.Table, move rules.Move) (option, bool) {
	switch m := move.(type) {
	case rules.Act:
		return option{ActionChoice, t.Program.Actions[m.Action].ID}, true
	case *rules.PlanOrder:
		return option{OrderChoice, m.Kind.String()}, true
	case *rules.Begin:
		return option{OrderChoice, m.Kind.String()}, !t.Own.Plan.Fixed
	case *headquarters.Intercept:
		return option{OrderChoice, "intercept"}, true
	case *rules.March:
		return attacking, !t.Friendly().Has(m.To)
	case *rules.Recruit:
		return option{UnitChoice, t.Units[m.Unit].ID}, true
	case rules.Raise:
		return option{BuildingChoice, t.Faction(board.Player).Buildings[m.Building].ID}, true
	case rules.Fit:
		return option{ModuleChoice, m.Subject(t)}, true
	case rules.Study:
		return option{TechnologyChoice, m.Subject(t)}, true
	case rules.Found:
		return option{PieceChoice, "base"}, true
	case rules.Hire:
		return option{PieceChoice, "worker"}, true
	case rules.Launch:
		return option{PieceChoice, "transport"}, true
	}
	return option{}, false
}

type options map[option]bool

func (set options) add(t rules.Table, moves ...rules.Move) {
	for _, move := range moves {
		if o, ok := optionOf(t, move); ok {
			set[o] = true
		}
	}
}

// use counts the turns in which an option was legal and was taken, and likewise the single picks.
type use struct{ legal, taken, offers, picks int64 }

// Choice is how often the expert took something. A turn is all that the player does before one card.
type Choice struct {
	Kind  ChoiceKind `json:"kind"`
	Name  string     `json:"name"`
	Legal int64      `json:"turns_legal"`
	Taken int64      `json:"turns_taken"`
	Share Estimate   `json:"share_of_turns"`
	// Picks is the share of the single picks at which it was legal; nil for a part of an order.
	Picks *Estimate `json:"share_of_picks,omitempty"`
}

// choicesOf lists the pack's actions and whatever else was ever legal, by kind, and the most taken first.
func choicesOf(book *rules.Book, stories []*story) []Choice {
	uses := map[option]use{}
	for _, action := range book.Program.Actions {
		uses[option{ActionChoice, action.ID}] = use{}
	}
	for _, s := range stories {
		for o, u := range s.uses {
			sum := uses[o]
			uses[o] = use{sum.legal + u.legal, sum.taken + u.taken, sum.offers + u.offers, sum.picks + u.picks}
		}
	}
	choices := []Choice{}
	for o, u := range uses {
		c := Choice{Kind: o.kind, Name: o.name, Legal: u.legal, Taken: u.taken, Share: wilson(u.taken, u.legal)}
		if u.offers > 0 {
			c.Picks = new(wilson(u.picks, u.offers))
		}
		choices = append(choices, c)
	}
	slices.SortFunc(choices, func(a, b Choice) int {
		return cmp.Or(slices.Index(choiceKinds, a.Kind)-slices.Index(choiceKinds, b.Kind),
			cmp.Compare(b.Share.Value, a.Share.Value), cmp.Compare(a.Name, b.Name))
	})
	return choices
}
