package packs

import (
	"fmt"
	"slices"
)

// Choices is some overlays to choose among. It alone says which go together:
// one difficulty or scenario at a time, and each overlay with the one that it needs.
type Choices []Overlay

// Toggle ticks or unticks an overlay among the chosen ones, and gives them in the order to lay them.
// Ticking brings in what it needs and puts out its rivals. What needs an unticked one goes with it.
func (c Choices) Toggle(chosen []string, id string) []string {
	kept := slices.Clone(chosen)
	if slices.Contains(chosen, id) {
		return c.Ordered(slices.DeleteFunc(kept, func(other string) bool {
			return slices.Contains(c.chain(other), id)
		}))
	}
	kept = slices.DeleteFunc(kept, func(other string) bool { return c.clash(id, other) })
	return c.Ordered(append(kept, c.chain(id)...))
}

// sorted has expansions first, then difficulties, house rules and scenarios.
func (c Choices) sorted() Choices {
	order := []Kind{Expansion, Difficulty, HouseRule, Scenario}
	byKind := func(a, b Overlay) int { return slices.Index(order, a.Kind) - slices.Index(order, b.Kind) }
	return slices.SortedStableFunc(slices.Values(c), byKind)
}

// Ordered is those of some overlays that are on offer, in the order to lay them.
func (c Choices) Ordered(chosen []string) (ids []string) {
	for _, o := range c.sorted() {
		if slices.Contains(chosen, o.ID) {
			ids = append(ids, o.ID)
		}
	}
	return ids
}

func (c Choices) find(id string) (Overlay, bool) {
	if i := slices.IndexFunc(c, func(o Overlay) bool { return o.ID == id }); i >= 0 {
		return c[i], true
	}
	return Overlay{}, false
}

// chain is an overlay, the one that it needs, and so on.
func (c Choices) chain(id string) (ids []string) {
	for o, ok := c.find(id); ok && !slices.Contains(ids, o.ID); o, ok = c.find(o.Needs) {
		ids = append(ids, o.ID)
	}
	return ids
}

// difficulty is the difficulty or the scenario that an overlay is or brings in.
// One that needs another is a variation of that.
func (c Choices) difficulty(id string) string {
	for _, link := range slices.Backward(c.chain(id)) {
		if o, _ := c.find(link); o.IsLevel() {
			return link
		}
	}
	return ""
}

func (c Choices) clash(a, b string) bool {
	first, second := c.difficulty(a), c.difficulty(b)
	return first != "" && second != "" && first != second
}

// together refuses overlays that cannot all be chosen.
func (c Choices) together() error {
	for i, a := range c {
		for _, b := range c[i+1:] {
			if !c.clash(a.ID, b.ID) {
				continue
			}
			why := "are both difficulties, and a game has one"
			if a.Kind == Scenario || b.Kind == Scenario {
				why = "do not go together, as a scenario sets its own difficulty"
			}
			return fmt.Errorf("%s and %s %s; leave one out", c.difficulty(a.ID), c.difficulty(b.ID), why)
		}
	}
	return nil
}
